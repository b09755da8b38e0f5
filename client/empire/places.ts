import type { empire } from "../generated/protocol";
import { sameCell } from "../map";
import { wrap } from "../map/geometry";
import type { Tile } from "./scene";

/** Where a tile is in each of the map's columns. */
export function indexOf({ shape }: empire.Snapshot, { x, y }: Tile): number {
  return (y * shape.width + x) >> 1;
}

export function cityAt({ cities }: empire.Snapshot, tile: Tile): empire.CityMarker | undefined {
  return cities.find(({ at }) => sameCell(at, tile));
}

export function unitsAt({ units }: empire.Snapshot, tile: Tile): empire.UnitMarker[] {
  return units.filter(({ at }) => sameCell(at, tile));
}

export function stepFrom({ shape }: empire.Snapshot, from: Tile, step: Tile): Tile {
  return {
    x: wrap(from.x + step.x, shape.wrap_x ? shape.width : 0),
    y: wrap(from.y + step.y, shape.wrap_y ? shape.height : 0),
  };
}

export function ownCities({ cities }: empire.Snapshot): empire.CityMarker[] {
  return cities.filter(({ own }) => own);
}

export function unitsAwaitingOrders({ units }: empire.Snapshot): empire.UnitMarker[] {
  return units.filter(({ own }) => own?.needs_orders);
}
