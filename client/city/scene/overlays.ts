import { useMemo } from "preact/hooks";
import { askCity, useAnswer } from "../../connection";
import type { city } from "../../generated/protocol";
import type { Rgb } from "../../map/canvas";
import { signedText, t } from "../../text";
import { typeOf } from "../build/tools";
import type { AtDesk, Lens } from "../desk";
import { percentText } from "../names";
import { indexOf } from "./tiles";
import { type Wash, washOf } from "./washes";

/** It holds from this value up to the next step's. */
interface Step {
  readonly from: number;
  readonly name: string;
  readonly colour: Rgb;
  /** Left clear on the ground. */
  readonly bare?: boolean;
}

// Blue is good and red is bad, which can be told apart by those who confuse red and green.
const BLUE: Rgb = [40, 120, 240];
const SKY: Rgb = [110, 205, 240];
const WHITE: Rgb = [236, 240, 244];
const AMBER: Rgb = [250, 190, 50];
const RED: Rgb = [230, 44, 24];

const WATERS: readonly Step[] = [
  { from: 0, name: "dry", colour: RED, bare: true },
  { from: 1, name: "pipes", colour: WHITE },
  { from: 2, name: "well", colour: SKY },
  { from: 3, name: "fountain", colour: BLUE },
];
const APPEALS: readonly Step[] = [
  { from: -100, name: "foul", colour: RED },
  { from: -9, name: "poor", colour: AMBER },
  { from: 0, name: "plain", colour: WHITE, bare: true },
  { from: 1, name: "pleasant", colour: SKY },
  { from: 25, name: "splendid", colour: BLUE },
];
const RISKS: readonly Step[] = [
  { from: 0, name: "low", colour: SKY },
  { from: 34, name: "rising", colour: AMBER },
  { from: 67, name: "high", colour: RED },
];
const PROBLEMS: readonly Step[] = [
  { from: 50, name: "declining", colour: AMBER },
  { from: 100, name: "troubled", colour: RED },
];
const STOCKS: readonly Step[] = [
  { from: 0, name: "none", colour: RED },
  { from: 1, name: "little", colour: AMBER },
  { from: 34, name: "fair", colour: SKY },
  { from: 67, name: "plenty", colour: BLUE },
];

const SCALES: Readonly<Partial<Record<city.Overlay, readonly Step[]>>> = {
  water: WATERS,
  desirability: APPEALS,
  fire: RISKS,
  damage: RISKS,
  crime: RISKS,
  problems: PROBLEMS,
};

const WASH_OPACITY = 125;
const FADED = "rgb(150 146 138 / 0.72)";

/** An overlay's values, ready to be drawn. */
export interface Reading {
  readonly wash?: Wash;
  /** The tint of a building. An overlay that only guides the tool in hand has none. */
  readonly tints?: (building: city.BuildingView) => string | undefined;
  /** The bar over a building, where the overlay is of percentages. */
  barOf(building: city.BuildingView): { share: number; colour: string } | undefined;
  textAt(index: number): string | undefined;
}

export function keyOf(overlay: city.Overlay): { colour: Rgb; text: string }[] {
  return scaleOf(overlay).map(({ name, colour }) => ({ colour, text: t(`streets-scale-${name}`) }));
}

/** The chosen overlay or, with waterworks in hand, the water. It is read once a day. */
export function useReading({ rules, snapshot, desk }: AtDesk): Reading | undefined {
  const chosen = desk.lens.value;
  const held = typeOf(rules, desk.tool.value);
  const plumbing = held && (held.waterwork !== "none" || held.needs_pipes);
  const lens: Lens | undefined = chosen ?? (plumbing ? WATER : undefined);
  const day = Math.floor(snapshot.tick / rules.time.ticks_per_day);
  const query = lens && ({ type: "overlay_query", ...lens } as const);
  const measured = useAnswer(askCity, query, `${day} ${snapshot.money.treasury}`);
  return useMemo(() => {
    if (measured?.answer?.type !== "overlay_map") {
      return undefined;
    }
    const reading = readingOf(rules, snapshot.map, measured.query, measured.answer.values);
    return chosen ? reading : { ...reading, tints: undefined };
  }, [measured, chosen]);
}

const WATER: Lens = { overlay: "water", service: null };

function scaleOf(overlay: city.Overlay): readonly Step[] {
  return SCALES[overlay] ?? STOCKS;
}

function readingOf(
  rules: city.Rules,
  map: city.MapView,
  lens: Lens,
  values: readonly number[],
): Reading {
  const scale = scaleOf(lens.overlay);
  const onGround = scale === WATERS || scale === APPEALS;
  const measured = !onGround && scale !== PROBLEMS;
  const stepAt = (index: number) => scale.findLast(({ from }) => from <= (values[index] ?? -1));
  const washAt = (index: number) => {
    const step = stepAt(index);
    return step && !step.bare ? ([...step.colour, WASH_OPACITY] as const) : undefined;
  };
  return {
    wash: onGround ? washOf(map, washAt) : undefined,
    tints({ type, footprint, level }) {
      const step = stepAt(indexOf(map, footprint));
      if (provides(rules, rules.buildings[type], lens)) {
        return undefined;
      }
      return step && (!onGround || level !== null) ? `rgba(${step.colour},0.6)` : FADED;
    },
    barOf({ footprint }) {
      const index = indexOf(map, footprint);
      const step = measured ? stepAt(index) : undefined;
      return step && { share: (values[index] ?? 0) / 100, colour: `rgb(${step.colour})` };
    },
    textAt(index) {
      const step = stepAt(index);
      const value = values[index] ?? 0;
      const name = step && t(`streets-scale-${step.name}`);
      if (scale === APPEALS) {
        return `${name}: ${signedText(value)}`;
      }
      return name && measured ? `${name}: ${percentText(value)}` : name;
    },
  };
}

const DUTIES: Readonly<Partial<Record<city.Overlay, city.Duty>>> = {
  fire: "fire_watch",
  crime: "fire_watch",
  damage: "repairs",
  tax: "taxes",
  food: "selling",
};

/** The buildings that bring what an overlay measures keep their own colours. */
function provides(rules: city.Rules, type: city.BuildingType | undefined, lens: Lens): boolean {
  const { overlay, service } = lens;
  if (overlay === "water") {
    return type?.waterwork !== "none";
  }
  const patrol = type?.patrol;
  if (!patrol) {
    return false;
  }
  if (overlay === "service") {
    return patrol.service === service;
  }
  return patrol.duty === DUTIES[overlay] || rules.services[patrol.service ?? -1]?.meets === overlay;
}

export function riskColour(percent: number): string {
  return `rgb(${RISKS.findLast(({ from }) => from <= percent)?.colour ?? SKY})`;
}
