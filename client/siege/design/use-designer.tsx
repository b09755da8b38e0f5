import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { askSiege, orderSiege, useAnswer } from "../../connection";
import type { siege } from "../../generated/protocol";
import type { Cell, Drag, Painter } from "../../map";
import { language } from "../../settings/preferences";
import { say, t } from "../../text";
import { PointerTip } from "../../widgets";
import { moneyText } from "../names";
import type { Battle } from "../scene/battle";
import type { AtTable } from "../table";
import { Ghost } from "./ghost";
import {
  drawAims,
  drawChosen,
  drawCompass,
  drawKeepName,
  drawLeak,
  drawNotes,
  drawZone,
  notesOf,
  shadeFor,
} from "./marks";
import { batteryOf, commandFor, enginesIn, type Stroke, sideOf, worksAloft } from "./tools";

interface Designer {
  /** While a tool is in hand. */
  readonly onDrag?: (drag: Drag) => void;
  readonly tip?: JSX.Element;
  under(painter: Painter): void;
  over(painter: Painter): void;
}

/** The map's part in making a plan: the tool's drag and ghost, and the plan's marks. */
export function useDesigner(
  at: AtTable,
  battle: Battle,
  hovered: Cell | undefined,
  designing: boolean,
): Designer | undefined {
  const { snapshot, table } = at;
  const [dragged, setDragged] = useState<Stroke>();
  const tool = designing ? table.tool.value : undefined;
  const side = sideOf(table.page.value);

  const aimed = (from: Cell, to: Cell): Stroke =>
    tool && worksAloft(at, tool)
      ? { from: battle.seenOver(from), to: battle.seenOver(to) }
      : { from, to };
  const stroke = tool && (dragged ?? (hovered && aimed(hovered, hovered)));
  const command = stroke && commandFor(at, stroke);
  const query: siege.Query | undefined = command && { type: "preview_query", command };
  const asked = useAnswer(askSiege, query, snapshot);
  const ghost = useMemo(
    () =>
      asked?.answer?.type === "preview" && asked.query.type === "preview_query"
        ? new Ghost(at, battle, asked.query.command, asked.answer)
        : undefined,
    [asked],
  );
  const shade = useMemo(() => shadeFor(snapshot, side), [snapshot.zone, snapshot.camp, side]);
  const notes = useMemo(
    () => (designing && table.page.value !== "castle" ? notesOf(snapshot, side) : []),
    [snapshot.troops, table.page.value, designing, language.value],
  );
  if (!designing) {
    return undefined;
  }
  const battery = (stroke && batteryOf(at, stroke)) ?? table.battery.value;

  function onDrag({ from, to, phase }: Drag): void {
    const drawn = aimed(from, to);
    setDragged(phase === "move" ? drawn : undefined);
    if (phase !== "end") {
      return;
    }
    const order = commandFor(at, drawn);
    if (order) {
      orderSiege(order);
    } else {
      table.battery.value = batteryOf(at, drawn);
    }
  }

  function under(painter: Painter): void {
    if (tool && tool.type !== "aim") {
      painter.wash(shade, { soft: false });
    }
    drawZone(painter, snapshot);
    if (battery) {
      drawChosen(painter, enginesIn(at, battery));
    }
  }

  function over(painter: Painter): void {
    if (snapshot.enclosure && side === "defence") {
      drawLeak(painter, snapshot.enclosure);
    }
    if (side === "attack") {
      drawAims(painter, at);
    }
    drawCompass(painter, snapshot, side === "defence");
    if (at.screen.drill) {
      drawKeepName(painter, snapshot);
    }
    ghost?.draw(painter);
    drawNotes(painter, notes);
  }

  return { under, over, onDrag: tool && onDrag, tip: ghost && <PreviewTip {...ghost.preview} /> };
}

function PreviewTip({ refusal, obstacle, cost, count }: siege.Preview): JSX.Element {
  if (refusal) {
    return (
      <PointerTip>
        <span class={refusal.id === "siege-nothing-there" ? "faint" : "bad"}>{say(refusal)}</span>
      </PointerTip>
    );
  }
  return (
    <PointerTip>
      {cost > 0 && <strong>{moneyText(cost)}</strong>}
      {cost < 0 && <strong class="good">{t("siege-refund", { sum: moneyText(-cost) })}</strong>}
      <span class="faint"> {t("siege-count", { count })}</span>
      {obstacle && <div class="faint">{t("siege-passed-over", { why: say(obstacle) })}</div>}
    </PointerTip>
  );
}
