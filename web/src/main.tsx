import { render } from "preact";
import { App } from "./App.tsx";
import { listenForKeys } from "./actions/keys.ts";
import { openAddress } from "./actions/open.ts";
import { listenForTransfers } from "./actions/transfers.ts";
import { workOffline } from "./offline/register.ts";
import { dropAidOnEdits } from "./state/aid.ts";
import { followVerdict } from "./state/findings.ts";
import { followLayout } from "./state/layout.ts";
import { followProgress } from "./state/progress.ts";
import { restoreAndKeepSaving } from "./stored/storage.ts";
import "./styles/index.css";

restoreAndKeepSaving();
followLayout();
followVerdict();
followProgress();
dropAidOnEdits();
listenForKeys();
listenForTransfers();
render(<App />, document.getElementById("app") ?? document.body);

openAddress();
addEventListener("hashchange", openAddress);
if (import.meta.env.PROD) void workOffline();
