import type { JSX } from "preact";
import { Board } from "./board/Board.tsx";
import { FileDialog } from "./dialogs/FileDialog.tsx";
import { HelpDialog } from "./dialogs/HelpDialog.tsx";
import { NewDialog } from "./dialogs/NewDialog.tsx";
import { OpenDialog } from "./dialogs/OpenDialog.tsx";
import { SetupDialog } from "./dialogs/SetupDialog.tsx";
import { ShareDialog } from "./dialogs/ShareDialog.tsx";
import { Controls } from "./panels/Controls.tsx";
import { Details } from "./panels/Details.tsx";
import { FileBar } from "./panels/FileBar.tsx";
import { Header } from "./panels/Header.tsx";
import { Notices } from "./panels/Notices.tsx";
import { StatusBar } from "./panels/StatusBar.tsx";
import { type DialogName, dialog } from "./state/view.ts";

const DIALOGS: Record<DialogName, () => JSX.Element | null> = {
  new: NewDialog,
  open: OpenDialog,
  share: ShareDialog,
  setup: SetupDialog,
  file: FileDialog,
  help: HelpDialog,
};

function OpenedDialog(): JSX.Element | null {
  const Shown = dialog.value && DIALOGS[dialog.value];
  return Shown ? <Shown /> : null;
}

export function App(): JSX.Element {
  return (
    <>
      <Header />
      <main>
        <FileBar />
        <StatusBar />
        <Board />
        <Controls />
        <Details />
      </main>
      <Notices />
      <OpenedDialog />
    </>
  );
}
