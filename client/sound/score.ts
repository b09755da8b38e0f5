// What each sound is made of. All that has a tune is in D, on the five notes of a lyre.
import type { Bed, Note } from "./synth";

const D3 = 146.8;
const F3 = 174.6;
const A3 = 220;
const D4 = 293.7;
const F4 = 349.2;
const G4 = 392;
const A4 = 440;
const C5 = 523.3;
const D5 = 587.3;

function pluck(pitch: number, at = 0, level = 0.12): Note[] {
  return [
    { wave: "triangle", pitch, at, length: 1.8, level },
    { wave: "sine", pitch: 2 * pitch, at, length: 0.7, level: level / 3 },
  ];
}

function horn(pitch: number, at: number, length: number): Note[] {
  return [{ wave: "horn", pitch, at, rise: 0.06, length, level: 0.13 }];
}

function knock(pitch: number, at = 0, level = 0.18): Note[] {
  return [
    { wave: "triangle", pitch, to: 0.7 * pitch, at, length: 0.14, level },
    { wave: "noise", pitch: 4 * pitch, at, length: 0.05, level },
  ];
}

function drum(at = 0, level = 0.26): Note[] {
  return [
    { wave: "sine", pitch: 130, to: 55, at, length: 0.7, level },
    { wave: "noise", pitch: 300, at, length: 0.2, level },
  ];
}

/** Metal rings in partials that are no multiples of each other. */
function clang(at = 0): Note[] {
  return [
    { wave: "noise", pitch: 3000, at, length: 0.06, level: 0.12 },
    { wave: "sine", pitch: 1180, at, length: 0.3, level: 0.04 },
    { wave: "sine", pitch: 1830, at, length: 0.2, level: 0.025 },
  ];
}

function chirp(pitch: number, at: number): Note[] {
  return [{ wave: "sine", pitch, to: 1.35 * pitch, at, rise: 0.02, length: 0.16, level: 0.015 }];
}

export const CUES = {
  click: knock(520, 0, 0.07),
  refusal: [...knock(190, 0, 0.14), ...knock(150, 0.11, 0.14)],
  build: [...knock(260), ...knock(330, 0.12)],
  demolish: [{ wave: "noise", pitch: 700, to: 180, rise: 0.03, length: 0.8, level: 0.6 }],
  march: [0, 0.14].map((at) => ({ wave: "noise", pitch: 350, at, length: 0.14, level: 0.5 })),
  turn: drum(0, 0.18),
  founding: [...pluck(D4), ...pluck(A4, 0.12), ...pluck(D5, 0.24)],
  tidings: [...pluck(A4, 0, 0.09), ...pluck(D5, 0.14, 0.09)],
  alarm: [...horn(A3, 0, 0.8), ...horn(F3, 0.3, 1.5)],
  charge: [...horn(D3, 0, 0.6), ...horn(A3, 0.2, 0.6), ...horn(D4, 0.4, 1.8), ...drum(0.4, 0.15)],
  clash: [...clang(), ...clang(0.13)],
  arrow: [{ wave: "noise", pitch: 2600, to: 1100, rise: 0.04, length: 0.25, level: 0.13 }],
  stone: drum(0.1, 0.2),
  scald: [{ wave: "noise", pitch: 4200, to: 2400, rise: 0.05, length: 0.9, level: 0.12 }],
  breach: [...drum(), { wave: "noise", pitch: 420, to: 90, rise: 0.05, length: 1.8, level: 0.6 }],
  victory: [
    ...horn(D4, 0, 0.5),
    ...horn(D4, 0.2, 0.5),
    ...horn(A4, 0.4, 2.6),
    ...horn(D4, 0.4, 2.6),
  ],
  defeat: [...horn(A3, 0, 1.2), ...horn(F3, 0.5, 1.2), ...horn(D3, 1, 3), ...drum(1, 0.15)],
} satisfies Record<string, readonly Note[]>;

export type Cue = keyof typeof CUES;

export interface Ambience {
  readonly beds: readonly Bed[];
  /** One of these is heard now and then. */
  readonly touches: readonly (readonly Note[])[];
}

function lyre(...pitches: number[]): Note[] {
  return pitches.flatMap((pitch, index) => pluck(pitch, 0.55 * index, 0.022));
}

export const AMBIENCES = {
  /** Wind, and a lyre far off. */
  world: {
    beds: [
      { pitch: 260, level: 0.07, period: 13 },
      { pitch: 620, level: 0.02, period: 7.7 },
    ],
    touches: [lyre(D4, A4, G4), lyre(F4, G4, A4, D4), lyre(A4, C5, D5), lyre(G4, F4, D4)],
  },
  /** A murmur, with birds and somebody's mallet. */
  streets: {
    beds: [
      { pitch: 380, level: 0.045, period: 4.3 },
      { pitch: 800, level: 0.015, period: 2.9 },
    ],
    touches: [
      [...chirp(2600, 0), ...chirp(2900, 0.18), ...chirp(2600, 0.36)],
      [...chirp(3200, 0), ...chirp(2400, 0.25)],
      [0, 0.4, 0.8].flatMap((at) => knock(420, at, 0.02)),
      lyre(A4, G4, A4),
    ],
  },
  /** A low wind, and drums in the camp. */
  siege: {
    beds: [{ pitch: 170, level: 0.11, period: 9 }],
    touches: [
      [0, 0.8].flatMap((at) => drum(at, 0.05)),
      [0, 0.4, 0.8, 1.6].flatMap((at) => drum(at, 0.04)),
    ],
  },
} satisfies Record<string, Ambience>;
