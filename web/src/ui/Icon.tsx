import type { JSX } from "preact";

const CIRCLE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const PATHS = {
  undo: "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
  redo: "m15 14 5-5-5-5m5 5H9.5a5.5 5.5 0 0 0 0 11H13",
  erase: "M9 5h11v14H9l-6-7zm3 4.5 5 5m0-5-5 5",
  pencil: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  bulb: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  grid: "M4 4h16v16H4zM9.3 4v16m5.4-16v16M4 9.3h16M4 14.7h16",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
  zoom: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM20 20l-4.8-4.8M8 10.5h5M10.5 8v5",
  plus: "M12 5v14M5 12h14",
  open: "M3 19V5h6l2 3h10v11z",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  help: `${CIRCLE}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2 1-1.2 1.8m0 3.2v.1`,
  close: "m6 6 12 12M18 6 6 18",
  back: "m14.5 6-6 6 6 6",
  forward: "m9.5 6 6 6-6 6",
  play: "M8 5v14l11-7z",
  tick: "m5 12.5 4.5 4.5L19 7.5",
  checked: `${CIRCLE}M8 12.3l2.8 2.8L16 9.5`,
  warning: "M12 4 2.5 20h19zm0 6v4.5m0 2.7v.1",
  fork: "M12 21v-8L6 5m6 8 6-8M5 9.5V4h5.5M19 9.5V4h-5.5",
  barred: `${CIRCLE}M5.7 5.7l12.6 12.6`,
  pause: "M9 6v12m6-12v12",
  busy: "M12 3a9 9 0 1 1-9 9",
  star: "m12 3 2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
