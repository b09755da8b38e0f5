import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { openDialogs } from "./hotkeys";

const BEAT_MS = 100;
/** After a stall, the game does not race to make up the time. */
const LONGEST_BEAT_MS = 250;

export interface Pace {
  /** Steps a second, slowest first. */
  readonly speeds: readonly number[];
  /** An index into `speeds`. */
  readonly speed: Signal<number>;
  readonly paused: Signal<boolean>;
}

interface PaceOptions {
  readonly speeds: readonly number[];
  readonly speed?: number;
  readonly paused?: boolean;
  /** Holds time still without pausing, as at a year's end. */
  readonly held?: boolean;
  /** Lets some steps pass. An answer of false pauses the game. */
  advance(steps: number): Promise<boolean>;
}

/** Lets time pass by one request at a time, at most ten times a second. */
export function usePace(options: PaceOptions): Pace {
  const speed = useSignal(options.speed ?? 0);
  const paused = useSignal(options.paused ?? false);
  const latest = useRef(options);
  latest.current = options;

  useEffect(() => {
    let mounted = true;
    async function run(): Promise<void> {
      let owed = 0;
      let elapsed = BEAT_MS;
      while (mounted) {
        const start = performance.now();
        const beat = new Promise((resolve) => setTimeout(resolve, BEAT_MS));
        const { speeds, held, advance } = latest.current;
        if (!held && !paused.peek() && openDialogs.peek() === 0 && !document.hidden) {
          owed += ((speeds[speed.peek()] ?? 0) * elapsed) / 1000;
          const steps = Math.floor(owed);
          owed -= steps;
          if (steps > 0 && !(await advance(steps))) {
            paused.value = true;
          }
        }
        await beat;
        elapsed = Math.min(performance.now() - start, LONGEST_BEAT_MS);
      }
    }
    run();
    return () => {
      mounted = false;
    };
  }, [speed, paused]);

  return { speeds: options.speeds, speed, paused };
}
