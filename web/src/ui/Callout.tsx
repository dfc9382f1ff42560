import type { JSX } from "preact";
import { Icon } from "./Icon.tsx";

const LINES_SHOWN = 20;

/** An error or some notes, set apart. */
export function Callout({
  heading,
  lines,
  isError,
}: {
  heading: string;
  lines: string[];
  isError?: boolean;
}): JSX.Element {
  return (
    <div class={isError ? "callout bad" : "callout doubtful"} role={isError ? "alert" : "note"}>
      <Icon name="warning" />
      <div>
        <strong>{heading}</strong>
        {lines.slice(0, LINES_SHOWN).map((line, index) => (
          <p key={index}>{line}</p>
        ))}
        {lines.length > LINES_SHOWN && <p>And {lines.length - LINES_SHOWN} more.</p>}
      </div>
    </div>
  );
}
