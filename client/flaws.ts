import { signal } from "@preact/signals";

export interface Flaw {
  readonly kind: "no_text" | "bad_text" | "no_sprite" | "bad_sprite";
  /** The message or sprite at fault. */
  readonly name: string;
}

/** The last flaw found in the text or the art, for the page to show. Play goes on despite it. */
export const latestFlaw = signal<Flaw | undefined>(undefined);

const told = new Set<string>();

/** Tells of each flaw once. */
export function noteFlaw(kind: Flaw["kind"], name: string): void {
  const line = `${kind}: ${name}`;
  if (!told.has(line)) {
    told.add(line);
    console.warn(line);
    // A flaw is found in the middle of drawing, which is no time to draw something else.
    queueMicrotask(() => {
      latestFlaw.value = { kind, name };
    });
  }
}
