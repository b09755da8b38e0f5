import type { game } from "../../generated/protocol";
import type { Point } from "../../map";
import { wrap } from "../../map/geometry";
import { MAP_FONT } from "../../map/painter";
import { playerName } from "../names";
import { playerColour, type World } from "../scene";
import { CREAM, DARK } from "../scene/inks";
import { TERRAIN_COLOURS } from "../scene/layers";
import { isWater, type Terrain } from "../scene/paint/cells";
import { terrainsOf } from "../scene/world";

/** The canvas's width in pixels. It is stretched to its parent's. */
const WIDTH = 1500;
/** A row's height to a column's width. The world map's is a half; a chart reads better taller. */
const UPRIGHT = 0.62;
const PARCHMENT = "#ecdcb4";
/** A tile's corners clockwise from the top, in columns and rows. */
const CORNERS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
] as const;

/** By tile. One that nobody has ever held is missing. */
type Holdings = ReadonlyMap<number, game.Holding>;

export function holdingsAt({ frames }: game.WorldHistory, frame: number): Holdings {
  const changes = frames.slice(0, frame + 1).flatMap((each) => each.changes);
  return new Map(changes.map((holding) => [holding.tile, holding]));
}

/** Draws the whole world as a chart, with any turn's realms on it. */
export class Atlas {
  readonly width = WIDTH;
  readonly height: number;
  private readonly terrains: readonly Terrain[];
  private readonly column: number;
  private readonly row: number;
  /** The column at the left edge. */
  private readonly seam: number;
  private readonly land: OffscreenCanvas;

  constructor(
    private readonly world: World,
    { terrain }: game.WorldHistory,
  ) {
    const { rules, snapshot } = world;
    const map = { ...snapshot.map, terrain };
    this.terrains = terrainsOf({ rules, snapshot: { ...snapshot, map } });
    this.column = WIDTH / (snapshot.shape.width - 1);
    this.row = this.column * UPRIGHT;
    this.height = Math.round(this.row * (snapshot.shape.height - 1));
    this.seam = snapshot.shape.wrap_x ? this.emptiestColumn() : 0;
    this.land = this.paintLand();
  }

  draw(context: CanvasRenderingContext2D, holdings: Holdings): void {
    const held = [...holdings.values()];
    const realms = this.world.snapshot.players.map((_, player) =>
      held.filter(({ owner }) => owner === player).map(({ tile }) => tile),
    );
    context.drawImage(this.land, 0, 0);
    context.lineJoin = "round";
    context.lineCap = "round";
    for (const [player, tiles] of realms.entries()) {
      this.drawRealm(context, tiles, playerColour(this.world, player));
    }
    this.drawCities(
      context,
      held.filter(({ city }) => city).map(({ tile }) => tile),
    );
    for (const [player, tiles] of realms.entries()) {
      this.drawName(context, tiles, playerName(this.world, player));
    }
  }

  private placeOf(tile: number): Point {
    const { width } = this.world.snapshot.shape;
    const y = Math.floor((2 * tile) / width);
    return { x: ((2 * tile) % width) + (y % 2), y };
  }

  private pixelOf(tile: number, offset: Point = { x: 0, y: 0 }): Point {
    const { x, y } = this.placeOf(tile);
    const column = wrap(x - this.seam, this.world.snapshot.shape.width);
    return { x: (column + offset.x) * this.column, y: (y + offset.y) * this.row };
  }

  private isLand(tile: number): boolean {
    return !isWater(this.terrains[tile] ?? "ocean");
  }

  /** A round world is cut where that parts the least land. */
  private emptiestColumn(): number {
    const { width } = this.world.snapshot.shape;
    const coasts = [...this.terrains.keys()]
      .filter((tile) => this.isLand(tile))
      .map((tile) => this.placeOf(tile).x);
    const crowding = Array.from({ length: width }, (_, column) =>
      coasts.reduce((sum, x) => {
        const apart = Math.abs(x - column);
        return sum + 1 / (1 + Math.min(apart, width - apart)) ** 2;
      }, 0),
    );
    return crowding.indexOf(Math.min(...crowding));
  }

