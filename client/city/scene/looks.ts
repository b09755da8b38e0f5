import type { base, city } from "../../generated/protocol";
import { cellsOf, middleOf, type Placed } from "../../map";

export type Look = Pick<Placed, "name" | "frame">;

/** What decides how a building is drawn. */
type Appearance = Omit<city.BuildingView, "id" | "troubled" | "company">;

const HEADINGS: readonly city.Heading[] = ["north", "east", "south", "west"];
const RIPE = 3;
const FULL = 1;
const JOINED_ALONG_X = 0b1010;
/** The frames of a long building's parts: those along x, and then those along y. */
const PARTS = 3;

const FLAT_WORKS = ["moat", "pit"];

/** A type at its best, as a menu shows it. Roads and plazas are ground, with no sprite. */
export function lookOf(type: city.BuildingType): Look | undefined {
  const name = `building/${type.key}`;
  if (type.on_meadow) {
    return { name, frame: RIPE };
  }
  if (holdsWater(type)) {
    return { name, frame: FULL };
  }
  switch (type.form) {
    case "road":
    case "plaza":
      return undefined;
    case "plot":
      return { name: "house/plot" };
    default:
      return isJointed(type) ? { name, frame: JOINED_ALONG_X } : { name };
  }
}

export function houseLook(rules: city.Rules, level: number, side: number): Look {
  const row = rules.houses[level];
  return { name: `house/${row?.key}${side > (row?.side ?? 1) ? "_merged" : ""}` };
}

/** Whether its pieces reach toward their neighbours. */
export function isJointed({ form, key }: city.BuildingType): boolean {
  return form === "aqueduct" || form === "wall" || key === "palisade" || key === "moat";
}

function holdsWater({ waterwork, needs_pipes }: city.BuildingType): boolean {
  return waterwork === "reservoir" || waterwork === "fountain" || needs_pipes;
}

/** A building as it stands. Most are one sprite. */
export function spritesOf(rules: city.Rules, building: Appearance): Placed[] {
  const { footprint, level } = building;
  const type = rules.buildings[building.type];
  const look = type && lookOf(type);
  if (!type || !look) {
    return [];
  }
  const at = middleOf(footprint);
  if (level !== null) {
    return [{ ...at, ...houseLook(rules, level, footprint.width) }];
  }
  if (footprint.width !== footprint.height) {
    return partsOf(look.name, footprint);
  }
  if (type.bays > 0) {
    return [{ ...at, ...look, nearer: 1 - footprint.width }, ...heapsOf(rules, building)];
  }
  if (type.on_meadow) {
    return [{ ...at, ...look, frame: building.ripeness }];
  }
  if (holdsWater(type)) {
    return [{ ...at, ...look, frame: Number(building.has_water) }];
  }
  if (building.facing) {
    return [{ ...at, ...look, frame: HEADINGS.indexOf(building.facing) }];
  }
  const underfoot = type.role === "fort_ground" || FLAT_WORKS.includes(type.key);
  const nearer = underfoot ? -footprint.width : 0;
  return [{ ...at, ...look, nearer, scale: footprint.width / type.width }];
}

/** Depth holds only for square footprints, so a long building is drawn as a row of squares. */
function partsOf(name: string, { x, y, width, height }: base.Rect): Placed[] {
  const side = Math.min(width, height);
  const alongX = width > height;
  return Array.from({ length: PARTS }, (_, part) => ({
    name: `${name}_part`,
    frame: alongX ? part : PARTS + part,
    x: x + side / 2 + (alongX ? part * side : 0),
    y: y + side / 2 + (alongX ? 0 : part * side),
  }));
}

/** A warehouse's north tile is its office, and each of the others a bay. */
function heapsOf(rules: city.Rules, { footprint, bays }: Appearance): Placed[] {
  const tiles = cellsOf(footprint).slice(1);
  return bays.flatMap(({ good, units }, bay) => {
    const tile = tiles[bay];
    const frame = Math.ceil(units / rules.supply.load) - 1;
    const name = `goods/${rules.goods[good]?.key}`;
    return tile ? { name, frame, x: tile.x + 0.5, y: tile.y + 0.5 } : [];
  });
}

export function walkerSprite(rules: city.Rules, type: number): string {
  return `walker/${rules.walkers[type]?.key}`;
}

export function isAfloat({ fishing, trade }: city.Rules, walker: number): boolean {
  return walker === fishing.boat || walker === trade.ship.walker;
}

/** A load lies in a cart, or is borne on the head. A boat's is in her hold. */
export function loadLook(rules: city.Rules, { type, load }: city.WalkerView): LoadLook | undefined {
  const good = rules.goods[load ?? -1]?.key;
  if (!good || isAfloat(rules, type)) {
    return undefined;
  }
  return type === rules.walking.carter || type === rules.trade.docker
    ? { name: `load/${good}`, inCart: true }
    : { name: `goods/${good}`, inCart: false };
}

export interface LoadLook {
  readonly name: string;
  readonly inCart: boolean;
}
