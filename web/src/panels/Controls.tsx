// The keypad and the tools.

import type { JSX } from "preact";
import { toggleNotes, write } from "../actions/edit.ts";
import { clearBoard } from "../actions/replace.ts";
import { canZoom } from "../board/cellViews.ts";
import { showMistakes, showNextHint } from "../state/aid.ts";
import { range, symbolOf } from "../state/cells.ts";
import { history, redo, undo, work } from "../state/history.ts";
import { isTakingNotes, isZoomed, openDialog } from "../state/view.ts";
import { namedSetup } from "../state/setups.ts";
import { isEmpty } from "../state/work.ts";
import { Icon, type IconName } from "../ui/Icon.tsx";

const MOST_KEYS_IN_A_ROW = 9;

interface ToolProps {
  icon: IconName;
  label: string;
  run: () => void;
  isOn?: boolean;
  /** It still takes the focus, which a disabled button would drop in the middle of a run of undos. */
  isIdle?: boolean;
}

function Tool({ icon, label, run, isOn, isIdle }: ToolProps): JSX.Element {
  return (
    <button class="quiet" aria-pressed={isOn} aria-disabled={isIdle} onClick={() => isIdle || run()}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

export function Controls(): JSX.Element {
  const { size, playing } = work.value;
  const { past, future } = history.value;
  const asNotes = playing && isTakingNotes.value;
  const columns = Math.ceil(size / Math.ceil(size / MOST_KEYS_IN_A_ROW));
  const clear = (): void => clearBoard(namedSetup(work.value));
  return (
    // A click leaves the focus on the grid, so that typing can go on.
    <section class="controls" aria-label="Keypad and tools" onMouseDown={(event) => event.preventDefault()}>
      <div class={asNotes ? "keypad as-notes" : "keypad"} style={{ "--columns": columns }}>
        {range(size).map((index) => (
          <button
            key={index}
            aria-label={asNotes ? `Note ${symbolOf(index + 1)}` : undefined}
            onClick={() => write(index + 1)}
          >
            {symbolOf(index + 1)}
          </button>
        ))}
      </div>
      <div class="tools">
        <Tool icon="undo" label="Undo" run={undo} isIdle={past.length === 0} />
        <Tool icon="redo" label="Redo" run={redo} isIdle={future.length === 0} />
        <Tool icon="erase" label="Erase" run={() => write(0)} />
        {canZoom.value && (
          <Tool icon="zoom" label="Zoom" run={() => (isZoomed.value = !isZoomed.value)} isOn={isZoomed.value} />
        )}
        {playing ? (
          <>
            <Tool icon="pencil" label="Notes" run={toggleNotes} isOn={asNotes} />
            <Tool icon="checked" label="Check" run={showMistakes} />
            <Tool icon="bulb" label="Hint" run={showNextHint} />
          </>
        ) : (
          <>
            <Tool icon="bin" label="Clear" run={clear} isIdle={isEmpty(work.value)} />
            <Tool icon="grid" label="Size & rules" run={() => openDialog("setup")} />
          </>
        )}
      </div>
    </section>
  );
}
