import type { game, siege } from "../generated/protocol";
import { hasText, t } from "../text";
import { siegeName } from "../title/sieges";
import type { AtTable } from "./table";

export { moneyText } from "../city/names";

/** Clockwise from the top row of the board. */
const BEARINGS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"] as const;

export function troopName(rules: siege.Rules, kind: number, count = 1): string {
  return t(`troop-${rules.troops[kind]?.key}`, { count });
}

/** A city's building has a label, and goes by that. */
export function workName(rules: siege.Rules, work: { kind: number; label?: string }): string {
  return t(work.label || `work-${rules.works[work.kind]?.key}`);
}

/** What a troop is good for. A mod's may have no such text. */
export function troopPurpose({ key }: siege.TroopKind): string {
  return hasText(`siege-about-${key}`) ? t(`siege-about-${key}`) : "";
}

export function civilizationOf(
  rules: game.Rules,
  { replay, assault, rival }: game.SiegeScreen,
  side: siege.Side,
): game.Rules["empire"]["civilizations"][number] | undefined {
  const sides = replay ?? assault;
  const owner = side === "attack" ? sides?.attacker : (sides?.defender ?? rival?.civilization);
  return rules.empire.civilizations[owner ?? -1];
}

export function sideName({ allRules, screen }: AtTable, side: siege.Side): string {
  const civilization = civilizationOf(allRules, screen, side);
  return civilization ? t(`civilization-${civilization.key}`) : t(`siege-side-${side}`);
}

export function titleOf(screen: game.SiegeScreen): string {
  const { replay, drill, assault, best_attack, snapshot } = screen;
  if (assault) {
    return t("assault-planning", { city: assault.city_name });
  }
  if (best_attack) {
    return t("siege-strongest");
  }
  if (replay) {
    return t("siege-of", { city: replay.city_name });
  }
  return drill ? t("siege-defences") : siegeName(snapshot.scenario) || t("siege-title");
}

/** The point of the compass that a step leads toward. */
export function bearingText({ x, y }: { x: number; y: number }): string {
  const eighths = Math.round(Math.atan2(x, -y) / (Math.PI / 4));
  return t("siege-bearing", { bearing: BEARINGS.at(eighths) ?? "n" });
}
