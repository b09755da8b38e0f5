import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { askCity, orderCity, showRefusal, useAnswer } from "../../connection";
import type { city } from "../../generated/protocol";
import { type Block, type Drag, type Painter, spanning } from "../../map";
import { say, t } from "../../text";
import { withheldIn } from "../blueprints/store";
import type { AtDesk } from "../desk";
import { moneyText } from "../names";
import { drawBlock, drawPreview, drawStamp } from "../scene/marks";
import { canTurn, commandFor, type Stroke, trialFor, typeOf } from "./tools";

const MOST_REASONS = 2;

/** What the tool in hand would do where it is held. */
interface Prospect {
  draw(painter: Painter): void;
  readonly tip: ComponentChildren;
}

interface Hand {
  readonly prospect: Prospect | undefined;
  /** None for a tool that is clicked with, or an empty hand. */
  readonly onDrag: ((drag: Drag) => void) | undefined;
}

/** Follows the tool in hand over the map, and uses it at the end of a drag. */
export function useHand(at: AtDesk): Hand {
  const { desk, snapshot } = at;
  const tool = desk.tool.value;
  const hovered = desk.hovered.value;
  const [dragged, setDragged] = useState<Stroke>();
  const stroke = dragged ?? (hovered && { from: hovered, to: hovered });
  const tried = useAnswer(askCity, stroke && trialFor(at, stroke), snapshot)?.answer;

  function onDrag({ from, to, phase }: Drag): void {
    setDragged(phase === "move" ? { from, to } : undefined);
    if (phase === "end") {
      wield(at, { from, to });
    }
  }

  function prospectOf(): Prospect | undefined {
    if (tried?.type === "preview") {
      return {
        draw: (painter) => drawPreview(painter, at.rules, tried, typeOf(at.rules, tool)),
        tip: <PreviewTip preview={tried} turns={canTurn(at.rules, tool)} />,
      };
    }
    if (tried?.type === "stamp_preview" && typeof tool === "object") {
      return {
        draw: (painter) => drawStamp(painter, at.rules, tried),
        tip: <StampTip {...at} preview={tried} view={tool.view} />,
      };
    }
    if (stroke && (tool === "copy" || tool === "reserve" || tool === "release")) {
      const block = spanning(stroke.from, stroke.to);
      return {
        draw: (painter) => drawBlock(painter, block),
        tip: <BlockTip hint={t(`streets-drag-${tool}`)} block={block} />,
      };
    }
    return undefined;
  }

  const drags = tool !== undefined && tool !== "clone";
  return { prospect: prospectOf(), onDrag: drags ? onDrag : undefined };
}

async function wield(at: AtDesk, stroke: Stroke): Promise<void> {
  const command = commandFor(at, stroke);
  if (command) {
    await orderCity(command);
    return;
  }
  const { answer, refusal } = await askCity({ type: "copy_query", ...stroke });
  if (answer?.type === "copied_blueprint") {
    at.desk.draft({ name: "", text: answer.text });
  } else if (refusal) {
    showRefusal(refusal);
  }
}

interface PreviewTipProps {
  readonly preview: city.Preview;
  readonly turns: boolean;
}

function PreviewTip({ preview, turns }: PreviewTipProps): JSX.Element {
  const { cost, refusal, caution, pieces } = preview;
  const single = pieces.every(({ width, height }) => width * height === 1);
  return (
    <>
      {refusal ? <div class="bad">{say(refusal)}</div> : <strong>{moneyText(cost)}</strong>}
      {!refusal && single && pieces.length > 1 && (
        <span class="faint"> {t("streets-tile-count", { count: pieces.length })}</span>
      )}
      {caution && <div class="streets-caution">{say(caution)}</div>}
      {turns && <div class="faint">{t("streets-turn-hint")}</div>}
    </>
  );
}

interface StampTipProps extends AtDesk {
  readonly preview: city.StampPreview;
  readonly view: city.BlueprintView;
}

function StampTip(props: StampTipProps): JSX.Element {
  const { cost, built, blocked } = props.preview;
  const barred = withheldIn(props.view, props.snapshot).length;
  const reasons = new Set(blocked.map(({ why }) => say(why)));
  return (
    <>
      {built.length > 0 && <strong>{moneyText(cost)}</strong>}
      {built.length + blocked.length === 0 && t("city-blueprint-nothing-to-build")}
      {blocked.length > 0 && (
        <div class="bad">
          <b>{t("shelf-blocked", { count: blocked.length })}</b>{" "}
          {[...reasons].slice(0, MOST_REASONS).join(" ")}
        </div>
      )}
      {barred > 0 && (
        <div class="streets-caution">{t("shelf-withheld-count", { count: barred })}</div>
      )}
      <div class="faint">{t("streets-turn-hint")}</div>
    </>
  );
}

function BlockTip({ hint, block }: { readonly hint: string; readonly block: Block }): JSX.Element {
  const { width, height } = block;
  return width * height === 1 ? (
    <span>{hint}</span>
  ) : (
    <strong>{t("streets-tiles", { width, height })}</strong>
  );
}
