// Which sounds an order, or a change of the screen, calls for.
import type { city, empire, game, siege } from "../generated/protocol";
import type { Cue } from "./score";

const EMPIRE_ORDERS: Partial<Record<empire.Command["type"], Cue>> = {
  move: "march",
  attack: "clash",
  bombard: "stone",
  found_city: "founding",
  work: "build",
  pillage: "demolish",
  declare_war: "charge",
  end_turn: "turn",
};

const BUILDING_ORDERS: Partial<Record<(city.Command | siege.Command)["type"], Cue>> = {
  build: "build",
  stamp: "build",
  clear_land: "demolish",
  demolish: "demolish",
  place_troops: "march",
  auto_place: "march",
};

const MISSILES: Readonly<Record<siege.Effect, Cue>> = {
  arrow: "arrow",
  bolt: "arrow",
  stone: "stone",
  oil: "scald",
  pit: "demolish",
};

export function cueOfOrder(request: game.Request): Cue | undefined {
  if (request.type === "empire_order") {
    return EMPIRE_ORDERS[request.command.type];
  }
  return "command" in request ? BUILDING_ORDERS[request.command.type] : undefined;
}

/** What is heard as one picture of a game gives way to the next. A change of view is silent. */
export function cuesBetween(before: game.Screen, after: game.Screen): Cue[] {
  if (before.type === "world_screen" && after.type === "world_screen") {
    const heard = before.snapshot.events.at(-1)?.number ?? -1;
    const sameSeat = before.snapshot.player === after.snapshot.player;
    return cuesOfNews(after.snapshot.events.filter(({ number }) => sameSeat && number > heard));
  }
  if (before.type === "streets_screen" && after.type === "streets_screen") {
    const heard = before.snapshot.events.at(-1)?.serial ?? -1;
    const sameTown = before.town?.city === after.town?.city;
    return cuesOfNews(after.snapshot.events.filter(({ serial }) => sameTown && serial > heard));
  }
  if (before.type === "siege_screen" && after.type === "siege_screen") {
    return cuesOfBattle(before.snapshot, after.snapshot);
  }
  return [];
}

/** Bad news drowns good. */
function cuesOfNews(events: readonly { readonly tone: city.Tone }[]): Cue[] {
  if (events.some(({ tone }) => tone === "bad")) {
    return ["alarm"];
  }
  return events.some(({ tone }) => tone === "good") ? ["tidings"] : [];
}

function cuesOfBattle(before: siege.Snapshot, after: siege.Snapshot): Cue[] {
  if (after.cycle <= before.cycle) {
    return [];
  }
  const fresh = after.events.filter(({ cycle }) => cycle > before.cycle);
  const cues = new Set(fresh.map(({ effect }) => MISSILES[effect]));
  if (before.cycle === 0) {
    cues.add("charge");
  }
  if (after.troops.some(({ deed, health }) => deed === "struck" && health > 0)) {
    cues.add("clash");
  }
  if (after.works.some((work, id) => work.blows_left === 0 && before.works[id]?.blows_left)) {
    cues.add("breach");
  }
  return [...cues];
}
