import { signal } from "@preact/signals";
import { askCity, send, showRefusal, useAnswer } from "../../connection";
import type { base, city, server } from "../../generated/protocol";

/** A blueprint whose text the engine has read, so that it can be held and stamped. */
export interface Blueprint extends server.SavedBlueprint {
  readonly view: city.BlueprintView;
}

/** The player's own, as the program last gave them. */
export const saved = signal<readonly server.SavedBlueprint[]>([]);

async function askShelf(request: server.Request["body"]): Promise<boolean> {
  const { blueprints, refusal } = await send(request);
  saved.value = blueprints ?? saved.peek();
  if (refusal) {
    showRefusal(refusal);
  }
  return !refusal;
}

export function listBlueprints(): Promise<boolean> {
  return askShelf({ type: "list_blueprints" });
}

export function saveBlueprint(blueprint: server.SavedBlueprint): Promise<boolean> {
  return askShelf({ type: "save_blueprint", blueprint });
}

export function removeBlueprint(name: string): Promise<boolean> {
  return askShelf({ type: "remove_blueprint", name });
}

interface Reading {
  readonly view?: city.BlueprintView;
  readonly refusal?: base.Message;
}

/** What a text holds under this game's rules, or what is wrong with it. */
export function useBlueprint(text: string): Reading {
  const asked = useAnswer(askCity, { type: "blueprint_query", text } as const);
  const view = asked?.answer?.type === "blueprint_view" ? asked.answer : undefined;
  return { view, refusal: asked?.refusal };
}

/** The types in a blueprint that this town may not build yet. */
export function withheldIn(view: city.BlueprintView, { withheld }: city.Snapshot): number[] {
  return withheld.filter((barred) => view.pieces.some(({ type }) => type === barred));
}
