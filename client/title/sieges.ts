import { useEffect, useState } from "preact/hooks";
import { send } from "../connection";
import type { siege } from "../generated/protocol";
import { textOr } from "../text";
import { defaultsFor, randomSeed, startGame } from "./setup";

/** A scenario named `attack-…` or `defence-…` is one of a series. The others are free play. */
export function seriesOf(key: string): siege.Side | undefined {
  return (["attack", "defence"] as const).find((side) => key.startsWith(`${side}-`));
}

/** The two series, in the order that they are played. */
export function courseOf(keys: readonly string[]): string[] {
  return keys.filter(seriesOf).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}

/** A mod's scenario may have no name in this language, and goes by its key. */
export function siegeName(key: string): string {
  return textOr(`siege-scenario-${key}`, key);
}

/** Its paragraphs. */
export function siegeBriefing(key: string): string[] {
  return textOr(`siege-briefing-${key}`, "").split("\n").filter(Boolean);
}

export function startSiege(scenario: string): Promise<boolean> {
  return startGame({ ...defaultsFor("siege"), scenario }, randomSeed());
}

/** The scenario that follows one, if any does. */
export function useNextSiege(key: string | undefined): string | undefined {
  const [course, setCourse] = useState<readonly string[]>([]);
  useEffect(() => {
    if (key) {
      send({ type: "ask_rules" }).then(({ sieges }) => setCourse(courseOf(sieges ?? [])));
    }
  }, [key]);
  return key && course.includes(key) ? course[course.indexOf(key) + 1] : undefined;
}
