import type { JSX } from "preact";
import type { Picture } from "validoku";
import { markedRules, picture, shownFix } from "../state/picture.ts";
import { Arrow, Emphasised, FixTag, Outline } from "./signs.tsx";

function Sign({ sign }: { sign: Picture["legend"][number]["sign"] }): JSX.Element {
  switch (sign) {
    case "fault":
    case "cause":
    case "move":
      return (
        <g transform="scale(0.55)">
          <Outline kind={sign} />
        </g>
      );
    case "shaded":
      return <rect class="shaded shaded-edge" x={-9} y={-9} width={18} height={18} />;
    case "strong":
    case "weak":
      return <Arrow from={{ x: -13, y: 4 }} to={{ x: 13, y: 4 }} gap={2} kind={sign} />;
    default:
      return <Emphasised kind={sign} radius={7} />;
  }
}

function Line({ meaning, children }: { meaning: string; children: JSX.Element }): JSX.Element {
  return (
    <li>
      <svg class="drawing" viewBox="-11 -11 22 22" aria-hidden="true">
        {children}
      </svg>
      {meaning}
    </li>
  );
}

/** What the signs on the grid mean. */
export function Legend(): JSX.Element | null {
  const { legend = [], remark } = picture.value ?? {};
  const edits = shownFix.value?.edits ?? [];
  const written = edits.find(({ digit }) => digit)?.digit;
  if (legend.length + edits.length + markedRules.value.length === 0) return null;
  return (
    <ul class="legend" aria-label="Signs on the grid">
      {legend.map(({ sign, meaning }) => (
        <Line key={sign} meaning={meaning}>
          <Sign sign={sign} />
        </Line>
      ))}
      {markedRules.value.length > 0 && (
        <Line meaning="a rule that matters here">
          <rect class="marked-rule" x={-10} y={-6} width={20} height={12} rx={6} />
        </Line>
      )}
      {written ? (
        <Line meaning="the fix writes this">
          <FixTag digit={written} />
        </Line>
      ) : null}
      {edits.some(({ digit }) => !digit) && (
        <Line meaning="the fix clears this">
          <FixTag digit={0} />
        </Line>
      )}
      {remark && <li>{remark}</li>}
    </ul>
  );
}
