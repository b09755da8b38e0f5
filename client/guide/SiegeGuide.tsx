import type { JSX } from "preact";
import type { game } from "../generated/protocol";
import type { AtTable } from "../siege/table";
import { t } from "../text";
import { type Cue, pointing, press } from "./cue";
import { GuidePanel } from "./GuidePanel";

export function SiegeGuide(at: AtTable): JSX.Element | null {
  const card = at.screen.guide;
  return card && <GuidePanel card={card} cue={cueInSiege(at, card)} />;
}

function cueInSiege({ screen, snapshot, table }: AtTable, card: game.GuideCard): Cue {
  if (screen.drill && card.task === "read_field") {
    return { ...press(t("siege-field")), seen: table.showField.value };
  }
  if (screen.drill) {
    return press(t("siege-back-to-streets"));
  }
  if (screen.assault && card.task === "storm") {
    return press(t("assault-storm"));
  }
  if (screen.replay && snapshot.report === null) {
    return pointing(t("guide-watch", { name: t("siege-skip") }), t("siege-skip"));
  }
  return press(t("siege-back-to-world"));
}
