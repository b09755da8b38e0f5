import { useMemo } from "preact/hooks";
import type { city } from "../../generated/protocol";
import { cellsOf } from "../../map";
import { indexOf } from "./tiles";

/** The type that stands on each tile that has a building, by the tile's index. */
export type Sites = ReadonlyMap<number, city.BuildingType | undefined>;

export function sitesOf(
  rules: city.Rules,
  map: city.MapView,
  buildings: readonly city.BuildingView[],
): Sites {
  const sites = new Map<number, city.BuildingType | undefined>();
  for (const { type, footprint } of buildings) {
    for (const cell of cellsOf(footprint)) {
      sites.set(indexOf(map, cell), rules.buildings[type]);
    }
  }
  return sites;
}

/** Changes when buildings come, go or spread, which is far less often than they ripen or rise. */
export function useLayout(buildings: readonly city.BuildingView[]): string {
  return useMemo(
    () => buildings.map(({ id, footprint }) => `${id}:${footprint.width}`).join(),
    [buildings],
  );
}
