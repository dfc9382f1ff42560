import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Form } from "validoku";
import { asText, hasProgress, linkTo, printBoard, savePicture } from "../actions/share.ts";
import { amend, work } from "../state/history.ts";
import { messageOf } from "../state/notices.ts";
import { TITLE_LENGTH, isVariant, withoutProgress } from "../state/work.ts";
import { Callout } from "../ui/Callout.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { sentence } from "../wording.ts";

const FORMS: Record<Form, string> = {
  line: "One line",
  grid: "Grid",
  rows: "List of rows",
  json: "JSON",
  csv: "CSV",
  marks: "Pencil marks",
  fpuzzles: "f-puzzles and SudokuPad link",
};

const FORMS_WITH_RULES = ["json", "csv", "fpuzzles"];

/** Text to copy. Where the browser refuses the clipboard, it is left selected. */
function Copyable({ text, noun, rows }: { text: string; noun: string; rows: number }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState({ text: "", words: "" });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, words: "Copied." });
    } catch {
      field.current?.select();
      setOutcome({ text, words: "It is selected. Copy it from there." });
    }
  };
  return (
    <>
      <textarea ref={field} class={noun} readOnly rows={rows} wrap="off" aria-label={`The ${noun}`} value={text} />
      <div class="row">
        <button class={noun === "link" ? "primary" : ""} disabled={!text} onClick={() => void copy()}>
          Copy {noun}
        </button>
        <span role="status">{outcome.text === text && outcome.words}</span>
      </div>
    </>
  );
}

/** The answer for the latest `key`, or its error as a note. */
function useText(
  key: unknown[],
  find: () => Promise<{ text: string; notes: string[] }>,
): { text: string; notes: string[] } {
  const [found, setFound] = useState({ key, text: "", notes: [] as string[] });
  useEffect(() => {
    let isWanted = true;
    void find()
      .catch((error: unknown) => ({ text: "", notes: [messageOf(error)] }))
      .then((answer) => isWanted && setFound({ key, ...answer }));
    return () => void (isWanted = false);
  }, key);
  return found.key.every((part, index) => part === key[index]) ? found : { text: "", notes: [] };
}

export function ShareDialog(): JSX.Element {
  const board = work.value;
  const [withProgress, setWithProgress] = useState(false);
  const [form, setForm] = useState<Form>(isVariant(board) ? "fpuzzles" : "line");
  const [failure, setFailure] = useState("");
  const shared = withProgress ? board : withoutProgress(board);
  const link = useText([board, withProgress], async () => ({ text: await linkTo(shared), notes: [] }));
  const written = useText([board.clues, withProgress, form], () => asText({ ...shared, playing: withProgress }, form));
  const save = (format: "png" | "svg"): void => {
    savePicture(shared, format).catch((error: unknown) => setFailure(sentence(messageOf(error))));
  };

  return (
    <Dialog title="Share">
      <label>
        Title
        <input
          value={board.title}
          maxLength={TITLE_LENGTH}
          placeholder="optional"
          onInput={(event) => amend({ ...board, title: event.currentTarget.value })}
        />
      </label>
      {hasProgress(board) && (
        <label class="choice">
          <input type="checkbox" checked={withProgress} onChange={() => setWithProgress(!withProgress)} />
          Include my entries and notes
        </label>
      )}
      <h3>As a link</h3>
      <Copyable text={link.text} noun="link" rows={1} />
      <h3>As text</h3>
      <select
        aria-label="Form of the text"
        value={form}
        onChange={(event) => setForm(event.currentTarget.value as Form)}
      >
        {Object.entries(FORMS).map(([each, label]) => (
          <option key={each} value={each} disabled={isVariant(board) && !FORMS_WITH_RULES.includes(each)}>
            {label}
          </option>
        ))}
      </select>
      {written.notes.length > 0 && (
        <Callout heading="Not all of it fits this form" lines={written.notes.map(sentence)} />
      )}
      <Copyable text={written.text} noun="text" rows={Math.min(13, written.text.split("\n").length)} />
      <h3>As a picture</h3>
      <div class="row">
        <button onClick={() => save("png")}>Save PNG</button>
        <button onClick={() => save("svg")}>Save SVG</button>
        <button onClick={() => printBoard(shared)}>Print</button>
      </div>
      {failure && <Callout isError heading="The picture was not saved" lines={[failure]} />}
    </Dialog>
  );
}
