import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Notice, announcement, dismiss, notices } from "../state/notices.ts";
import { status } from "../state/status.ts";
import { Icon } from "../ui/Icon.tsx";

const CONFIRMATION_MS = 6000;

function Toast({ notice }: { notice: Notice }): JSX.Element {
  const { topic, text, isError, details = [], action } = notice;
  const [isHeld, setHeld] = useState(false);
  // Only a plain confirmation goes by itself. Its Undo is also among the tools.
  useEffect(() => {
    if (topic !== "board" || isError || details.length > 0 || isHeld) return;
    const timer = setTimeout(() => dismiss(topic), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [notice, isHeld]);
  return (
    <div class={isError ? "toast bad" : "toast"} role={isError ? "alert" : undefined} onFocusIn={() => setHeld(true)}>
      {isError && <Icon name="warning" />}
      <div class="words">
        {[text, ...details].map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
      {action && <button onClick={action.run}>{action.label}</button>}
      <button class="quiet square" aria-label="Dismiss" onClick={() => dismiss(topic)}>
        <Icon name="close" />
      </button>
    </div>
  );
}

/** Messages for the eye, and the running commentary for a screen reader. */
export function Notices(): JSX.Element {
  const { text, count } = announcement.value;
  return (
    <aside aria-label="Messages">
      <div class="toasts" aria-live="polite">
        {notices.value.map((notice) => (
          <Toast key={notice.topic} notice={notice} />
        ))}
      </div>
      <p class="unseen" aria-live="polite">
        <span key={count}>{text}</span>
      </p>
      <p class="unseen" aria-live="polite" aria-atomic="true" id="spoken-verdict">
        {status.value.spoken}
      </p>
    </aside>
  );
}
