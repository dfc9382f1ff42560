// Leads back to an open file's list, and on through it.

import type { JSX } from "preact";
import { openFromReport } from "../actions/browse.ts";
import { closeReport, listed, opened, report } from "../state/report.ts";
import { openDialog } from "../state/view.ts";
import { Icon } from "../ui/Icon.tsx";
import { Pager } from "../ui/Pager.tsx";
import { figure } from "../wording.ts";

export function FileBar(): JSX.Element | null {
  if (!report.value) return null;
  const { name, standings } = report.value;
  const boards = listed.value.filter((index) => standings[index] !== "error");
  const at = boards.indexOf(opened.value?.index ?? -1);
  return (
    <section class="file-bar" aria-label="Open file">
      <Pager at={at} count={boards.length} noun="board" go={(to) => openFromReport(boards[to] ?? 0)}>
        <button class="quiet name" aria-haspopup="dialog" onClick={() => openDialog("file")}>
          <Icon name="open" />
          <span>{name}</span>
          {at >= 0 && (
            <small>
              {figure(at + 1)} of {figure(boards.length)}
            </small>
          )}
        </button>
      </Pager>
      <button class="quiet square" aria-label="Close the file" onClick={closeReport}>
        <Icon name="close" />
      </button>
    </section>
  );
}
