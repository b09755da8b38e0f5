import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { askCity, orderCity, useAnswer } from "../connection";
import type { city } from "../generated/protocol";
import { type Cell, type Drag, MapCanvas, type Painter } from "../map";
import { say, t } from "../text";
import { PointerTip } from "../widgets";
import { canTurn, cloneAt, commandFor, previewFor, type Stroke, typeOf } from "./build/tools";
import type { AtDesk } from "./desk";
import { buildingName, levelName, moneyText } from "./names";
import {
  drawBars,
  drawBuildingLimit,
  drawHovered,
  drawInspection,
  drawPreview,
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
  const [dragged, setDragged] = useState<Stroke>();

  const stroke = dragged ?? (hovered && { from: hovered, to: hovered });
  const previewed = useAnswer(askCity, stroke && previewFor(props, stroke), snapshot)?.answer;
  const preview = previewed?.type === "preview" ? previewed : undefined;
  const reading = useReading(props);
  const town = useTown(props, reading);
  const meadow = useMemo(() => (type?.on_meadow ? meadowWash(map) : undefined), [type]);
  const beneath = hovered && town.buildingAt(hovered);

  function drag({ from, to, phase }: Drag): void {
    setDragged(phase === "move" ? { from, to } : undefined);
    const plan = phase === "end" && previewFor(props, { from, to });
    if (plan) {
      orderCity(commandFor(plan));
    }
  }

  function click(cell: Cell, { offsetX: x, offsetY: y }: MouseEvent): void {
    const serial = town.walkerAt(desk.camera.pointAt({ x, y }));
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
    if (tool !== undefined) {
      drawBuildingLimit(painter, map);
    }
    if (beneath && !preview) {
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
    if (preview) {
      drawPreview(painter, rules, preview, type);
    }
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
        onDrag={tool === undefined || tool === "clone" ? undefined : drag}
      />
      {preview && <PreviewTip preview={preview} turns={canTurn(type)} />}
      {!preview && hovered && reading?.tints && (
        <ReadingTip {...props} reading={reading} cell={hovered} building={beneath} />
      )}
    </>
  );
}

interface PreviewTipProps {
  readonly preview: city.Preview;
  readonly turns: boolean;
}

function PreviewTip({ preview, turns }: PreviewTipProps): JSX.Element {
  const { cost, refusal, caution, pieces } = preview;
  const single = pieces.every(({ width, height }) => width * height === 1);
  return (
    <PointerTip>
      {refusal ? <div class="bad">{say(refusal)}</div> : <strong>{moneyText(cost)}</strong>}
      {!refusal && single && pieces.length > 1 && (
        <span class="faint"> {t("streets-tile-count", { count: pieces.length })}</span>
      )}
      {caution && <div class="streets-caution">{say(caution)}</div>}
      {turns && <div class="faint">{t("streets-turn-hint")}</div>}
    </PointerTip>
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
