// Messages that are not about the board's verdict: what was opened, copied or refused.

import { signal } from "@preact/signals";

export interface Notice {
  /** A notice replaces the last one on its topic. Those on "board" also go at the next edit. */
  topic: "board" | "saving" | "update";
  text: string;
  isError?: boolean;
  details?: string[];
  action?: { label: string; run: () => void };
}

export const notices = signal<Notice[]>([]);
/** What a screen reader says next. The count makes it repeat equal words. */
export const announcement = signal({ text: "", count: 0 });

export function announce(text: string): void {
  announcement.value = { text, count: announcement.peek().count + 1 };
}

export function dismiss(topic: Notice["topic"]): void {
  const others = notices.peek().filter((notice) => notice.topic !== topic);
  if (others.length < notices.peek().length) notices.value = others;
}

export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ topic }) => topic !== notice.topic), notice];
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
