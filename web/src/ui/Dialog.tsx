import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeDialog } from "../state/view.ts";
import { Icon } from "./Icon.tsx";

interface Props {
  title: string;
  children: ComponentChildren;
}

/** The browser's own modal dialog, which holds the focus, closes on Escape and gives the focus back. */
export function Dialog({ title, children }: Props): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      aria-labelledby="dialog-title"
      onCancel={(event) => event.target === element.current && closeDialog()}
      onMouseDown={(event) => event.target === element.current && closeDialog()}
    >
      <div class="dialog-head">
        <h2 id="dialog-title">{title}</h2>
        <button class="quiet square" aria-label="Close" onClick={closeDialog}>
          <Icon name="close" />
        </button>
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
