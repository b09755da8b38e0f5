import type { empire } from "../../generated/protocol";
import { clamp } from "../../map/geometry";
import { MAP_FONT, type Painter } from "../../map/painter";
import type { Placed } from "../../map/sprites/placed";
import { CREAM, GOLD, PLATE, textOn, WARNING } from "./inks";
import { playerColour, tilePoint, type World } from "./world";

/** The first frame of a city's sprite, a village, is for a town smaller than this. */
const SMALLEST_TOWN = 3;
const LAST_FRAME = 3;

/** How far below the middle of its tile a plate hangs, in units of height. */
const PLATE_DROP = 0.28;
/** Far out, plates shrink to this share of their size, so that neighbours do not overlap. */
const SMALLEST_PLATE = 0.75;

// In CSS pixels.
const NAME_HEIGHT = 20;
const BUILD_HEIGHT = 15;
const PADDING = 6;
/** Further out than this, a plate has only its name and size. */
const DETAIL_ZOOM = 0.7;

export function citySprite(world: World, city: empire.CityMarker): Placed {
  return {
    name: city.walls ? "world/walled_city" : "world/city",
    frame: city.size < SMALLEST_TOWN ? 0 : Math.min(city.tier + 1, LAST_FRAME),
    colour: playerColour(world, city.owner),
    ...tilePoint(city.at),
  };
}

/** A city's size and name, and under them what it builds, if the player may know. */
export function drawPlate(
  painter: Painter,
  city: empire.CityMarker,
  colour: string,
  build: string | undefined,
): void {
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
  const nameWidth = Math.ceil(context.measureText(city.name).width) + 2 * PADDING;
  const width = NAME_HEIGHT + nameWidth + starWidth;
  const left = -Math.round(width / 2);
  const middle = NAME_HEIGHT / 2 + 0.5;
  const troubled = city.own?.starving || city.own?.temper === "disorder";

  painter.ink(box(left, 0, width, NAME_HEIGHT), { fill: PLATE, stroke: colour, width: 1.5 });
  painter.ink(box(left, 0, NAME_HEIGHT, NAME_HEIGHT), { fill: colour });
  context.fillStyle = textOn(colour);
  context.fillText(String(city.size), left + NAME_HEIGHT / 2, middle);
  context.fillStyle = troubled ? WARNING : CREAM;
  context.fillText(city.name, left + width - nameWidth / 2, middle);
  if (city.capital) {
    painter.ink(star(left + NAME_HEIGHT + 10, middle - 0.5, 6), { fill: GOLD });
  }
  if (build && painter.zoom >= DETAIL_ZOOM) {
    drawBuild(painter, build, NAME_HEIGHT + 1, city.own?.building === null);
  }
  context.restore();
}

function drawBuild(painter: Painter, text: string, top: number, idle: boolean): void {
  const { context } = painter;
  context.font = `400 13px ${MAP_FONT}`;
  const width = Math.ceil(context.measureText(text).width) + 2 * PADDING;
  painter.ink(box(-Math.round(width / 2), top, width, BUILD_HEIGHT), { fill: PLATE });
  context.fillStyle = idle ? GOLD : CREAM;
  context.fillText(text, 0, top + BUILD_HEIGHT / 2 + 0.5);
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
