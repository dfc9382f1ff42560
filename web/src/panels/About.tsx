// What belongs to the board whatever its verdict: its title, its rules, and the notes from reading it.

import type { JSX } from "preact";
import type { RuleSet } from "validoku";
import { work } from "../state/history.ts";
import { layout } from "../state/layout.ts";
import { Callout } from "../ui/Callout.tsx";
import { FoldedList } from "../ui/FoldedList.tsx";
import { capitalised, counted, describeSetup } from "../wording.ts";

export function Remarks(): JSX.Element | null {
  const { remarks } = work.value;
  return remarks.length > 0 ? <Callout heading="Noted while reading" lines={remarks} /> : null;
}

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(" ");
  if (typeof value !== "object" || value === null) return String(value);
  return Object.entries(value)
    .map(([key, inner]) => `${key} ${inWords(inner)}`)
    .join(", ");
}

/** The cages, lines and dots as text, for those who cannot see them. */
function DrawnRules({ rules }: { rules: RuleSet }): JSX.Element | null {
  const lines = Object.entries(rules).flatMap(([key, entries]) =>
    Array.isArray(entries) ? entries.map((entry) => `${key}: ${inWords(entry)}`) : [],
  );
  return <FoldedList summary="The drawn rules as text" lines={lines} />;
}

export function About(): JSX.Element {
  const { title, clues, rules } = work.value;
  const sentences = layout.value?.sentences ?? [];
  return (
    <div class="about">
      <p>
        {title && <strong class="title">{title}</strong>}
        {describeSetup(work.value)} · {counted(clues.filter(Boolean).length, "clue")}
      </p>
      {sentences.length > 0 && (
        <ul aria-label="Rules">
          {sentences.map((text) => (
            <li key={text}>{capitalised(text)}</li>
          ))}
        </ul>
      )}
      <DrawnRules rules={rules} />
    </div>
  );
}
