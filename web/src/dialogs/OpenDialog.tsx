import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Draft, draft, open } from "../actions/open.ts";
import { replaceBoard } from "../actions/replace.ts";
import { work } from "../state/history.ts";
import { type Work, digitsOf } from "../state/work.ts";
import { recentBoards } from "../stored/storage.ts";
import { Callout } from "../ui/Callout.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Examples } from "../ui/Examples.tsx";
import { counted, describeProblem, describeSetup } from "../wording.ts";
import { ReadingFields } from "./ReadingFields.tsx";

function describeBoard(board: Work): string {
  const filled = digitsOf(board).filter(Boolean).length;
  return board.playing ? `${counted(board.clues.length - filled, "cell")} to go` : counted(filled, "clue");
}

function Recent(): JSX.Element | null {
  const [boards] = useState(() => recentBoards().filter(({ id }) => id !== work.peek().id));
  if (boards.length === 0) return null;
  return (
    <>
      <h3>Boards you worked on</h3>
      <ul class="list" aria-label="Boards you worked on">
        {boards.map((board) => (
          <li key={board.id}>
            <button class="quiet" onClick={() => replaceBoard(board, "Opened your earlier board.")}>
              <span>{board.title || describeSetup(board)}</span> <small>{describeBoard(board)}</small>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function Form({ from }: { from: Draft | undefined }): JSX.Element {
  const [text, setText] = useState(typeof from?.input === "string" ? from.input : "");
  const [options, setOptions] = useState(from?.options ?? {});
  const picker = useRef<HTMLInputElement>(null);
  const file = from?.input instanceof File ? from.input : undefined;
  const problems = from?.problems ?? [];
  const needsOptions = !!from && (problems.length === 0 || problems.some(({ option }) => option));
  const input = text.trim() ? text : file;
  return (
    <>
      {problems.length > 0 && (
        <Callout
          isError
          heading={`${file?.name ?? "That text"} could not be read`}
          lines={[...problems.map(describeProblem), "Your board is as it was."]}
        />
      )}
      {file && problems.length === 0 && <p>Set the reading options below, and read {file.name} again.</p>}
      <label>
        Paste a board, many boards, or a link
        <textarea
          rows={6}
          autofocus
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder={"53..7....6..195....98…\n\nA line, a grid, JSON, CSV,\na killer, an f-puzzles link"}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) =>
            event.key === "Enter" && (event.ctrlKey || event.metaKey) && input && open(input, options)
          }
        />
      </label>
      <div class="row">
        <button class="primary" disabled={!input} onClick={() => input && open(input, options)}>
          {file && input === file ? "Read it again" : "Check it"}
        </button>
        <button onClick={() => picker.current?.click()}>Choose a file…</button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget: { files } }) => files?.[0] && open(files[0], options)}
        />
      </div>
      <p class="aside">Text, CSV, JSON, workbooks and archives are read on this device. Nothing is uploaded.</p>
      <ReadingFields options={options} change={setOptions} isOpen={needsOptions} />
    </>
  );
}

export function OpenDialog(): JSX.Element {
  const from = draft.value;
  useLayoutEffect(() => () => void (draft.peek() === from && (draft.value = undefined)), [from]);
  return (
    <Dialog title="Open">
      <Form key={from} from={from} />
      <Recent />
      <h3>Examples</h3>
      <Examples />
    </Dialog>
  );
}
