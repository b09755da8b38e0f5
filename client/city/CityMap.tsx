import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { city } from "../generated/protocol";
import { drawGuideSite } from "../guide/StreetsGuide";
import { type Cell, cellsOf, MapCanvas, type Painter } from "../map";
import { viewPosition } from "../map/unit";
import { t } from "../text";
import { PointerTip } from "../widgets";
import { cloneAt, typeOf } from "./build/tools";
import { useHand } from "./build/use-hand";
import { type AtDesk, leaveTown } from "./desk";
import { buildingName, levelName } from "./names";
import {
  drawBars,
  drawBuildingLimit,
  drawHovered,
  drawInspection,
  drawReserved,
  drawThreats,
  drawTroubles,
  drawWalk,
} from "./scene/marks";
import { type Reading, useReading } from "./scene/overlays";
import { indexOf } from "./scene/tiles";
import { useTown } from "./scene/use-town";
import { drawWash, meadowWash } from "./scene/washes";

interface CityMapProps extends AtDesk {
  readonly colour: string;
  readonly inspection: city.Inspection | undefined;
  readonly walker: city.WalkerDetails | undefined;
}

export function CityMap(props: CityMapProps): JSX.Element {
  const { rules, snapshot, desk, inspection, walker } = props;
  const { map } = snapshot;
  const tool = desk.tool.value;
  const hovered = desk.hovered.value;
  const type = typeOf(rules, tool);
  const { prospect, onDrag } = useHand(props);
  const reading = useReading(props);
  const town = useTown(props, reading);
  const meadow = useMemo(() => (type?.on_meadow ? meadowWash(map) : undefined), [type]);
  const { focus, reserved } = snapshot.governor;
  const reservedCells = useMemo(() => reserved.flatMap(cellsOf), [reserved]);
  const beneath = hovered && town.buildingAt(hovered);

  function click(cell: Cell, event: MouseEvent): void {
    const serial = town.walkerAt(desk.camera.pointAt(viewPosition(event)));
    if (tool === "clone") {
      cloneAt(props, cell);
    } else if (serial === undefined) {
      desk.inspect(cell);
    } else {
      desk.follow(serial);
    }
  }

  function under(painter: Painter): void {
    for (const wash of [meadow, reading?.wash, town.plan]) {
      drawWash(painter, wash);
    }
    if (focus !== null) {
      drawReserved(painter, reservedCells);
    }
    if (tool !== undefined) {
      drawBuildingLimit(painter, map);
    }
    if (beneath && !prospect) {
      drawHovered(painter, beneath.footprint);
    }
  }

  function over(painter: Painter): void {
    if (inspection) {
      drawInspection(painter, inspection);
    }
    const figure = walker && town.placeOf(walker.serial, painter.now);
    if (figure) {
      drawWalk(painter, figure, walker.path);
    }
    if (reading?.tints) {
      drawBars(painter, snapshot, reading);
    } else {
      drawTroubles(painter, snapshot.buildings);
    }
    drawThreats(painter, props.threats);
    drawGuideSite(painter, props);
    prospect?.draw(painter);
  }

  return (
    <>
      <MapCanvas
        camera={desk.camera}
        scene={{ ...town.scene, under, over }}
        label={t("streets-map")}
        cursor={tool === "clone" ? "copy" : tool === undefined ? undefined : "crosshair"}
        onHover={(cell) => {
          desk.hovered.value = cell;
        }}
        onClick={click}
        onRightClick={tool === undefined ? desk.closePanel : () => desk.take(undefined)}
        onDrag={onDrag}
        seenAt={onDrag ? undefined : town.seenAt}
        onZoomPast={(way) => way < 0 && props.screen.town && leaveTown()}
      />
      {prospect && <PointerTip>{prospect.tip}</PointerTip>}
      {!prospect && hovered && reading?.tints && (
        <ReadingTip {...props} reading={reading} cell={hovered} building={beneath} />
      )}
    </>
  );
}

interface ReadingTipProps extends AtDesk {
  readonly reading: Reading;
  readonly cell: Cell;
  readonly building: city.BuildingView | undefined;
}

function ReadingTip(props: ReadingTipProps): JSX.Element | null {
  const { rules, snapshot, reading, cell, building } = props;
  const text = reading.textAt(indexOf(snapshot.map, cell));
  if (!text) {
    return null;
  }
  return (
    <PointerTip>
      {building && (
        <h4>
          {building.level === null
            ? buildingName(rules, building.type)
            : levelName(rules, building.level)}
        </h4>
      )}
      {text}
    </PointerTip>
  );
}
