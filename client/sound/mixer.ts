import { computed, effect, signal } from "@preact/signals";
import { muted, volumes } from "../settings/preferences";
import { type Ambience, CUES, type Cue } from "./score";
import { lay, type Note, strike } from "./synth";

/** A cue is not repeated within this share of its length, however much is going on. */
const REST = 0.6;
/** How far a cue may be out of tune, either way. */
const WOBBLE = 0.03;
const FADE_SECONDS = 1.2;
const TOUCH_MS = 4000;
const TOUCH_CHANCE = 0.45;

interface Mixer {
  readonly context: AudioContext;
  readonly effects: GainNode;
  readonly ambience: GainNode;
}

const mixer = signal<Mixer | undefined>(undefined);
const hidden = signal(document.hidden);
const restsUntil = new Map<Cue, number>();

/** The mixer, while there is anyone to hear it. */
const audible = computed(() => (muted.value || hidden.value ? undefined : mixer.value));

/** A browser lets a page make sound only once the player has touched it. */
export function wakeMixer(): void {
  if (mixer.peek() || !navigator.userActivation.hasBeenActive) {
    return;
  }
  const context = new AudioContext();
  const effects = new GainNode(context);
  const ambience = new GainNode(context);
  const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 0, ratio: 20 });
  effects.connect(limiter);
  ambience.connect(limiter).connect(context.destination);
  mixer.value = { context, effects, ambience };

  document.addEventListener("visibilitychange", () => {
    hidden.value = document.hidden;
  });
  effect(() => {
    effects.gain.value = gainOf(volumes.effects.value);
    ambience.gain.value = gainOf(volumes.ambience.value);
  });
  effect(() => {
    if (audible.value) {
      context.resume();
    } else {
      context.suspend();
    }
  });
}

/** The ear hears a slider as even when the gain goes by its square. */
function gainOf(percent: number): number {
  return ((volumes.master.value / 100) * (percent / 100)) ** 2;
}

export function sound(cue: Cue): void {
  const heard = audible.peek();
  const now = heard?.context.currentTime ?? 0;
  if (heard && now >= (restsUntil.get(cue) ?? 0)) {
    const notes: readonly Note[] = CUES[cue];
    const length = Math.max(...notes.map(({ at = 0, length }) => at + length));
    restsUntil.set(cue, now + REST * length);
    strike(heard.effects, notes, now, 1 + WOBBLE * (2 * Math.random() - 1));
  }
}

/** Fades an ambience in, and gives the function that fades it out. Call it in an effect. */
export function surround({ beds, touches }: Ambience): (() => void) | undefined {
  const heard = audible.value;
  if (!heard) {
    return undefined;
  }
  const { context } = heard;
  const fader = new GainNode(context, { gain: 0 });
  fader.connect(heard.ambience);
  fader.gain.setTargetAtTime(1, context.currentTime, FADE_SECONDS / 3);
  const sources = lay(fader, beds);
  const timer = setInterval(() => {
    const touch = touches[Math.floor(Math.random() * touches.length)];
    if (touch && Math.random() < TOUCH_CHANCE) {
      strike(fader, touch, context.currentTime);
    }
  }, TOUCH_MS);
  return () => {
    clearInterval(timer);
    fader.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 3);
    for (const source of sources) {
      source.stop(context.currentTime + 2 * FADE_SECONDS);
    }
  };
}
