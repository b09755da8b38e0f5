import type { empire } from "../../generated/protocol";
import { t } from "../../text";
import { playerName, resourceName, techName } from "../names";
import type { World } from "../scene";

const MUTUAL: readonly empire.Term["type"][] = [
  "peace_term",
  "defence_term",
  "alliance_term",
  "embargo_term",
];

export function bindsBoth(term: empire.Term): boolean {
  return MUTUAL.includes(term.type);
}

export function termText(world: World, term: empire.Term): string {
  switch (term.type) {
    case "gold_term":
    case "payment_term":
      return t(`term-${term.type}`, { gold: term.gold });
    case "tech_term":
      return techName(world.rules, term.tech);
    case "resource_term":
      return resourceName(world.rules, term.resource);
    case "contact_term":
      return t("term-contact_term", { rival: playerName(world, term.player) });
    case "alliance_term":
    case "embargo_term":
      return t(`term-${term.type}`, { rival: playerName(world, term.against) });
    case "city_term": {
      const city = world.snapshot.cities.find(({ id }) => id === term.city)?.name;
      return city === undefined ? t("term-unknown-city") : t("term-city_term", { city });
    }
    case "map_term":
    case "worker_term":
    case "passage_term":
    case "defence_term":
    case "peace_term":
      return t(`term-${term.type}`);
  }
}
