import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Cue, topDialog } from "./cue";

const LOOK_EVERY_MS = 80;
/** A target in this share of the window, from the top, has its arrow below it. */
const TOP_SHARE = 0.25;
const ARROW = "M7 1h10v11h6L12 25 1 12h6z";

interface Aim {
  readonly box: { left: number; top: number; width: number; height: number };
  readonly inDialog: boolean;
}

function aimOf({ locate }: Cue): Aim | undefined {
  const found = locate?.();
  if (!found) {
    return undefined;
  }
  const { left, top, width, height } = found;
  return { box: { left, top, width, height }, inDialog: topDialog() !== undefined };
}

/** A frame round what the cue speaks of, and an arrow at it. Clicks pass through both. */
export function Pointer({ cue }: { readonly cue: Cue }): JSX.Element | null {
  const [aim, setAim] = useState<Aim>();
  const latest = useRef(cue);
  latest.current = cue;

  function look(): void {
    const next = aimOf(latest.current);
    setAim((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
  }
  useLayoutEffect(look, [cue.text]);
  useEffect(() => {
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);

  // A popover is drawn above a dialog only if it was shown later, so each dialog gets a new one.
  return aim ? <Frame key={aim.inDialog} aim={aim} text={cue.text} /> : null;
}

function Frame({ aim, text }: { readonly aim: Aim; readonly text: string }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.showPopover(), []);
  const side = aim.box.top < innerHeight * TOP_SHARE ? "below" : "above";
  return (
    <div ref={frame} class={`guide-pointer ${side}`} popover="manual" style={aim.box}>
      <div class="guide-arrow">
        {/* The guide's own panel is dimmed behind a dialog. */}
        {aim.inDialog && <p>{text}</p>}
        <svg viewBox="0 0 24 26" aria-hidden="true">
          <path d={ARROW} />
        </svg>
      </div>
    </div>
  );
}
