import { render } from "preact";
import { connect } from "./connection";
import { latestFlaw } from "./flaws";
import { App } from "./frame/App";
import { loadAtlas } from "./map/sprites/atlas";
import { startSound } from "./sound";
import { t } from "./text";
import { toast } from "./widgets";

function showFault(cause: unknown): void {
  toast(t("page-fault", { cause: String(cause) }), "bad");
}

addEventListener("error", (event) => showFault(event.message));
addEventListener("unhandledrejection", (event) => showFault(event.reason));
latestFlaw.subscribe((flaw) => flaw && toast(t(`flaw-${flaw.kind}`, { name: flaw.name })));

connect();
// The sprites take longest, so they are decoded while the game is asked what to show.
loadAtlas();
startSound();
render(<App />, document.body);
