import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { clearBoard } from "../actions/replace.ts";
import { work } from "../state/history.ts";
import { namedSetup } from "../state/setups.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { GradeButtons } from "../ui/GradeButtons.tsx";
import { RuleFields, SizeFields } from "./SetupFields.tsx";

export function NewDialog(): JSX.Element {
  const [setup, setSetup] = useState(namedSetup(work.value));
  return (
    <Dialog title="New board">
      <h3>A puzzle to play</h3>
      <GradeButtons setup={setup} />
      <h3>Or your own</h3>
      <div class="row">
        <button onClick={() => clearBoard(setup)}>Empty board</button>
      </div>
      <hr />
      <SizeFields setup={setup} change={setSetup} />
      <RuleFields rules={setup.rules} change={(rules) => setSetup({ ...setup, rules })} />
    </Dialog>
  );
}
