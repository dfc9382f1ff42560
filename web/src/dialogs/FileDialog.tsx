// The summary of a file of many boards, and its list, a page at a time.

import type { JSX } from "preact";
import { openFromReport } from "../actions/browse.ts";
import { reopen } from "../actions/open.ts";
import type { Standing } from "../engine/jobs.ts";
import type { Filter, Report } from "../state/report.ts";
import { checkRest, counts, filter, listPage, listed, report, setFilter, stopChecking } from "../state/report.ts";
import { Callout } from "../ui/Callout.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { Pager } from "../ui/Pager.tsx";
import { counted, describePlace, describeProblem, figure } from "../wording.ts";

const PAGE_LENGTH = 25;

const STANDINGS: Record<Standing, { label: string; icon: IconName; tone: string }> = {
  unique: { label: "unique", icon: "tick", tone: "good" },
  multiple: { label: "multiple", icon: "fork", tone: "doubtful" },
  unsolvable: { label: "unsolvable", icon: "barred", tone: "bad" },
  invalid: { label: "invalid", icon: "warning", tone: "bad" },
  "wrong solution": { label: "wrong solution", icon: "close", tone: "bad" },
  unknown: { label: "timed out", icon: "pause", tone: "doubtful" },
  error: { label: "unreadable", icon: "help", tone: "bad" },
};

function Summary({ of }: { of: Report }): JSX.Element {
  const [total, checked] = [of.reading.records.length, of.standings.length];
  const short = checked - (counts.value.get("unique") ?? 0);
  if (checked === total) {
    const all = of.reading.errors.length > 0 ? "all that were read are unique" : "all are unique";
    const outcome = short === 0 ? all : `${figure(short)} ${short === 1 ? "falls" : "fall"} short`;
    return <p class="lead">{`${counted(total, "board")}: ${outcome}.`}</p>;
  }
  return (
    <>
      <div class="pending">
        <p class="lead">{`${of.isRunning ? "Checked" : "Stopped after"} ${figure(checked)} of ${counted(total, "board")}`}</p>
        <button onClick={of.isRunning ? stopChecking : () => void checkRest(of)}>
          {of.isRunning ? "Cancel" : "Go on"}
        </button>
      </div>
      <progress value={checked} max={total} aria-label="Boards checked" />
    </>
  );
}

function Filters({ checked }: { checked: number }): JSX.Element {
  const tally = counts.value;
  const kinds = (Object.keys(STANDINGS) as Standing[]).filter((standing) => tally.has(standing));
  const choices: [Filter, string, number][] = [
    ["short", "fall short", checked - (tally.get("unique") ?? 0)],
    ...kinds.map((kind): [Filter, string, number] => [kind, STANDINGS[kind].label, tally.get(kind) ?? 0]),
    ["all", "in all", checked],
  ];
  return (
    <div class="row chips" role="group" aria-label="Which boards to list">
      {choices.map(([each, label, count]) => (
        <button key={each} aria-pressed={filter.value === each} onClick={() => setFilter(each)}>
          <strong>{figure(count)}</strong> {label}
        </button>
      ))}
    </div>
  );
}

function Row({ of, index }: { of: Report; index: number }): JSX.Element | null {
  const [record, standing] = [of.reading.records[index], of.standings[index]];
  if (!record || !standing) return null;
  const { label, icon, tone } = STANDINGS[standing];
  const isError = record.verdict === "error";
  const contents = (
    <>
      <span>
        Board {figure(record.record)} <small>{isError ? describeProblem(record) : describePlace(record.place)}</small>
      </span>{" "}
      <span class={`standing ${tone}`}>
        <Icon name={icon} />
        {label}
      </span>
    </>
  );
  return (
    <li>
      {isError ? (
        <div>{contents}</div>
      ) : (
        <button class="quiet" onClick={() => openFromReport(index)}>
          {contents}
        </button>
      )}
    </li>
  );
}

export function FileDialog(): JSX.Element | null {
  const of = report.value;
  if (!of) return null;
  const { errors, notes } = of.reading;
  const [all, first] = [listed.value, listPage.value * PAGE_LENGTH];
  const shown = all.slice(first, first + PAGE_LENGTH);
  return (
    <Dialog title={of.name}>
      <div role="status" aria-busy={of.isRunning}>
        <Summary of={of} />
      </div>
      {of.failure && <Callout isError heading="The check broke off" lines={[of.failure]} />}
      {errors.length > 0 && (
        <Callout isError heading="Not all of it could be read" lines={errors.map(describeProblem)} />
      )}
      {notes.length > 0 && <Callout heading="Noted while reading" lines={notes.map(describeProblem)} />}
      <Filters checked={of.standings.length} />
      {shown.length > 0 && (
        <>
          <Pager
            at={listPage.value}
            count={Math.ceil(all.length / PAGE_LENGTH)}
            noun="page"
            go={(to) => (listPage.value = to)}
          >
            <p class="aside">{`${figure(first + 1)} to ${figure(first + shown.length)} of ${figure(all.length)}. Choose one to see it on the grid.`}</p>
          </Pager>
          <ul class="list" aria-label="Boards">
            {shown.map((index) => (
              <Row key={index} of={of} index={index} />
            ))}
          </ul>
        </>
      )}
      <button class="link" onClick={() => reopen(of.source)}>
        Read it with other options
      </button>
    </Dialog>
  );
}
