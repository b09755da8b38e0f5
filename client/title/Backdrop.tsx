import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import {
  Camera,
  type Cell,
  centreOf,
  type Destination,
  MapCanvas,
  Movers,
  sameCell,
  scatter,
  streetsGround,
  ZOOM_STEPS,
} from "../map";
import { prefersStillness } from "../map/motion";
import { BANNER_COLOUR, MIDDLE, roadsOfVista, SIDE, sceneryOfVista, surfaceAt } from "./vista";

const TOWNSFOLK = ["seller", "priest", "carter", "buyer", "prefect", "immigrant", "engineer"];
const CROWD = 21;
const STEP_MS = 1300;

/** The town and its fields are this many pixels high at full size. */
const VISTA_HEIGHT = 1250;

function zoomToFit(): number | undefined {
  return ZOOM_STEPS.findLast((zoom) => zoom * VISTA_HEIGHT <= innerHeight) ?? ZOOM_STEPS[0];
}

interface Stroller {
  readonly at: Cell;
  readonly from?: Cell;
}

type Figure = Destination & { readonly name: string; readonly colour: string };

/** On to any neighbouring road, turning back only at a dead end. */
function strolled({ at, from }: Stroller, roads: readonly Cell[]): Stroller {
  const beside = roads.filter(({ x, y }) => Math.abs(x - at.x) + Math.abs(y - at.y) === 1);
  const onward = beside.filter((cell) => !sameCell(cell, from));
  return { at: onward[Math.floor(Math.random() * onward.length)] ?? from ?? at, from: at };
}

function figureOf({ at }: Stroller, id: number): Figure {
  return {
    id,
    name: `walker/${TOWNSFOLK[id % TOWNSFOLK.length]}`,
    colour: BANNER_COLOUR,
    ...centreOf(at),
  };
}

/** A town going about its day. It is a picture, and no game. */
export function Backdrop({ still }: { readonly still: boolean }): JSX.Element {
  const camera = useMemo(() => new Camera(MIDDLE, zoomToFit()), []);
  const roads = useMemo(roadsOfVista, []);
  const movers = useMemo(() => new Movers<Figure>(), []);
  const land = useMemo(() => {
    const streets = { width: SIDE, height: SIDE, climate: "central", surface: surfaceAt } as const;
    return { ground: streetsGround(streets), scenery: sceneryOfVista() };
  }, []);
  const [crowd, setCrowd] = useState<readonly Stroller[]>(() =>
    Array.from({ length: CROWD }, (_, id) => ({
      at: roads[scatter(id, 0) % roads.length] ?? MIDDLE,
    })),
  );

  useEffect(() => {
    if (still || prefersStillness()) {
      return;
    }
    const step = (): void => setCrowd((before) => before.map((each) => strolled(each, roads)));
    step();
    const timer = setInterval(step, STEP_MS);
    return () => clearInterval(timer);
  }, [still, roads]);

  const scene = useMemo(() => {
    movers.update(crowd.map(figureOf), STEP_MS);
    return {
      ...land,
      figures: (now: number) => movers.at(now),
      moving: (now: number) => movers.moving(now),
    };
  }, [crowd, land, movers]);

  return (
    <div class="backdrop" inert>
      <MapCanvas camera={camera} scene={scene} arrowsPan={false} />
    </div>
  );
}
