import type { JSX } from "preact";
import { type DialogName, openDialog } from "../state/view.ts";
import { Icon, type IconName } from "../ui/Icon.tsx";

const MENU: [DialogName, IconName, string][] = [
  ["new", "plus", "New"],
  ["open", "open", "Open"],
  ["share", "share", "Share"],
  ["help", "help", "Help"],
];

export function Header(): JSX.Element {
  return (
    <header>
      <h1>
        <img src="./icon.svg" alt="" width={26} height={26} />
        Validoku
      </h1>
      <div class="menu">
        {MENU.map(([name, icon, label]) => (
          <button key={name} class="quiet" aria-haspopup="dialog" onClick={() => openDialog(name)}>
            <Icon name={icon} />
            {label}
          </button>
        ))}
      </div>
    </header>
  );
}
