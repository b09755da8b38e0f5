import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { askSiege, useAnswer } from "../connection";
import type { siege } from "../generated/protocol";
import { type Cell, centreOf, MapCanvas, type Painter } from "../map";
import { GOLD } from "../map/inks";
import { t } from "../text";
import { useFollow } from "./battle/follow";
import { CellTip, reachAt } from "./CellTip";
import { drawReach } from "./design/ghost";
import { useDesigner } from "./design/use-designer";
import { FieldOverlay } from "./scene/field";
import { useScene } from "./scene/use-scene";
import { drawFindings } from "./search/heat";
import type { AtTable } from "./table";

interface SiegeMapProps extends AtTable {
  readonly designing: boolean;
  /** How long a cycle takes at the present speed. */
  readonly cycleMs: number;
}

export function SiegeMap(props: SiegeMapProps): JSX.Element {
  const { rules, snapshot, table, designing, cycleMs } = props;
  const [hovered, setHovered] = useState<Cell>();
  const { scene, battle } = useScene(props, cycleMs);
  const designer = useDesigner(props, battle, hovered, designing);
  useFollow(table.camera, snapshot, table.following);

  const showField = table.showField.value;
  const overlay = useOverlay(rules, snapshot, showField);
  const march = useWay(snapshot, showField ? hovered : undefined);
  const findings = designing ? table.search.findings.value : undefined;
  // The field lies on the ground, so while it shows, the pointer does too.
  const seen = hovered && !showField ? battle.seenOver(hovered) : hovered;
  const pointing = designer?.onDrag ? undefined : seen;
  const reach = pointing && designing ? reachAt(props, pointing) : undefined;

  function under(painter: Painter): void {
    overlay?.draw(painter);
    designer?.under(painter);
    if (reach) {
      drawReach(painter, reach);
    }
  }

  function over(painter: Painter): void {
    if (findings) {
      drawFindings(painter, props, findings, (cell) => battle.heightAt(cell));
    }
    painter.path(march?.way.map((cell) => centreOf(cell)) ?? [], { stroke: GOLD });
    designer?.over(painter);
    battle.drawOver(painter);
  }

  return (
    <>
      <MapCanvas
        camera={table.camera}
        scene={{ ...scene, under, over }}
        label={t("siege-map")}
        cursor={designer?.onDrag && "crosshair"}
        onHover={setHovered}
        onDrag={designer?.onDrag}
        onRightClick={() => table.take(undefined)}
      />
      {designer?.tip}
      {pointing && <CellTip {...props} cell={pointing} march={march} findings={findings} />}
    </>
  );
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
