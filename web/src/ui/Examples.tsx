import type { JSX } from "preact";
import { replaceBoard } from "../actions/replace.ts";
import examples from "../examples.json";
import { decodeBoard } from "../stored/board.ts";

export function Examples(): JSX.Element {
  return (
    <div class="row chips">
      {examples.map((example) => (
        <button key={example.title} onClick={() => replaceBoard(decodeBoard(example), "Opened the example.")}>
          {example.title}
        </button>
      ))}
    </div>
  );
}
