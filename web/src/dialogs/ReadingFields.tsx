// The options that settle a reading which the content leaves open.

import type { JSX } from "preact";
import type { ReadOptions, RuleSet } from "validoku";
import { SIZES } from "../state/setups.ts";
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
  const choice = (key: keyof typeof CHOICES, label: string): JSX.Element => (
    <label>
      {label}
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
  const name = (key: "column" | "sheet", label: string): JSX.Element => (
    <label>
      {label}
      <input
        value={options[key] ?? ""}
        placeholder="automatic"
        onInput={(event) => set(key, event.currentTarget.value)}
      />
    </label>
  );
  return (
    <details open={isOpen}>
      <summary>Reading options</summary>
      <div class="fields">
        {choice("size", "Size")}
        {choice("format", "Format")}
        {choice("symbols", "Symbols")}
        {choice("encoding", "Encoding")}
        {name("column", "Column")}
        {name("sheet", "Sheet")}
      </div>
      <RuleFields
        rules={(options.rules ?? {}) as RuleSet}
        change={(rules) => set("rules", Object.keys(rules).length > 0 && rules)}
      />
    </details>
  );
}