  private shapeOf(tiles: readonly number[]): Path2D {
    const path = new Path2D();
    for (const tile of tiles) {
      for (const [index, corner] of CORNERS.entries()) {
        const { x, y } = this.pixelOf(tile, corner);
        if (index === 0) {
          path.moveTo(x, y);
        } else {
          path.lineTo(x, y);
        }
      }
    }
    return path;
  }

  /** The edges that some tiles do not share with each other. */
  private outlineOf(tiles: readonly number[]): Path2D {
    const { width, wrap_x } = this.world.snapshot.shape;
    const members = new Set(tiles);
    const path = new Path2D();
    for (const tile of tiles) {
      const place = this.placeOf(tile);
      for (const [index, from] of CORNERS.entries()) {
        const to = CORNERS[(index + 1) % CORNERS.length] ?? from;
        const x = wrap(place.x + from.x + to.x, wrap_x ? width : 0);
        const beyond = ((place.y + from.y + to.y) * width + x) >> 1;
        if (x < 0 || x >= width || !members.has(beyond)) {
          const start = this.pixelOf(tile, from);
          const end = this.pixelOf(tile, to);
          path.moveTo(start.x, start.y);
          path.lineTo(end.x, end.y);
        }
      }
    }
    return path;
  }

  private paintLand(): OffscreenCanvas {
    const canvas = new OffscreenCanvas(this.width, this.height);
    const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
    const tiles = [...this.terrains.keys()];
    context.fillStyle = `rgb(${TERRAIN_COLOURS.ocean.join(" ")})`;
    context.fillRect(0, 0, this.width, this.height);
    for (const terrain of new Set(this.terrains)) {
      context.fillStyle = `rgb(${TERRAIN_COLOURS[terrain].join(" ")})`;
      context.fill(this.shapeOf(tiles.filter((tile) => this.terrains[tile] === terrain)));
    }
    // The land is faded, so that no terrain is taken for a realm's colour.
    const land = tiles.filter((tile) => this.isLand(tile));
    context.fillStyle = `${PARCHMENT}b0`;
    context.fill(this.shapeOf(land));
    context.strokeStyle = `${DARK}80`;
    context.lineWidth = 1.5;
    context.stroke(this.outlineOf(land));
    return canvas;
  }

  private drawRealm(context: CanvasRenderingContext2D, tiles: number[], colour: string): void {
    context.fillStyle = `${colour}38`;
    context.fill(this.shapeOf(tiles));
    context.fillStyle = `${colour}a8`;
    context.fill(this.shapeOf(tiles.filter((tile) => this.isLand(tile))));
    context.strokeStyle = DARK;
    context.lineWidth = 2.5;
    context.stroke(this.outlineOf(tiles));
  }

  private drawCities(context: CanvasRenderingContext2D, tiles: number[]): void {
    const radius = Math.max(3.5, this.row * 0.4);
    const dots = new Path2D();
    for (const { x, y } of tiles.map((tile) => this.pixelOf(tile))) {
      dots.moveTo(x + radius, y);
      dots.arc(x, y, radius, 0, 2 * Math.PI);
    }
    context.fillStyle = CREAM;
    context.lineWidth = 2;
    context.fill(dots);
    context.stroke(dots);
  }

  /** On the realm's own tile that is nearest to its middle, so that none is told by colour alone. */
  private drawName(context: CanvasRenderingContext2D, tiles: number[], name: string): void {
    const points = tiles.map((tile) => this.pixelOf(tile));
    const mean = (axis: "x" | "y"): number =>
      points.reduce((sum, point) => sum + point[axis], 0) / points.length;
    const middle = { x: mean("x"), y: mean("y") };
    const away = ({ x, y }: Point): number => Math.hypot(x - middle.x, y - middle.y);
    const [seat] = points.sort((a, b) => away(a) - away(b));
    if (!seat) {
      return;
    }
    context.font = `700 32px ${MAP_FONT}`;
    context.textAlign = "center";
    context.lineWidth = 6;
    const half = context.measureText(name).width / 2;
    const x = Math.max(half, Math.min(seat.x, this.width - half));
    context.strokeText(name, x, seat.y - this.row);
    context.fillText(name, x, seat.y - this.row);
  }
}
