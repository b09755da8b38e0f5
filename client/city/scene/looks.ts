import type { city } from "../../generated/protocol";
import type { Placed } from "../../map";

export type Look = Pick<Placed, "name" | "frame">;

/** One sprite holds the temples, in this order. */
const GODS = ["ceres", "neptune", "mercury", "mars", "venus"];
const RIPE = 3;
const FULL = 1;
const JOINED_ALONG_X = 0b1010;

/** Walkers who look like another kind. */
const WALKER_LOOKS: Readonly<Record<string, string>> = {
  emigrant: "immigrant",
  homeless: "immigrant",
};

/** A type at its best, as a menu or a ghost shows it. Roads and plazas are ground, with no sprite. */
export function lookOf(rules: city.Rules, type: city.BuildingType): Look | undefined {
  const name = `building/${type.key}`;
  const god = GODS.indexOf(rules.services[type.patrol?.service ?? -1]?.key ?? "");
  if (god >= 0) {
    return { name: "building/small_temple", frame: god };
  }
  if (type.produces !== null) {
    return { name, frame: RIPE };
  }
  if (type.waterwork === "reservoir") {
    return { name, frame: FULL };
  }
  switch (type.form) {
    case "road":
    case "plaza":
      return undefined;
    case "plot":
      return { name: "house/plot" };
    case "aqueduct":
    case "wall":
      return { name, frame: JOINED_ALONG_X };
    default:
      return { name };
  }
}

export function houseLook(rules: city.Rules, level: number, side: number): Look {
  const row = rules.houses[level];
  return { name: `house/${row?.key}${side > (row?.side ?? 1) ? "_merged" : ""}` };
}

export function walkerSprite(rules: city.Rules, walker: city.WalkerView): string {
  const key = rules.walkers[walker.type]?.key ?? "";
  const loaded = walker.load !== null && walker.type === rules.walking.carter;
  return `walker/${WALKER_LOOKS[key] ?? key}${loaded ? "_loaded" : ""}`;
}
