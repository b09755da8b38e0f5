import { useMemo } from "preact/hooks";
import type { city } from "../../generated/protocol";
import { type Destination, Movers, type Scene } from "../../map";
import { walkerSprite } from "./looks";
import { indexOf } from "./tiles";
import {
  buildingSprite,
  burningCells,
  flamesOn,
  groundOf,
  hillsOf,
  piecesOf,
  sitesOf,
  wildsOf,
} from "./town";

/** A little longer than the time between updates, so that walkers never stop to wait for one. */
const GLIDE_MS = 120;
const BRIDGE_DECK = 0.1;

interface Figure extends Destination {
  readonly name: string;
  readonly colour: string;
  readonly lift?: number;
}

/** The town itself, with each layer made again only when what it shows has changed. */
export function useTown(rules: city.Rules, snapshot: city.Snapshot, colour: string): Scene {
  const { map, buildings, walkers } = snapshot;
  // Buildings come and go far less often than they ripen or rise.
  const layout = useMemo(() => buildings.map(({ id }) => id).join(), [buildings]);
  const sites = useMemo(() => sitesOf(rules, map, buildings), [layout]);
  const relief = useMemo(() => hillsOf(map), [map.elevation]);
  const ground = useMemo(() => groundOf(map, sites, relief), [map, sites, relief]);
  const wilds = useMemo(() => wildsOf(map), [map.terrain]);
  const pieces = useMemo(() => piecesOf(map, sites, colour), [map, sites, colour]);
  const fires = useMemo(() => burningCells(map), [map.cover]);
  const scenery = useMemo(() => {
    const standing = buildings.flatMap((one) => buildingSprite(rules, map, one, colour) ?? []);
    return [...wilds, ...pieces, ...standing];
  }, [wilds, pieces, buildings]);

  const movers = useMemo(() => new Movers<Figure>(), []);
  useMemo(() => {
    const figures = walkers.flatMap((walker): Figure | [] => {
      const { x, y } = { x: walker.at.x / 100, y: walker.at.y / 100 };
      const index = indexOf(map, { x: Math.round(x), y: Math.round(y) });
      if (sites.get(index)?.crossed) {
        return [];
      }
      // Each keeps to a lane of his own, so that two on one tile can both be seen.
      const lane = 0.5 + ((walker.serial % 5) - 2) * 0.08;
      const lift = map.way[index] === "bridge" ? BRIDGE_DECK : undefined;
      const name = walkerSprite(rules, walker);
      return { id: walker.serial, name, x: x + lane, y: y + 1 - lane, colour, lift };
    });
    movers.update(figures, GLIDE_MS);
  }, [walkers]);

  return {
    ground,
    scenery,
    figures: (now) => [...movers.at(now), ...flamesOn(fires, now)],
    moving: (now) => fires.length > 0 || movers.moving(now),
  };
}
