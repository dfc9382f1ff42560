import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./Icon.tsx";

interface Props {
  /** From 0. */
  at: number;
  count: number;
  noun: string;
  go: (to: number) => void;
  children: ComponentChildren;
}

/** Buttons for the one before and the one after, beside a caption. */
export function Pager({ at, count, noun, go, children }: Props): JSX.Element {
  const button = (to: number, label: string, icon: "back" | "forward"): JSX.Element => {
    const isIdle = to < 0 || to >= count;
    return (
      <button class="square" aria-label={`${label} ${noun}`} aria-disabled={isIdle} onClick={() => isIdle || go(to)}>
        <Icon name={icon} />
      </button>
    );
  };
  return (
    <div class="pager">
      {children}
      {count > 1 && button(at - 1, "Previous", "back")}
      {count > 1 && button(at + 1, "Next", "forward")}
    </div>
  );
}
