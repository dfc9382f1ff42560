// Keeps work in the browser. A tab reloads its own work, and a new tab starts from whichever was saved last.
// Each board that was worked on is also in a list of recent ones, so that one tab never costs another its board.

import { effect } from "@preact/signals";
import { download } from "../actions/download.ts";
import { history } from "../state/history.ts";
import { messageOf, notify } from "../state/notices.ts";
import { type Work, isEmpty } from "../state/work.ts";
import { decodeRecent, decodeSaved, encodeRecent, encodeSaved } from "./saved.ts";

const WORK = "validoku.work";
const RECENT = "validoku.recent";
const RECENT_BOARDS = 20;

let hasWarned = false;

/** A browser may refuse storage altogether, or run out of it. */
function guarded<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    const text = "This browser is not saving your work. To keep a board, copy its link from Share.";
    if (!hasWarned) notify({ topic: "saving", isError: true, text });
    hasWarned = true;
    return undefined;
  }
}

/** What cannot be read is moved to a key of its own. If that fails this throws, and so nothing is written over it. */
function read<T>(storage: Storage, key: string, decode: (text: string) => T): T | undefined {
  const text = storage.getItem(key);
  if (text === null) return undefined;
  try {
    return decode(text);
  } catch (error) {
    let copy = 1;
    while (![null, text].includes(localStorage.getItem(`${key}.unread.${copy}`))) copy++;
    localStorage.setItem(`${key}.unread.${copy}`, text);
    storage.removeItem(key);
    notify({
      topic: "saving",
      isError: true,
      text: `Your saved work cannot be opened: ${messageOf(error)}.`,
      details: ["It has been set aside in this browser, unchanged."],
      action: { label: "Download it", run: () => download(new Blob([text]), "validoku-saved-work.json") },
    });
    return undefined;
  }
}

export function recentBoards(): Work[] {
  return guarded(() => read(localStorage, RECENT, decodeRecent)) ?? [];
}

function remember(board: Work): void {
  const others = (read(localStorage, RECENT, decodeRecent) ?? []).filter(({ id }) => id !== board.id);
  localStorage.setItem(RECENT, encodeRecent([board, ...others].slice(0, RECENT_BOARDS)));
}

export function restoreAndKeepSaving(): void {
  const saved = guarded(() => read(sessionStorage, WORK, decodeSaved) ?? read(localStorage, WORK, decodeSaved));
  if (saved) history.value = saved;
  let last = history.peek();
  let lastText: string | undefined;
  if (saved) guarded(() => sessionStorage.setItem(WORK, encodeSaved(saved)));

  effect(() => {
    const now = history.value;
    if (now === last) return;
    const isWorkedOn = now.present.id === last.present.id && !isEmpty(now.present);
    last = now;
    guarded(() => {
      // Another tab, perhaps of a newer release, may have written since.
      if (localStorage.getItem(WORK) !== lastText) read(localStorage, WORK, decodeSaved);
      lastText = encodeSaved(now);
      sessionStorage.setItem(WORK, lastText);
      localStorage.setItem(WORK, lastText);
      if (isWorkedOn) remember(now.present);
    });
  });
}
