import type { city } from "../../generated/protocol";
import { type Destination, Movers, type Placed, type Point, type Relief } from "../../map";
import { toPlane, UNIT_HEIGHT } from "../../map/geometry";
import { isAfloat, type LoadLook, loadLook, walkerSprite } from "./looks";
import { isBridge } from "./pieces";
import type { Sites } from "./sites";
import { indexOf } from "./tiles";

/** A little longer than the time between updates, so that walkers never stop to wait for one. */
const GLIDE_MS = 120;
const BRIDGE_DECK = 0.1;
const HEAD = 0.36;
const BASKET_SCALE = 0.25;
/** A click this near a walker's waist, in plane pixels, is meant for him. */
const GRASP = 22;

interface Figure extends Destination {
  readonly id: number;
  readonly name: string;
  readonly colour: string;
  readonly lift: number;
  readonly load: LoadLook | undefined;
}

/** The walkers, beasts and boats, gliding between updates. */
export class Crowd {
  private readonly movers = new Movers<Figure>();

  update(rules: city.Rules, { map, walkers }: city.Snapshot, sites: Sites, colour: string): void {
    const figures = walkers.flatMap((walker): Figure | [] => {
      const { x, y } = { x: walker.at.x / 100, y: walker.at.y / 100 };
      const index = indexOf(map, { x: Math.round(x), y: Math.round(y) });
      if (sites.get(index)?.crossed) {
        return [];
      }
      // Each keeps to a lane of his own, so that two on one tile can both be seen.
      const lane = 0.5 + ((walker.serial % 5) - 2) * 0.08;
      return {
        id: walker.serial,
        name: walkerSprite(rules, walker.type),
        load: loadLook(rules, walker),
        x: x + lane,
        y: y + 1 - lane,
        lift: isBridge(map, index) && !isAfloat(rules, walker.type) ? BRIDGE_DECK : 0,
        colour,
      };
    });
    this.movers.update(figures, GLIDE_MS);
  }

  moving(now: number): boolean {
    return this.movers.moving(now);
  }

  spritesAt(now: number): Placed[] {
    const figures = this.movers.at(now);
    const sprites: Placed[] = [...figures];
    for (const { load, x, y, lift, facing } of figures) {
      if (load?.inCart) {
        sprites.push({ name: load.name, x, y, lift, facing, nearer: 0.01 });
      } else if (load) {
        const basket = { name: load.name, frame: 0, scale: BASKET_SCALE };
        sprites.push({ ...basket, x, y, lift: lift + HEAD, nearer: 0.01 });
      }
    }
    return sprites;
  }

  placeOf(serial: number, now: number): Point | undefined {
    return this.movers.at(now).find(({ id }) => id === serial);
  }

  /** The serial of whoever is seen where flat ground would show a point. */
  walkerAt(point: Point, relief: Relief): number | undefined {
    const aim = toPlane(point);
    let nearest: { id: number; distance: number } | undefined;
    for (const figure of this.movers.at(performance.now())) {
      const { x, y } = toPlane(relief.raised(figure));
      const distance = Math.hypot(x - aim.x, y - (HEAD / 2) * UNIT_HEIGHT - aim.y);
      if (distance < (nearest?.distance ?? GRASP)) {
        nearest = { id: figure.id, distance };
      }
    }
    return nearest?.id;
  }
}
