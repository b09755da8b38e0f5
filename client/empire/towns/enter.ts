import { lookAtStreets } from "../../connection";
import { type Point, passThrough } from "../../map";
import { ownCities } from "../places";
import { tilePoint } from "../scene";
import { type Table, townOf } from "../seat";

/** A zoom that is aimed this near a city, in CSS pixels, goes into it. */
const REACH = 130;

/** Goes down into a city's streets, if it has any. The world will open again with it in the middle. */
export async function enterStreets(table: Table, id: number): Promise<void> {
  const { snapshot, seat } = table;
  const city = ownCities(snapshot).find((each) => each.id === id);
  if (!city || !townOf(table, id)) {
    return;
  }
  const { camera } = seat;
  const place = tilePoint(city.at);
  const about = camera.shows(place) ? camera.positionOf(place) : undefined;
  if (await passThrough("in", () => lookAtStreets(id), about)) {
    seat.show(undefined);
    camera.jumpTo(place);
  }
}

/** Enters the player's city nearest to a position on the canvas, or else the open one. */
export function zoomIntoStreets(table: Table, about: Point | undefined): void {
  const { camera, city: open } = table.seat;
  const { width, height } = camera.view.peek();
  const aim = about ?? { x: width / 2, y: height / 2 };
  const [nearest] = ownCities(table.snapshot)
    .map(({ id, at }) => {
      const { x, y } = camera.positionOf(tilePoint(at));
      return { id, distance: Math.hypot(x - aim.x, y - aim.y) };
    })
    .filter(({ distance }) => distance <= REACH)
    .sort((a, b) => a.distance - b.distance);
  const id = nearest?.id ?? open.peek();
  if (id !== undefined) {
    enterStreets(table, id);
  }
}
