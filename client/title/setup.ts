import { attempt } from "../connection";
import type { game } from "../generated/protocol";

/** The scenario of open play, in a city or a siege. */
export const SANDBOX = "sandbox";

/** For a mission or the guide, which fall out the same way for everyone. */
export const COMMON_SEED = 1;

/** Short enough to pass on by word of mouth. */
const LARGEST_RANDOM_SEED = 999_999;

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

export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * LARGEST_RANDOM_SEED);
}

export function startGame(options: Options, seed: number): Promise<boolean> {
  return attempt({ type: "new_game", setup: { ...options, seed } });
}
