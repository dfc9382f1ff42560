// The signs on the grid and in its legend. Each has a shape of its own, so none depends on colour.

import type { JSX } from "preact";
import type { Emphasis, Highlight } from "validoku";
import { symbolOf } from "../state/cells.ts";
import { type Point, arrowBetween } from "./geometry.ts";

/** Round the origin. A wide one keeps clear of the cell's candidates. */
export function Outline({ kind, isWide }: { kind: Highlight; isWide?: boolean }): JSX.Element {
  const half = isWide ? 18 : 16;
  const corner = { fault: 2, move: 6, cause: isWide ? 9 : half }[kind];
  return <rect class={`outline ${kind}`} x={-half} y={-half} width={2 * half} height={2 * half} rx={corner} />;
}

export function Emphasised({ kind, radius }: { kind: Emphasis; radius: number }): JSX.Element {
  const name = `emphasis ${kind}`;
  if (kind === "removed") return <path class={name} d={`M${-radius} ${radius}L${radius} ${-radius}`} />;
  if (kind === "alternative")
    return <rect class={name} x={-radius} y={-radius} width={2 * radius} height={2 * radius} />;
  return <circle class={name} r={radius} />;
}

export function Arrow(props: { from: Point; to: Point; gap: number; kind: "strong" | "weak" }): JSX.Element {
  const { shaft, head } = arrowBetween(props.from, props.to, props.gap);
  return (
    <g class={`arrow ${props.kind}`}>
      <path class="shaft" d={shaft} />
      <path class="head" d={head} />
    </g>
  );
}

/** What a fix would write, or a cross where it would clear. */
export function FixTag({ digit }: { digit: number }): JSX.Element {
  return (
    <g class="fix-tag">
      <rect x={-8} y={-8} width={16} height={16} rx={4.5} />
      {digit ? <text>{symbolOf(digit)}</text> : <path d="M-3.2-3.2l6.4 6.4m0-6.4-6.4 6.4" />}
    </g>
  );
}
