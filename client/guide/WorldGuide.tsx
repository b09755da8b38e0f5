import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { techName } from "../empire/names";
import { cityAt, unitsAwaitingOrders } from "../empire/places";
import { type Tile, tilePoint } from "../empire/scene";
import type { AtTable, Table } from "../empire/seat";
import type { game } from "../generated/protocol";
import { CELL_HEIGHT, CELL_WIDTH } from "../map/geometry";
import { mapUnit } from "../map/unit";
import { t } from "../text";
import { type Cue, pointing, press, topDialog } from "./cue";
import { GuidePanel } from "./GuidePanel";

interface WorldCue extends Cue {
  readonly tile?: Tile;
}

export function WorldGuide({ table, card }: AtTable & { card: game.GuideCard }): JSX.Element {
  const cue = cueInWorld(table, card);
  const tile = cue?.tile;
  useEffect(() => tile && table.seat.camera.reveal(tilePoint(tile)), [tile?.x, tile?.y]);
  return <GuidePanel card={card} cue={cue} />;
}

function cueInWorld(table: Table, card: game.GuideCard): WorldCue | undefined {
  const { snapshot, seat } = table;
  if (snapshot.captured !== null) {
    return press(t("capture-keep"));
  }
  if (card.waits_for_turn) {
    return press(t("turn-end"));
  }
  if (card.venue !== "world") {
    const city = card.venue === "prize" ? card.prize : card.home;
    return opening(table, city) ?? press(t("town-enter"));
  }
  switch (card.task) {
    case "found_city":
      return selecting(table, card) ?? press(t("order-found_city"));
    case "choose_item":
      return opening(table, card.home) ?? pointing(t("guide-choose-item"), t("unit-warrior"));
    case "choose_tech":
      return choosingTech(table);
    case "order_units":
      return selecting(table, card) ?? ordering();
    case "read_claims":
      return closing(table) ?? { ...press(t("claims")), seen: seat.cultureShown.value };
    case "march":
    case "storm":
      return attacking(table, card);
    default:
      return undefined;
  }
}

function onTile({ seat: { camera } }: Table, tile: Tile, text: string): WorldCue {
  function locate(): DOMRect | undefined {
    const canvas = document.querySelector(".map-canvas")?.getBoundingClientRect();
    if (!canvas || topDialog() || !camera.shows(tilePoint(tile))) {
      return undefined;
    }
    const unit = mapUnit();
    const { x, y } = camera.positionOf(tilePoint(tile));
    const scale = camera.view.peek().zoom * unit;
    const width = 0.75 * CELL_WIDTH * scale;
    const height = CELL_HEIGHT * scale;
    return new DOMRect(
      canvas.x + x * unit - width / 2,
      canvas.y + y * unit - height / 2,
      width,
      height,
    );
  }
  return { text, tile, locate };
}

// Each of the next three gives no cue once its part is done.

function opening(table: Table, id: number | null): WorldCue | undefined {
  const city = table.snapshot.cities.find((each) => each.id === id);
  if (!city || table.seat.city.value === id) {
    return undefined;
  }
  return onTile(table, city.at, t("guide-open-city", { city: city.name }));
}

function closing({ seat }: Table): Cue | undefined {
  return seat.city.value === undefined ? undefined : pointing(t("guide-close-city"), t("close"));
}

function selecting(table: Table, { units }: game.GuideCard): WorldCue | undefined {
  const { snapshot, seat } = table;
  const unit = snapshot.units.find(({ id }) => id === units[0]);
  if (!unit || units.includes(seat.unit.value ?? -1)) {
    return undefined;
  }
  // A click on a city opens it, and does not pick those inside.
  if (cityAt(snapshot, unit.at)) {
    return press(t("duty-units", { count: unitsAwaitingOrders(snapshot).length }));
  }
  return (
    closing(table) ??
    onTile(table, unit.at, t(units.length > 1 ? "guide-select-army" : "guide-select-unit"))
  );
}

function choosingTech({ rules, snapshot, seat }: Table): Cue {
  if (seat.report.value !== "research") {
    return press(t("duty-research"));
  }
  const choices = snapshot.realm.choices.map(({ tech }) => techName(rules, tech));
  return pointing(t("guide-choose-tech"), ...choices);
}

/** Only a worker can be automated. */
function ordering(): Cue {
  const name = t("order-auto_work");
  return pointing(t("guide-give-order", { name }), name, t("order-fortify"), t("order-skip"));
}

function attacking(table: Table, card: game.GuideCard): WorldCue | undefined {
  const { snapshot, seat } = table;
  const prize = snapshot.cities.find(({ id }) => id === card.prize);
  const plan = seat.venture.value;
  if (plan && plan.command.type === "attack" && plan.command.units.length < card.units.length) {
    return pointing(t("guide-too-few"), t("cancel"));
  }
  if (plan) {
    return pointing(t("guide-read-odds"), t("assault-begin"), t("war-declare-and-attack"));
  }
  const selection = selecting(table, card);
  if (selection || !prize) {
    return selection;
  }
  if (!seat.stacked.value) {
    return press(t("squad-stack"));
  }
  return onTile(table, prize.at, t("guide-right-click", { city: prize.name }));
}
