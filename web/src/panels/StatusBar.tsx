import type { JSX } from "preact";
import type { Verdict } from "validoku";
import { setPlaying } from "../actions/edit.ts";
import { aid, hideAid } from "../state/aid.ts";
import { findings, searchWithoutLimit, stopSearching } from "../state/findings.ts";
import { work } from "../state/history.ts";
import { status } from "../state/status.ts";
import { cancelTask, task } from "../state/task.ts";
import { Icon } from "../ui/Icon.tsx";

const QUESTIONS = ["valid", "solvable", "unique"];
/** How many of the questions a verdict answers with yes. */
const PASSED: Record<Verdict, number> = { invalid: 0, unsolvable: 1, multiple: 2, unique: 3 };

function Questions({ verdict }: { verdict: Verdict }): JSX.Element {
  return (
    <p class="questions">
      {QUESTIONS.map((question, turn) => (
        <span key={question} class={turn < PASSED[verdict] ? "yes" : "no"}>
          <Icon name={turn < PASSED[verdict] ? "tick" : "close"} />
          {turn >= PASSED[verdict] && <span class="unseen">not </span>}
          {question}{" "}
        </span>
      ))}
    </p>
  );
}

/** The one thing to do next. */
function nextAction(): { label: string; run: () => void; isPrimary?: boolean } | undefined {
  const [{ playing, clues }, found] = [work.value, findings.value];
  if (task.value?.isSlow) return { label: "Cancel", run: cancelTask };
  if (playing) return aid.value ? { label: "Hide", run: hideAid } : { label: "Edit", run: () => setPlaying(false) };
  if (found?.verdict === "unique") {
    return clues.every(Boolean) ? undefined : { label: "Play", run: () => setPlaying(true), isPrimary: true };
  }
  if (!found || found.verdict) return undefined;
  return found.phase === "searching"
    ? { label: "Cancel", run: stopSearching }
    : { label: "Try again", run: searchWithoutLimit };
}

export function StatusBar(): JSX.Element {
  const { tone, icon, title, rating, line, verdict } = status.value;
  const action = nextAction();
  return (
    <section class={`status ${tone}`} aria-label="Verdict">
      <span class="badge">
        <Icon name={icon} />
      </span>
      <div class="words">
        <h2>
          {title}
          {rating && <span> · {rating}</span>}
        </h2>
        {verdict ? <Questions verdict={verdict} /> : <p>{line}</p>}
      </div>
      {action && (
        <button class={action.isPrimary ? "primary" : ""} onClick={action.run}>
          {action.label}
        </button>
      )}
    </section>
  );
}
