import {
  type Cell,
  centreOf,
  nature,
  type Placed,
  type Point,
  type Surface,
  scatter,
} from "../map";

/** The frontier town behind the title. A letter is a building's top cell; `-` is the rest of it. */
const PLAN = [
  "T-#######T-#####T-",
  "--     th--chcgc--",
  "#K----gch=hcc=cht ",
  "#-----G--=M-c=chc ",
  "#--------=--p=hcg ",
  "#--------=cwh=gt  ",
  "#-----=========c  ",
  "#gsgcc=g+++++ct   ",
  "#chS-h=s++f++hc   ",
  "#hw--e=++++++cg   ",
  "#ghcht=F-==M-ht   ",
  "T-chT-=--==--T-   ",
  "--##--###A-##--   ",
  "         --       ",
  " W--W--t ==V--    ",
  " ------  ==--- k  ",
  " ------ k= ---    ",
  "   W--O--=        ",
  "   ------=k       ",
  "   ------=        ",
];
/** Every row beyond the plan. */
const HIGHWAY = "         =";

const BUILDINGS: Readonly<Record<string, { name: string; size?: number; frame?: number }>> = {
  "#": { name: "building/wall" },
  A: { name: "building/gate", size: 2, frame: 0 },
  T: { name: "building/tower", size: 2 },
  K: { name: "building/keep", size: 5 },
  G: { name: "building/granary", size: 3 },
  M: { name: "building/market", size: 2 },
  S: { name: "building/temple_of_mars", size: 2 },
  F: { name: "building/forum", size: 2 },
  W: { name: "building/wheat_farm", size: 3, frame: 3 },
  V: { name: "building/vegetable_farm", size: 3, frame: 3 },
  O: { name: "building/fruit_farm", size: 3, frame: 3 },
  c: { name: "house/small_casa" },
  h: { name: "house/large_hovel" },
  k: { name: "house/small_shack" },
  e: { name: "building/engineer_post" },
  p: { name: "building/prefecture" },
  f: { name: "building/fountain", frame: 1 },
  w: { name: "building/well" },
  g: { name: "building/garden" },
  s: { name: "building/small_statue" },
};

export const SIDE = 64;
/** Where the plan's first cell lies on the board. */
const CORNER = 22;
export const MIDDLE: Point = { x: CORNER + 6, y: CORNER + 11.5 };
export const BANNER_COLOUR = "#b3261e";

function markAt(x: number, y: number): string {
  const row = y - CORNER < PLAN.length ? PLAN[y - CORNER] : HIGHWAY;
  return row?.[x - CORNER] ?? " ";
}

/** How far a cell lies out to sea. */
function offshore(x: number, y: number): number {
  const along = y - CORNER;
  return x - CORNER - (19.5 - Math.min(along, 22) * 0.2 + Math.sin(along * 0.55) * 0.9);
}

export function surfaceAt(x: number, y: number): Surface {
  const mark = markAt(x, y);
  if (mark === "=") {
    return "road";
  }
  if ("+fs".includes(mark)) {
    return "plaza";
  }
  if (!" tg".includes(mark)) {
    return "dirt";
  }
  if (offshore(x, y) > -1) {
    return offshore(x, y) > 0 ? "water" : "sand";
  }
  return y - CORNER > 12 && scatter(x >> 1, y >> 1) % 3 === 0 ? "meadow" : "grass";
}

/** A wall's frame has a bit for each side on which it goes on. */
function wallFrame({ x }: Cell): number {
  return x === CORNER ? 0b0101 : 0b1010;
}

function thingAt(cell: Cell): Placed | undefined {
  const { x, y } = cell;
  const mark = markAt(x, y);
  const building = BUILDINGS[mark];
  if (building) {
    const frame = mark === "#" ? wallFrame(cell) : building.frame;
    return { name: building.name, frame, colour: BANNER_COLOUR, ...centreOf(cell, building.size) };
  }
  if (mark === "t") {
    return nature("tree", cell, "central");
  }
  if (mark !== " " || offshore(x, y) > 0) {
    return undefined;
  }
  const roll = scatter(x, y, 7) % 100;
  if (offshore(x, y) > -1.5) {
    return roll < 22 ? nature("rock", cell, "central") : undefined;
  }
  const woodland = Math.hypot(x - MIDDLE.x, y - MIDDLE.y) * 4 - 25;
  if (roll < Math.min(woodland, 55)) {
    return nature("tree", cell, "central");
  }
  return roll > 88 ? nature("shrub", cell, "central") : undefined;
}

export function sceneryOfVista(): Placed[] {
  const cells = Array.from({ length: SIDE * SIDE }, (_, at) => ({
    x: at % SIDE,
    y: Math.floor(at / SIDE),
  }));
  return cells.flatMap((cell) => thingAt(cell) ?? []);
}

export function roadsOfVista(): Cell[] {
  return PLAN.flatMap((row, y) =>
    [...row].flatMap((mark, x) => ("=+".includes(mark) ? { x: x + CORNER, y: y + CORNER } : [])),
  );
}
