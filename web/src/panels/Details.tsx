// The words that go with the grid.

import type { JSX } from "preact";
import { aid } from "../state/aid.ts";
import { work } from "../state/history.ts";
import { isEmpty } from "../state/work.ts";
import { About, Remarks } from "./About.tsx";
import { CheckDetails } from "./CheckDetails.tsx";
import { GameDetails } from "./GameDetails.tsx";
import { HintDetails } from "./HintDetails.tsx";
import { Welcome } from "./Welcome.tsx";

function Topic(): JSX.Element {
  if (work.value.playing) return aid.value?.kind === "hint" ? <HintDetails shown={aid.value} /> : <GameDetails />;
  return isEmpty(work.value) ? <Welcome /> : <CheckDetails />;
}

export function Details(): JSX.Element {
  return (
    // It scrolls on a wide screen, so the keyboard must reach it.
    <section class="details" aria-label="Details" tabIndex={0} key={work.value.id}>
      <Remarks />
      <Topic />
      <About />
    </section>
  );
}
