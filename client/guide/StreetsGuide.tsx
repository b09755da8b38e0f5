import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { AtDesk } from "../city/desk";
import { buildingName } from "../city/names";
import type { game } from "../generated/protocol";
import { type Block, middleOf, type Painter } from "../map";
import { t } from "../text";
import { type Cue, pointing, press } from "./cue";
import { GuidePanel } from "./GuidePanel";

const BRISK_SPEED = 3;
const MARK = "#ffe27a";

export function StreetsGuide(props: AtDesk & { readonly card: game.GuideCard }): JSX.Element {
  const { desk, card } = props;
  const site = siteOf(props);
  useEffect(() => site && desk.camera.reveal(middleOf(site)), [site?.x, site?.y]);
  return <GuidePanel card={card} cue={cueInStreets(props, card)} />;
}

function siteOf({ screen: { guide, town } }: AtDesk): Block | undefined {
  return guide?.site && town?.city === guide.home ? guide.site : undefined;
}

/** Outlines the ground on which the guide would have the player build. */
export function drawGuideSite(painter: Painter, at: AtDesk): void {
  const site = siteOf(at);
  if (site) {
    const { width, height } = site;
    painter.area(site, width, height, { fill: `${MARK}55`, stroke: "#1a120b", width: 5 });
    painter.area(site, width, height, { stroke: MARK, width: 2.5, dashed: true });
    painter.label(middleOf(site), t("guide-here"), { lift: 1.4, plate: "#861f1a", size: 15 });
  }
}

function cueInStreets(at: AtDesk, card: game.GuideCard): Cue | undefined {
  const { screen, desk } = at;
  const towns = {
    home: card.home,
    defences: card.home,
    prize: card.prize,
    world: null,
    siege: null,
  };
  if (card.waits_for_turn || screen.town?.city !== towns[card.venue]) {
    return press(t("streets-world"));
  }
  if (card.venue === "defences") {
    return press(t("streets-defences"));
  }
  switch (card.task) {
    case "lay_out":
      return card.build === null
        ? pointing(t("guide-let-time-run"), t("speed", { speed: BRISK_SPEED }))
        : building(at, card.build);
    case "read_report":
      return { ...press(t("streets-adviser-report")), seen: desk.dialog.value === "advisers" };
    case "appoint_governor":
      // What is inspected takes the governor's place on the screen.
      return desk.subject.value
        ? pointing(t("guide-close-panel"), t("close"))
        : press(t("governor-hand-over"));
    default:
      return undefined;
  }
}

function building(at: AtDesk, type: number): Cue {
  const { rules, desk } = at;
  const name = buildingName(rules, type);
  if (desk.tool.value !== type) {
    const group = t(`streets-group-${rules.buildings[type]?.menu}`);
    return pointing(t("guide-take-tool", { name, group }), name, group);
  }
  return { text: t(rules.buildings[type]?.form === "building" ? "guide-place" : "guide-drag") };
}
