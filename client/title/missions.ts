import { attempt } from "../connection";
import type { city, game } from "../generated/protocol";
import { hasText, t } from "../text";

export type Options = Omit<game.Setup, "seed">;

/** Every choice left to the rules. */
export function defaultsFor(mode: game.Mode): Options {
  return {
    mode,
    size: null,
    players: null,
    humans: null,
    difficulty: null,
    scenario: null,
    land: null,
    civilization: null,
    climate: null,
    funds: null,
    invasions: null,
  };
}

/** The difficulty is an id of the city's rules. */
export function startMission(key: string, difficulty: number): Promise<boolean> {
  const setup = { ...defaultsFor("city"), scenario: key, difficulty: difficulty + 1, seed: 1 };
  return attempt({ type: "new_game", setup });
}

/** Starts the open town again from its first day. */
export function restart(): Promise<boolean> {
  return attempt({ type: "restart_game" });
}

/** A mod or an imported map brings words of its own, which come before the client's. */
function worded(id: string, own = ""): string {
  return own || (hasText(id) ? t(id) : "");
}

export function missionName(key: string, own = ""): string {
  return worded(`mission-${key}`, own) || key;
}

/** One line on what the mission is about. */
export function themeOf(key: string): string {
  return worded(`mission-theme-${key}`);
}

/** Its paragraphs. */
export function briefingOf(key: string, own = ""): string[] {
  return worded(`mission-briefing-${key}`, own)
    .split(/\n\s*\n/)
    .filter(Boolean);
}

export function victoryOf(key: string): string {
  return worded(`mission-victory-${key}`);
}

export function lessonTitle({ key }: city.LessonView): string {
  return worded(`lesson-title-${key}`);
}

export function lessonText({ key, text }: city.LessonView): string {
  return worded(`lesson-${key}`, text);
}
