// A file of many boards, and how far its check has come.

import { computed, signal } from "@preact/signals";
import type { ReadOptions, Reading } from "validoku";
import type { Standing } from "../engine/jobs.ts";
import { lanes } from "../engine/lane.ts";
import { messageOf } from "./notices.ts";

/** Chunks grow while they take less than this, so that the count moves for easy boards and hard ones alike. */
const CHUNK_MS = 100;
const LARGEST_CHUNK = 4096;

/** What was pasted or picked, and how it is read. */
export interface Source {
  input: string | File;
  options: ReadOptions;
}

export interface Report {
  name: string;
  source: Source;
  reading: Reading;
  /** Of the records checked so far. */
  standings: Standing[];
  isRunning: boolean;
  failure?: string;
}

export type Filter = Standing | "short" | "all";

export const report = signal<Report | undefined>(undefined);
export const filter = signal<Filter>("short");
export const listPage = signal(0);
/** The record that was last put on the grid, and the id of its board there. */
export const opened = signal<{ index: number; id: string } | undefined>(undefined);

/** The positions of the records that the filter lets through. */
export const listed = computed(() => {
  const wanted = filter.value;
  const positions: number[] = [];
  report.value?.standings.forEach((standing, index) => {
    if (wanted === "all" || (wanted === "short" ? standing !== "unique" : standing === wanted)) positions.push(index);
  });
  return positions;
});

export const counts = computed(() => {
  const tally = new Map<Standing, number>();
  for (const standing of report.value?.standings ?? []) tally.set(standing, (tally.get(standing) ?? 0) + 1);
  return tally;
});

let running = new AbortController();

export async function checkRest(from: Report): Promise<void> {
  running.abort();
  const { signal } = (running = new AbortController());
  const { records } = from.reading;
  let now: Report = { ...from, isRunning: true, failure: undefined };
  try {
    for (let chunk = 1; now.standings.length < records.length;) {
      report.value = now;
      const [start, began] = [now.standings.length, performance.now()];
      const more = await lanes.files.ask("checkRecords", records.slice(start, start + chunk), signal);
      now = { ...now, standings: now.standings.concat(more) };
      chunk = performance.now() - began < CHUNK_MS ? Math.min(chunk * 4, LARGEST_CHUNK) : Math.ceil(chunk / 2);
    }
  } catch (error) {
    if (!signal.aborted) now = { ...now, failure: messageOf(error) };
  }
  if (signal === running.signal && report.peek()) report.value = { ...now, isRunning: false };
}

export function stopChecking(): void {
  running.abort();
}

export function closeReport(): void {
  stopChecking();
  report.value = opened.value = undefined;
}

export function setFilter(wanted: Filter): void {
  filter.value = wanted;
  listPage.value = 0;
}

export function startReport(source: Source, reading: Reading): void {
  const name = typeof source.input === "string" ? "Pasted boards" : source.input.name;
  setFilter("short");
  opened.value = undefined;
  void checkRest({ name, source, reading, standings: [], isRunning: true });
}
