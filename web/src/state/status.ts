// The answer at a glance, which stands beside the grid in every state.

import { computed } from "@preact/signals";
import type { Verdict } from "validoku";
import type { IconName } from "../ui/Icon.tsx";
import { counted, describeRating, sentence } from "../wording.ts";
import { type Aid, aid } from "./aid.ts";
import { symbolOf } from "./cells.ts";
import { type Findings, findings } from "./findings.ts";
import { work } from "./history.ts";
import { isStillTyping } from "./picture.ts";
import { progress } from "./progress.ts";
import { task } from "./task.ts";
import { type Work, digitsOf, isEmpty } from "./work.ts";

export interface Status {
  tone: "plain" | "good" | "doubtful" | "bad";
  icon: IconName;
  title: string;
  /** The second line. Without one, the three questions are ticked off there. */
  line?: string;
  verdict?: Verdict;
  rating?: string;
  /** What a screen reader says when this changes. */
  spoken: string;
}

const VERDICTS: Record<Verdict, Pick<Status, "tone" | "icon" | "title">> = {
  unique: { tone: "good", icon: "tick", title: "Unique" },
  multiple: { tone: "doubtful", icon: "fork", title: "Multiple solutions" },
  unsolvable: { tone: "bad", icon: "barred", title: "Unsolvable" },
  invalid: { tone: "bad", icon: "warning", title: "Invalid" },
};

function plain(icon: IconName, title: string, line: string): Status {
  return { tone: "plain", icon, title, line, spoken: title };
}

function ofClues(board: Work, found: Findings | undefined): Status {
  if (isEmpty(board)) return plain("grid", "Put a board in", "Type it, paste it or open a file");
  if (!found) return { ...plain("busy", "Checking…", ""), spoken: "" };
  if (found.phase === "failed") return { ...plain("warning", "Not checked", "Something went wrong"), tone: "bad" };
  const { verdict, explanation, difficulty, phase } = found;
  if (!verdict && phase === "searching") return plain("busy", "Checking…", "You can keep typing");
  if (!verdict)
    return plain("pause", "No verdict yet", phase === "stopped" ? "You stopped the search" : "Time ran out");
  const look = VERDICTS[verdict];
  const isSolved = verdict === "unique" && found.about.clues.every(Boolean);
  const [title, rating] = isSolved ? ["Solved", ""] : [look.title, describeRating(difficulty)];
  const reason = isStillTyping.value ? undefined : explanation?.display?.reason;
  return { ...look, title, rating, verdict, spoken: `${title}. ${reason ? sentence(reason) : rating}` };
}

function ofAid(shown: Aid): Status | undefined {
  if (shown.kind === "hint" && shown.hint.steps.length > 0) {
    const { headline = "", scenes = [] } = shown.hint.display ?? {};
    const words = scenes[shown.scene]?.paragraphs.map(({ text }) => text) ?? [];
    const placed = shown.level === "full" ? shown.hint.steps.at(-1)?.place[0] : undefined;
    const line = placed ? `${symbolOf(placed.digit)} goes in ${placed.cell}` : (words[0]?.split(/\.(?: |$)/)[0] ?? "");
    return { ...plain("bulb", "Hint", line), spoken: `${headline}. ${words.join(" ")}` };
  }
  const faults = shown.kind === "hint" ? shown.hint : shown.kind === "mistakes" ? shown.explanation : undefined;
  if (!faults) return undefined;
  const [wrong, lost] = [faults.mistakes ?? [], faults.bad_notes ?? []];
  if (wrong.length + lost.length > 0) {
    const title = wrong.length > 0 ? counted(wrong.length, "mistake") : "Notes gone wrong";
    const spoken = `${title}: ${[...wrong, ...lost].join(", ")}`;
    return { tone: "bad", icon: "warning", title, line: "Marked on the grid", spoken };
  }
  if (shown.kind === "hint") return plain("bulb", "No hint", "See why below");
  const isOnCourse = faults.verdict === "unique" || faults.verdict === "multiple";
  if (!isOnCourse) return { ...plain("warning", "The puzzle is at fault", "Choose Edit to see why"), tone: "bad" };
  return { ...plain("tick", "No mistakes", "All is right so far"), tone: "good" };
}

function ofGame(game: Work, found: Findings | undefined): Status {
  const rating = describeRating(found?.difficulty);
  if (progress.value.isSolved) return { ...plain("star", "Solved", rating || "Every digit is right"), tone: "good" };
  const flaw = found?.verdict && found.verdict !== "unique" ? VERDICTS[found.verdict].title : "";
  const blanks = digitsOf(game).filter((digit) => !digit).length;
  const clashes = progress.value.clashes;
  const line = [flaw || rating, `${counted(blanks, "cell")} to go`].filter(Boolean).join(" · ");
  if (clashes.length === 0) return plain("play", "Playing", line);
  return { tone: "bad", icon: "warning", title: "Digits clash", line, spoken: `Digits clash: ${clashes.join(", ")}` };
}

export const status = computed((): Status => {
  if (task.value?.isSlow) return plain("busy", `${task.value.label}…`, "This can take a while");
  if (!work.value.playing) return ofClues(work.value, findings.value);
  return (aid.value && !progress.value.isSolved ? ofAid(aid.value) : undefined) ?? ofGame(work.value, findings.value);
});
