import { imageOf, type Rgba } from "../../map/canvas";
import { mix } from "../../map/geometry";
import { rgbOf } from "./inks";
import { TERRAIN_COLOURS } from "./layers";
import { isWater } from "./paint/cells";
import { playerColour, terrainsOf, type World } from "./world";

/** A run of screen columns or rows. It may start before 0 or run over a seam. */
export interface Span {
  readonly start: number;
  readonly length: number;
}

/** The picture on the minimap: the part of the world that is known, with some dark round it. */
export interface Chart {
  /** One pixel for each column and row, so that a tile is two pixels wide. */
  readonly image: ImageBitmap;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The least share of the world's width and height that is charted. */
const LEAST_SHARE = 0.4;
const MARGIN = 3;

export function chartOf(world: World): Chart {
  const { shape, map, players, cities } = world.snapshot;
  const terrains = terrainsOf(world);
  const colours = players.map((_, player) => rgbOf(playerColour(world, player)));
  const knownColumns = new Array<boolean>(shape.width).fill(false);
  const knownRows = new Array<boolean>(shape.height).fill(false);
  const image = imageOf(shape.width, shape.height, (x, y): Rgba | undefined => {
    // Odd rows are set one column to the right.
    const index = (y * shape.width + ((x + shape.width - (y % 2)) % shape.width)) >> 1;
    const terrain = terrains[index] ?? "unexplored";
    if (terrain === "unexplored") {
      return undefined;
    }
    knownColumns[x] = true;
    knownRows[y] = true;
    const ground = TERRAIN_COLOURS[terrain];
    const owner = colours[map.owner[index] ?? -1] ?? ground;
    const share = isWater(terrain) ? 0.25 : 0.75;
    const channel = (part: 0 | 1 | 2) => mix(ground[part], owner[part], share);
    return [channel(0), channel(1), channel(2), 255];
  });
  const home = cities.find(({ own, capital }) => own && capital);
  const columns = knownSpan(knownColumns, shape.wrap_x);
  // Once the world is known all the way round, the capital is kept in the middle.
  const girdled = shape.wrap_x && columns.length === shape.width;
  const across = girdled && home ? { ...columns, start: home.at.x - shape.width / 2 } : columns;
  const down = knownSpan(knownRows, shape.wrap_y);
  const needed = Math.max(
    (across.length + 2 * MARGIN) / shape.width,
    (down.length + 2 * MARGIN) / shape.height,
  );
  const share = Math.min(1, Math.max(LEAST_SHARE, needed));
  const width = share * shape.width;
  const height = share * shape.height;
  return {
    image,
    left: startFor(across, width, shape.wrap_x ? undefined : shape.width),
    top: startFor(down, height, shape.wrap_y ? undefined : shape.height),
    width,
    height,
  };
}

/** The shortest run that holds every known place. */
export function knownSpan(known: readonly boolean[], wraps: boolean): Span {
  const first = Math.max(0, known.indexOf(true));
  const last = known.lastIndexOf(true);
  let best = { start: first, length: last - first + 1 };
  let previous = first;
  for (let place = first + 1; wraps && place <= last; place++) {
    if (known[place]) {
      const length = previous + known.length - place + 1;
      best = length < best.length ? { start: place, length } : best;
      previous = place;
    }
  }
  return best;
}

/** Centres a window on a span, without passing the world's edge if it has one. */
function startFor(span: Span, length: number, edge: number | undefined): number {
  const start = span.start + (span.length - length) / 2;
  return edge === undefined ? start : Math.max(0, Math.min(start, edge - length));
}
