import type { empire } from "../generated/protocol";
import { t } from "../text";
import type { World } from "./scene";

type Rows = readonly { readonly key: string }[];

export function keyOf(rows: Rows, id: number): string {
  return rows[id]?.key ?? "";
}

export function unitName(rules: empire.Rules, id: number): string {
  return t(`unit-${keyOf(rules.units, id)}`);
}

export function improvementName(rules: empire.Rules, id: number): string {
  return t(`improvement-${keyOf(rules.improvements, id)}`);
}

export function techName(rules: empire.Rules, id: number): string {
  return t(`tech-${keyOf(rules.techs, id)}`);
}

export function resourceName(rules: empire.Rules, id: number): string {
  return t(`resource-${keyOf(rules.resources, id)}`);
}

export function civilizationName(rules: empire.Rules, id: number): string {
  return t(`civilization-${keyOf(rules.civilizations, id)}`);
}

export function playerName({ rules, snapshot }: World, player: number): string {
  return civilizationName(rules, snapshot.players[player]?.civilization ?? -1);
}

export function leaderName(world: World, player: number): string {
  const civilization = world.snapshot.players[player]?.civilization ?? -1;
  const leader = world.rules.civilizations[civilization]?.leader ?? "";
  return t("leader-of", { leader, nation: playerName(world, player) });
}

export function traitNames(rules: empire.Rules, civilization: number): string[] {
  const traits = rules.civilizations[civilization]?.traits ?? [];
  return traits.map((id) => t(`trait-${keyOf(rules.traits, id)}`));
}

export function governmentName(rules: empire.Rules, id: number): string {
  return t(`government-${keyOf(rules.governments, id)}`);
}

export function itemName(rules: empire.Rules, item: empire.Item): string {
  switch (item.type) {
    case "unit_item":
      return unitName(rules, item.unit);
    case "improvement_item":
      return improvementName(rules, item.improvement);
    case "part_item":
      return t(`part-${keyOf(rules.parts, item.part)}`);
    case "wealth_item":
      return t("build-wealth");
  }
}

/** A forecast that never arrives is a dash. */
export function turnsText(turns: number | null): string {
  return turns === null ? "–" : t("turns", { turns });
}
