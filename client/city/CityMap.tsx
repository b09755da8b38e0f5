import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { askCity, orderCity, useAnswer } from "../connection";
import type { city } from "../generated/protocol";
import { type Camera, type Cell, type Drag, MapCanvas, type Painter } from "../map";
import { say, t } from "../text";
import { PointerTip } from "../widgets";
import { moneyText } from "./names";
import { lookOf } from "./scene/looks";
import {
  drawBuildingLimit,
  drawInspection,
  drawPreview,
  drawSelection,
  drawTroubles,
} from "./scene/marks";
import { drawBars, meadowWash, washOf } from "./scene/overlays";
import { useTown } from "./scene/use-town";
import { aimed, commandFor, previewFor, type Stroke, type Tool, typeOf } from "./tools";

interface CityMapProps {
  readonly rules: city.Rules;
  readonly snapshot: city.Snapshot;
  readonly camera: Camera;
  readonly colour: string;
  readonly tool: Tool | undefined;
  readonly overlay: city.Overlay | undefined;
  readonly inspection: city.Inspection | undefined;
  onInspect(cell: Cell): void;
  /** The right button puts down whatever is in hand. */
  onDismiss(): void;
}

export function CityMap(props: CityMapProps): JSX.Element {
  const { rules, snapshot, tool, inspection } = props;
  const { map } = snapshot;
  const [hovered, setHovered] = useState<Cell>();
  const [dragged, setDragged] = useState<Stroke>();
  const type = typeOf(rules, tool);

  const stroke = dragged ?? (hovered && { from: hovered, to: hovered });
  const query =
    tool !== undefined && stroke ? previewFor(tool, aimed(rules, tool, stroke)) : undefined;
  const previewed = useAnswer(askCity, query, snapshot)?.answer;
  const preview = previewed?.type === "preview" ? previewed : undefined;

  const overlay = props.overlay ?? overlayToBuildBy(type);
  const day = Math.floor(snapshot.tick / rules.time.ticks_per_day);
  const asked = overlay && ({ type: "overlay_query", overlay } as const);
  const measured = useAnswer(askCity, asked, `${day} ${snapshot.money.treasury}`)?.answer;
  const shown = measured?.type === "overlay_map" ? measured : undefined;
  const wash = useMemo(() => shown && washOf(map, shown), [shown]);
  const meadow = useMemo(() => (type?.on_meadow ? meadowWash(map) : undefined), [type]);

  function drag({ from, to, phase }: Drag): void {
    setDragged(phase === "move" ? { from, to } : undefined);
    if (phase === "end" && tool !== undefined) {
      orderCity(commandFor(tool, aimed(rules, tool, { from, to })));
    }
  }

  function under(painter: Painter): void {
    if (meadow) {
      painter.wash(meadow, { soft: false });
    }
    if (tool !== undefined) {
      drawBuildingLimit(painter, map);
    }
    if (inspection) {
      drawInspection(painter, inspection);
    }
  }

  function over(painter: Painter): void {
    if (wash) {
      painter.wash(wash, { soft: false });
    } else if (shown) {
      drawBars(painter, snapshot, shown);
    }
    if (inspection) {
      drawSelection(painter, inspection.footprint);
    }
    drawTroubles(painter, snapshot.buildings);
    if (preview) {
      drawPreview(painter, preview, type && lookOf(rules, type), tool === "clear");
    }
  }

  return (
    <>
      <MapCanvas
        camera={props.camera}
        scene={{ ...useTown(rules, snapshot, props.colour), under, over }}
        label={t("streets-map")}
        cursor={tool === undefined ? undefined : "crosshair"}
        onHover={setHovered}
        onClick={props.onInspect}
        onRightClick={props.onDismiss}
        onDrag={tool === undefined ? undefined : drag}
      />
      {preview && <PreviewTip preview={preview} />}
    </>
  );
}

function overlayToBuildBy(type: city.BuildingType | undefined): city.Overlay | undefined {
  return type && type.waterwork !== "none" ? "water" : undefined;
}

function PreviewTip({ preview }: { readonly preview: city.Preview }): JSX.Element {
  const { cost, refusal, caution } = preview;
  return (
    <PointerTip>
      {refusal ? <div class="bad">{say(refusal)}</div> : <strong>{moneyText(cost)}</strong>}
      {caution && <div class="streets-caution">{say(caution)}</div>}
    </PointerTip>
  );
}
