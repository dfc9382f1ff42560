import type { JSX } from "preact";
import type { RuleName, RuleSet } from "validoku";
import { SIZES, boxesOf, namedSetup } from "../state/setups.ts";
import type { Setup } from "../state/work.ts";
import { NAMED_RULES, RULE_NAMES } from "../wording.ts";

export function RuleFields({ rules, change }: { rules: RuleSet; change: (rules: RuleSet) => void }): JSX.Element {
  const toggled = (name: RuleName): RuleSet =>
    rules[name]
      ? Object.fromEntries(Object.entries(rules).filter(([key]) => key !== name))
      : { ...rules, [name]: true };
  return (
    <fieldset>
      <legend>Extra rules</legend>
      <div class="choices">
        {RULE_NAMES.map((name) => (
          <label key={name} class="choice">
            <input type="checkbox" checked={!!rules[name]} onChange={() => change(toggled(name))} />
            <span>
              {NAMED_RULES[name].label} <small>{NAMED_RULES[name].meaning}</small>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function SizeFields({ setup, change }: { setup: Setup; change: (setup: Setup) => void }): JSX.Element {
  const { size, box } = setup;
  const boxes = boxesOf(size);
  const resize = (to: number): void => change({ ...namedSetup(setup), size: to, box: boxesOf(to)[0] ?? null });
  return (
    <div class="fields">
      <label>
        Size
        <select value={size} onChange={(event) => resize(Number(event.currentTarget.value))}>
          {(SIZES.includes(size) ? SIZES : [size, ...SIZES]).map((each) => (
            <option key={each} value={each}>{`${each}×${each}`}</option>
          ))}
        </select>
      </label>
      {boxes.length > 1 && !setup.rules.regions && (
        <label>
          Boxes
          <select
            value={String(box)}
            onChange={(event) => change({ ...setup, box: boxes[event.currentTarget.selectedIndex] ?? box })}
          >
            {boxes.map((each) => (
              <option key={each[0]} value={String(each)}>{`${each[0]} high, ${each[1]} wide`}</option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}
