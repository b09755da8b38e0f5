import type { empire } from "../../generated/protocol";
import { type Box, clamp } from "../../map/geometry";
import { MAP_FONT, type Painter } from "../../map/painter";
import { blaze, type Source, smoke } from "../../map/sprites/loops";
import type { Placed } from "../../map/sprites/placed";
import { viewPosition } from "../../map/unit";
import { CREAM, GOLD, PLATE, textOn, WARNING } from "./inks";
import { playerColour, type Tile, tilePoint, type World } from "./world";

/** The first frame of a city's sprite, a village, is for a town smaller than this. */
const SMALLEST_TOWN = 3;
const SIZES = 4;
const AGES = 3;
const HEARTH = { x: -0.2, y: 0.12, lift: 0.16, scale: 0.5 };
const RIOT = { x: 0.2, y: 0.05, lift: 0.08, scale: 0.4 };

/** How far below the middle of its tile a plate hangs, in units of height. */
const PLATE_DROP = 0.28;
/** Far out, plates shrink to this share of their size, so that neighbours do not overlap. */
const SMALLEST_PLATE = 0.75;

// In CSS pixels.
const NAME_HEIGHT = 20;
const CAPTION_HEIGHT = 15;
const PADDING = 6;
/** Further out than this, a plate has only its name and size. */
const DETAIL_ZOOM = 0.7;

/** The frame for a city's size, in the manner of an age. A ruleset may have more of either. */
function cityFrame({ size, tier }: Pick<empire.CityMarker, "size" | "tier">, age: number): number {
  const grown = size < SMALLEST_TOWN ? 0 : Math.min(tier + 1, SIZES - 1);
  return Math.min(age, AGES - 1) * SIZES + grown;
}

/** A rival's learning is not known to the player, so every city is built in the player's age. */
export function citySprite(world: World, city: empire.CityMarker): Placed {
  return {
    name: city.walls ? "world/walled_city" : "world/city",
    frame: cityFrame(city, world.snapshot.realm.age),
    colour: playerColour(world, city.owner),
    ...tilePoint(city.at),
  };
}

/** The smoke of its hearths, or the flames of its riots. */
export function fumesOf(city: empire.CityMarker, now: number): Placed[] {
  const { x, y } = tilePoint(city.at);
  const within = (source: Source) => ({ ...source, x: x + source.x, y: y + source.y, nearer: 1 });
  return city.own?.temper === "disorder" ? blaze(within(RIOT), now) : [smoke(within(HEARTH), now)];
}

/** Draws a city's size and name, with any caption under them, and gives the name's box. */
export function drawPlate(
  painter: Painter,
  city: empire.CityMarker,
  colour: string,
  caption: string | undefined,
): Box {
  const { context } = painter;
  const foot = painter.toScreen(tilePoint(city.at), -PLATE_DROP);
  const shrink = clamp(0.5 + painter.zoom, SMALLEST_PLATE, 1);
  context.save();
  context.translate(Math.round(foot.x), Math.round(foot.y));
  context.scale(shrink, shrink);
  context.font = `700 14px ${MAP_FONT}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const starWidth = city.capital ? 14 : 0;
  const troubled = city.own?.starving || city.own?.temper === "disorder";
  const name = troubled ? `${city.name} !` : city.name;
  const nameWidth = Math.ceil(context.measureText(name).width) + 2 * PADDING;
  const width = NAME_HEIGHT + nameWidth + starWidth;
  const left = -Math.round(width / 2);
  const middle = NAME_HEIGHT / 2 + 0.5;

  painter.ink(box(left, 0, width, NAME_HEIGHT), { fill: PLATE, stroke: colour, width: 1.5 });
  painter.ink(box(left, 0, NAME_HEIGHT, NAME_HEIGHT), { fill: colour });
  context.fillStyle = textOn(colour);
  context.fillText(String(city.size), left + NAME_HEIGHT / 2, middle);
  context.fillStyle = troubled ? WARNING : CREAM;
  context.fillText(name, left + width - nameWidth / 2, middle);
  if (city.capital) {
    painter.ink(star(left + NAME_HEIGHT + 10, middle - 0.5, 6), { fill: GOLD });
  }
  if (caption && painter.zoom >= DETAIL_ZOOM) {
    drawCaption(painter, caption, NAME_HEIGHT + 1, city.own?.building === null);
  }
  context.restore();
  return {
    left: foot.x - (width / 2) * shrink,
    top: foot.y,
    right: foot.x + (width / 2) * shrink,
    bottom: foot.y + NAME_HEIGHT * shrink,
  };
}

function drawCaption(painter: Painter, text: string, top: number, idle: boolean): void {
  const { context } = painter;
  context.font = `400 13px ${MAP_FONT}`;
  const width = Math.ceil(context.measureText(text).width) + 2 * PADDING;
  painter.ink(box(-Math.round(width / 2), top, width, CAPTION_HEIGHT), { fill: PLATE });
  context.fillStyle = idle ? GOLD : CREAM;
  context.fillText(text, 0, top + CAPTION_HEIGHT / 2 + 0.5);
}

function box(left: number, top: number, width: number, height: number): Path2D {
  const path = new Path2D();
  path.roundRect(left, top, width, height, 4);
  return path;
}

function star(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  for (let point = 0; point < 10; point++) {
    const reach = point % 2 === 0 ? radius : radius * 0.44;
    const angle = (point * Math.PI) / 5;
    path.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  return path;
}

/** Where the name plates were last drawn, so that a click on one can mean its city. */
export class Plates {
  private drawnAt = 0;
  private plates: { readonly box: Box; readonly tile: Tile }[] = [];

  /** Called for every copy of the world in a frame; only a new frame forgets the last. */
  begin(now: number): void {
    if (now !== this.drawnAt) {
      this.drawnAt = now;
      this.plates = [];
    }
  }

  add(box: Box, tile: Tile): void {
    this.plates.push({ box, tile });
  }

  tileUnder(event: MouseEvent): Tile | undefined {
    const { x, y } = viewPosition(event);
    const hit = (box: Box) => x >= box.left && x < box.right && y >= box.top && y < box.bottom;
    return this.plates.findLast(({ box }) => hit(box))?.tile;
  }
}
