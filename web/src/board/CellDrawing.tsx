import type { JSX } from "preact";
import { symbolOf } from "../state/cells.ts";
import type { CandidateView, CellView } from "./cellViews.ts";
import { type Slots, translate } from "./geometry.ts";
import { Emphasised, Outline } from "./signs.tsx";

function Candidate({ digit, emphases = [], slots }: CandidateView & { slots: Slots }): JSX.Element {
  const { side } = slots;
  return (
    <g
      class={["candidate", ...emphases.map((kind) => `is-${kind}`)].join(" ")}
      transform={translate(slots.offsetOf(digit))}
    >
      {emphases.map((kind) => kind !== "removed" && <Emphasised key={kind} kind={kind} radius={side * 0.52} />)}
      <text font-size={Math.min(side * 0.88, 13)}>{symbolOf(digit)}</text>
      {emphases.includes("removed") && <Emphasised kind="removed" radius={side * 0.45} />}
    </g>
  );
}

/** A cell's digit, candidates and outline, round the origin. */
export function CellDrawing({ view, slots }: { view: CellView; slots: Slots }): JSX.Element {
  const { digit, kind, candidates, highlight } = view;
  const other = digit && kind === "worked" ? highlight?.or : undefined;
  return (
    <>
      {highlight && <Outline kind={highlight.kind} isWide={!digit && candidates.length > 0} />}
      {digit === 0 && candidates.map((one) => <Candidate key={one.digit} {...one} slots={slots} />)}
      {digit !== 0 && (
        <text class={`digit ${kind}${other ? " either" : ""}`}>
          {symbolOf(digit) + (other ? `/${symbolOf(other)}` : "")}
        </text>
      )}
      {highlight?.turn && (
        <g class="turn" transform="translate(-13 -13)">
          <circle r={6.5} />
          <text>{highlight.turn}</text>
        </g>
      )}
    </>
  );
}
