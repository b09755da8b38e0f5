import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { askSiege, useAnswer } from "../connection";
import type { game, siege } from "../generated/protocol";
import { Camera, type Cell, centreOf, MapCanvas, type Scene } from "../map";
import { between } from "../map/geometry";
import { t } from "../text";
import { CellTip } from "./CellTip";
import { useFollow } from "./follow";
import { Battle } from "./scene/battle";
import { type Colours, groundOf, middleOf, wildsOf } from "./scene/board";
import { FieldOverlay } from "./scene/field";
import { vanOf } from "./scene/troops";
import { conditionOf, spritesOfWorks } from "./scene/works";

const OPENING_ZOOM = 0.5;
/** The camera looks this many cells ahead of the attackers. */
const LOOK_AHEAD = 3;

interface SiegeMapProps {
  readonly rules: game.Rules;
  readonly snapshot: siege.Snapshot;
  readonly colours: Colours;
  /** How long a cycle takes at the present speed. */
  readonly cycleMs: number;
  readonly showField: boolean;
  readonly following: Signal<boolean>;
}

export function SiegeMap(props: SiegeMapProps): JSX.Element {
  const { rules, snapshot, colours, cycleMs, showField, following } = props;
  const [hovered, setHovered] = useState<Cell>();

  const focus = useMemo(() => focusOf(snapshot), [snapshot]);
  const camera = useMemo(() => new Camera(focus, OPENING_ZOOM), []);
  useFollow(camera, focus, following);

  const battle = useMemo(() => new Battle(rules.siege, colours, snapshot), []);
  useMemo(() => battle.update(snapshot, cycleMs), [snapshot]);

  const ground = useMemo(() => groundOf(snapshot), [snapshot.ground]);
  const works = battle.works.value;
  const banners = snapshot.report?.outcome === "taken" ? colours.attack : colours.defence;
  const scenery = useMemo(
    () => [
      ...wildsOf(snapshot),
      ...spritesOfWorks(rules, works, colours.defence),
      { name: "building/keep", ...middleOf(snapshot.keep), colour: banners },
    ],
    [ground, banners, works.map(conditionOf).join()],
  );

  const overlay = useOverlay(rules.siege, snapshot, showField);
  const march = useWay(snapshot, showField ? hovered : undefined);

  const scene: Scene = {
    ground,
    scenery,
    under: (painter) => overlay?.draw(painter),
    figures: (now) => battle.figures(now),
    moving: (now) => battle.moving(now),
    over: (painter) => {
      painter.path(march?.way.map((cell) => centreOf(cell)) ?? [], { dashed: true });
      battle.drawOver(painter);
    },
  };
  return (
    <>
      <MapCanvas camera={camera} scene={scene} label={t("siege-map")} onHover={setHovered} />
      {hovered && <CellTip rules={rules.siege} snapshot={snapshot} cell={hovered} march={march} />}
    </>
  );
}

function focusOf(snapshot: siege.Snapshot): Cell {
  const van = vanOf(snapshot);
  const keep = middleOf(snapshot.keep);
  const distance = Math.hypot(keep.x - van.x, keep.y - van.y);
  return between(van, keep, LOOK_AHEAD / Math.max(distance, 2 * LOOK_AHEAD));
}

function useOverlay(
  rules: siege.Rules,
  snapshot: siege.Snapshot,
  shown: boolean,
): FieldOverlay | undefined {
  const query: siege.Query | undefined = shown ? { type: "field_query" } : undefined;
  const answer = useAnswer(askSiege, query, snapshot)?.answer;
  return useMemo(
    () =>
      answer?.type === "field_answer"
        ? new FieldOverlay(answer.totals, snapshot.width, rules.field.tower_weight)
        : undefined,
    [answer],
  );
}

function useWay(snapshot: siege.Snapshot, from: Cell | undefined): siege.WayAnswer | undefined {
  const query: siege.Query | undefined = from && { type: "way_query", from };
  const answer = useAnswer(askSiege, query, snapshot)?.answer;
  return answer?.type === "way_answer" ? answer : undefined;
}
