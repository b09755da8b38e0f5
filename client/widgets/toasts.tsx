import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sound } from "../sound/mixer";

export type Tone = "plain" | "good" | "bad";

interface Toast {
  readonly text: string;
  readonly tone: Tone;
}

const MOST_SHOWN = 3;
const LEAST_MS = 3000;
const READING_MS_A_LETTER = 50;

const toasts = signal<readonly Toast[]>([]);

/** Shows a line for long enough to read it. */
export function toast(text: string, tone: Tone = "plain"): void {
  if (tone === "bad") {
    sound("refusal");
  }
  const added = { text, tone };
  const others = toasts.peek().filter((other) => other.text !== text);
  toasts.value = [...others, added].slice(-MOST_SHOWN);
  setTimeout(
    () => {
      toasts.value = toasts.peek().filter((other) => other !== added);
    },
    LEAST_MS + text.length * READING_MS_A_LETTER,
  );
}

export function ToastLayer(): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Showing it anew lifts it above any dialog that has opened since.
    layer.current?.togglePopover(false);
    layer.current?.togglePopover(true);
  });
  return (
    <div ref={layer} class="toasts" popover="manual">
      {toasts.value.map(({ text, tone }) => (
        <p key={text} class={`toast toast-${tone}`} role={tone === "bad" ? "alert" : "status"}>
          {text}
        </p>
      ))}
    </div>
  );
}
