import { useEffect, useMemo, useState } from "preact/hooks";
import type { city } from "../../generated/protocol";
import {
  blaze,
  type Cell,
  centreOf,
  covers,
  looping,
  type Placed,
  type Point,
  type Scene,
  smoke,
} from "../../map";
import { type Atlas, loadAtlas } from "../../map/sprites/atlas";
import type { AtDesk } from "../desk";
import { Crowd } from "./crowd";
import { chimneysOf, firesOf } from "./hearths";
import { groundOf, hillsOf, wildsOf } from "./land";
import type { Reading } from "./overlays";
import { buildingSeenAt } from "./picking";
import { piecesOf } from "./pieces";
import { sitesOf, useLayout } from "./sites";
import { standingOf } from "./standing";
import { planWash, type Wash } from "./washes";

/** A flattened thing is its footprint, with a model of it that hides nothing. */
const MODEL_SCALE = 0.4;

interface TownScene {
  readonly scene: Scene;
  /** The footprints, while the town is flattened. */
  readonly plan: Wash | undefined;
  buildingAt(cell: Cell): city.BuildingView | undefined;
  seenAt(point: Point): Cell | undefined;
  walkerAt(point: Point): number | undefined;
  placeOf(serial: number, now: number): Point | undefined;
}

/** The town itself, with each layer made again only when what it shows has changed. */
export function useTown(props: AtDesk & { readonly colour: string }, reading?: Reading): TownScene {
  const { rules, snapshot, desk, colour } = props;
  const { map, buildings, walkers } = snapshot;
  const flat = desk.flat.value;
  const tints = reading?.tints;

  const layout = useLayout(buildings);
  const sites = useMemo(() => sitesOf(rules, map, buildings), [layout]);
  const relief = useMemo(() => hillsOf(map), [map.elevation]);
  const ground = useMemo(() => groundOf(map, sites, relief), [map, sites, relief]);
  const wilds = useMemo(() => wildsOf(map), [map.terrain]);
  const pieces = useMemo(() => piecesOf(map, sites, colour), [map, sites, colour]);
  const fires = useMemo(() => firesOf(map), [map.cover]);
  const chimneys = useMemo(() => (flat ? [] : chimneysOf(rules, buildings)), [buildings, flat]);
  const plan = useMemo(() => (flat ? planWash(map, sites) : undefined), [flat, sites]);

  const country = useMemo(
    () => [...wilds, ...pieces].map((sprite) => (flat ? modelOf(sprite) : sprite)),
    [wilds, pieces, flat],
  );
  // A building that has not changed keeps its sprites, which the map then need not place again.
  const drawn = useMemo(() => new WeakMap<city.BuildingView, Placed[]>(), [pieces, tints, flat]);
  function spritesOf(building: city.BuildingView): Placed[] {
    const known = drawn.get(building);
    if (known) {
      return known;
    }
    const tint = tints?.(building);
    const sprites = standingOf(rules, map, sites, building).map((sprite) => ({
      ...(flat ? modelOf(sprite) : sprite),
      colour,
      tint,
    }));
    drawn.set(building, sprites);
    return sprites;
  }
  const scenery = useMemo(
    () => country.concat(buildings.flatMap(spritesOf)),
    [country, buildings, drawn],
  );

  const [atlas, setAtlas] = useState<Atlas>();
  useEffect(() => {
    loadAtlas().then(setAtlas);
  }, []);

  const crowd = useMemo(() => new Crowd(), []);
  useMemo(() => crowd.update(rules, snapshot, sites, colour), [walkers]);

  return {
    scene: {
      ground,
      scenery,
      figures: (now) => [
        ...crowd.spritesAt(now),
        ...fires.flatMap((fire) => blaze(fire, now)),
        ...chimneys.map((chimney) => smoke(chimney, now)),
        ...map.fishing_grounds.map((cell) => looping("effect/fish", centreOf(cell), now)),
      ],
      moving: (now) => crowd.moving(now),
    },
    plan,
    buildingAt: (cell) => buildings.find(({ footprint }) => covers(footprint, cell)),
    seenAt: (point) => atlas && buildingSeenAt({ atlas, relief, buildings, spritesOf }, point),
    walkerAt: (point) => crowd.walkerAt(point, relief),
    placeOf: (serial, now) => crowd.placeOf(serial, now),
  };
}

/** What lies underfoot hides nothing as it is. */
function modelOf(sprite: Placed): Placed {
  return sprite.nearer === -1
    ? sprite
    : { ...sprite, scale: MODEL_SCALE, lift: (sprite.lift ?? 0) * MODEL_SCALE };
}
