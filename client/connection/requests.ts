import { signal } from "@preact/signals";
import type { base, city, empire, game, siege } from "../generated/protocol";
import { attempt, screen, send } from "./socket";

/** A query's answer, or why there is none. */
export type Asked<T> =
  | { readonly answer: T; readonly refusal?: undefined }
  | { readonly answer?: undefined; readonly refusal: base.Message };

/** The last order that the game accepted. */
export const carriedOut = signal<game.Request | undefined>(undefined);

async function play(request: game.Request): Promise<boolean> {
  const done = await attempt({ type: "play", request });
  if (done) {
    carriedOut.value = request;
  }
  return done;
}

// An order tells whether it was carried out. Its refusal has been shown to the player.

export function orderEmpire(command: empire.Command): Promise<boolean> {
  return play({ type: "empire_order", command });
}

/** To the city whose streets are in focus. */
export function orderCity(command: city.Command): Promise<boolean> {
  const shown = screen.peek();
  const town = shown?.type === "streets_screen" ? shown.town : null;
  return orderTown(town?.city ?? null, command);
}

/** To a campaign's city, wherever the focus is. */
export function orderTown(city: number | null, command: city.Command): Promise<boolean> {
  return play({ type: "city_order", city, command });
}

export function grantGold(city: number, gold: number): Promise<boolean> {
  return play({ type: "grant_gold", city, gold });
}

export function orderSiege(command: siege.Command): Promise<boolean> {
  return play({ type: "siege_order", command });
}

export function undo(): Promise<boolean> {
  return play({ type: "undo" });
}

export function lookAtWorld(): Promise<boolean> {
  return play({ type: "look_at_world" });
}

export function lookAtStreets(city: number): Promise<boolean> {
  return play({ type: "look_at_streets", city });
}

export function lookAtSiege(siege: number): Promise<boolean> {
  return play({ type: "look_at_siege", siege });
}

/** Puts the defences of the streets in focus on the siege's board. */
export function lookAtDefences(): Promise<boolean> {
  return play({ type: "look_at_defences" });
}

export function lookAtAssault(attack: empire.Attack): Promise<boolean> {
  return play({ type: "look_at_assault", attack });
}

export function lookAtRival(site: base.Point): Promise<boolean> {
  return play({ type: "look_at_rival", site });
}

export function orderAssault(order: game.AssaultOrder): Promise<boolean> {
  return play({ ...order, type: "assault_order" });
}

export function lookAtBestAttack(): Promise<boolean> {
  return play({ type: "look_at_best_attack" });
}

/** Leaves a replay, or else the defences. */
export function lookBack(): Promise<boolean> {
  return play({ type: "look_back" });
}

export function startSearch(order: siege.SearchOrder): Promise<boolean> {
  return play({ type: "start_search", order });
}

export function stepSearch(): Promise<boolean> {
  return play({ type: "step_search" });
}

export function endSearch(): Promise<boolean> {
  return play({ type: "end_search" });
}

async function ask<T>(request: game.Request): Promise<Asked<T>> {
  const { refusal, answer } = await send({ type: "play", request });
  return refusal ? { refusal } : { answer: (answer as unknown as { answer: T }).answer };
}

export function askEmpire(query: empire.Query): Promise<Asked<empire.Answer>> {
  return ask({ type: "empire_query", query });
}

export function askCity(query: city.Query): Promise<Asked<city.Answer>> {
  return ask({ type: "city_query", query });
}

export function askSiege(query: siege.Query): Promise<Asked<siege.Answer>> {
  return ask({ type: "siege_query", query });
}

export async function askAssault(order: game.AssaultOrder): Promise<Asked<game.AssaultEstimate>> {
  const { refusal, answer } = await send({
    type: "play",
    request: { type: "assault_query", order },
  });
  return refusal ? { refusal } : { answer: answer as game.AssaultEstimate };
}
