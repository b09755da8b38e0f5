import { attempt } from "../connection";
import type { city } from "../generated/protocol";
import { textOr } from "../text";
import { COMMON_SEED, defaultsFor, startGame } from "./setup";

/** The difficulty is an id of the city's rules. */
export function startMission(key: string, difficulty: number): Promise<boolean> {
  const options = { ...defaultsFor("city"), scenario: key, difficulty: difficulty + 1 };
  return startGame(options, COMMON_SEED);
}

/** Starts the open town again from its first day. */
export function restart(): Promise<boolean> {
  return attempt({ type: "restart_game" });
}

/** A mod or an imported map brings words of its own, which come before the client's. */
function worded(id: string, own = ""): string {
  return own || textOr(id, "");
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
