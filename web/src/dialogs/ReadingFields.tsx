// The options that settle a reading which the content leaves open.

import type { JSX } from "preact";
import type { ReadOptions, RuleSet } from "validoku";
import { SIZES } from "../state/setups.ts";
import { READING_LABELS } from "../wording.ts";
import { RuleFields } from "./SetupFields.tsx";

const CHOICES = {
  size: SIZES.map(String),
  format: ["line", "grid", "json", "csv", "npy", "xml"],
  symbols: ["standard", "0-F", "A-P", "decimal"],
  encoding: ["plain", "plus-one", "zero-based", "one-hot"],
};

interface Props {
  options: ReadOptions;
  change: (options: ReadOptions) => void;
  isOpen: boolean;
}

export function ReadingFields({ options, change, isOpen }: Props): JSX.Element {
  const set = (key: keyof ReadOptions, value: unknown): void => change({ ...options, [key]: value || undefined });
  const choice = (key: keyof typeof CHOICES): JSX.Element => (
    <label>
      {READING_LABELS[key]}
      <select
        value={String(options[key] ?? "")}
        onChange={({ currentTarget: { value } }) => set(key, key === "size" ? Number(value) : value)}
      >
        <option value="">automatic</option>
        {CHOICES[key].map((each) => (
          <option key={each}>{each}</option>
        ))}
      </select>
    </label>
  );
  const name = (key: "column" | "labelColumn" | "sheet"): JSX.Element => (
    <label>
      {READING_LABELS[key]}
      <input
        value={options[key] ?? ""}
        placeholder="automatic"
        onInput={(event) => set(key, event.currentTarget.value)}
      />
    </label>
  );
  const tick = (key: "pairs" | "rules", value: unknown): JSX.Element => (
    <label class="choice">
      <input
        type="checkbox"
        checked={options[key] === value}
        onChange={() => set(key, options[key] !== value && value)}
      />
      {READING_LABELS[key]}
    </label>
  );
  return (
    <details open={isOpen}>
      <summary>Reading options</summary>
      <div class="fields">
        {choice("size")}
        {choice("format")}
        {choice("symbols")}
        {choice("encoding")}
        {name("column")}
        {name("labelColumn")}
        {name("sheet")}
      </div>
      <div class="choices">
        {tick("pairs", true)}
        {tick("rules", "classic")}
      </div>
      {options.rules !== "classic" && (
        <RuleFields
          rules={(options.rules ?? {}) as RuleSet}
          change={(rules) => set("rules", Object.keys(rules).length > 0 && rules)}
        />
      )}
    </details>
  );
}
