import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { clearBoard } from "../actions/replace.ts";
import { commit, work } from "../state/history.ts";
import { namedSetup } from "../state/setups.ts";
import { closeDialog, focusGrid } from "../state/view.ts";
import { type Setup, isEmpty } from "../state/work.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { RuleFields, SizeFields } from "./SetupFields.tsx";

export function SetupDialog(): JSX.Element {
  const board = work.value;
  const [setup, setSetup] = useState<Setup>({ size: board.size, box: board.box, rules: board.rules });
  const named = namedSetup(setup);
  const canDropRules = named.size === setup.size && Object.keys(setup.rules).length > Object.keys(named.rules).length;
  const apply = (): void => {
    if (setup.size !== board.size) return clearBoard(setup);
    if (setup.box !== board.box || setup.rules !== board.rules) commit({ ...board, ...setup });
    closeDialog();
    focusGrid();
  };
  return (
    <Dialog title="Size and rules">
      <SizeFields setup={setup} change={setSetup} />
      {setup.size !== board.size && !isEmpty(board) && (
        <p class="aside">Another size starts an empty board. Undo brings this one back.</p>
      )}
      <RuleFields rules={setup.rules} change={(rules) => setSetup({ ...setup, rules })} />
      <p class="aside">For cages, lines, dots or a jigsaw, paste the puzzle’s link or text.</p>
      <div class="row">
        <button class="primary" onClick={apply}>
          Apply
        </button>
        {canDropRules && <button onClick={() => setSetup(named)}>Drop the puzzle’s own rules</button>}
      </div>
    </Dialog>
  );
}
