import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const GAP = 8;
const POINTER_SIZE = 14;

interface Shown {
  readonly content: ComponentChildren;
  readonly anchor: Element;
}

const shown = signal<Shown | undefined>(undefined);
/** A last line for whichever tooltip is shown. */
export const tipFootnote = signal<string | undefined>(undefined);
const pointer = signal({ x: 0, y: 0 });
addEventListener("pointermove", ({ clientX, clientY }) => {
  pointer.value = { x: clientX, y: clientY };
});

type TipHandlers = Pick<
  JSX.DOMAttributes<HTMLElement>,
  "onPointerEnter" | "onPointerLeave" | "onFocus" | "onBlur"
>;

/** Spread the result on an element, to explain it on hover or keyboard focus. */
export function useTip(content: ComponentChildren): TipHandlers {
  const [anchor, setAnchor] = useState<Element>();
  useLayoutEffect(() => {
    if (!anchor || !content) {
      return;
    }
    const mine = { content, anchor };
    shown.value = mine;
    return () => {
      if (shown.peek() === mine) {
        shown.value = undefined;
      }
    };
  }, [anchor, content]);
  return {
    onPointerEnter: ({ currentTarget }) => setAnchor(currentTarget),
    onPointerLeave: () => setAnchor(undefined),
    onFocus: ({ currentTarget }) => {
      if (currentTarget.matches(":focus-visible:not(dialog *)")) {
        setAnchor(currentTarget);
      }
    },
    onBlur: () => setAnchor(undefined),
  };
}

interface TipProps {
  readonly tip: ComponentChildren;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function Tip({ tip, class: kind, children }: TipProps): JSX.Element {
  return (
    <span class={kind} {...useTip(tip)}>
      {children}
    </span>
  );
}

/** A tooltip that follows the pointer for as long as it is rendered: for things on the map. */
export function PointerTip({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const { x, y } = pointer.value;
  const around = new DOMRect(x, y, POINTER_SIZE, POINTER_SIZE);
  return (
    <Bubble around={around} aside>
      {children}
    </Bubble>
  );
}

export function TooltipLayer(): JSX.Element | null {
  if (!shown.value) {
    return null;
  }
  const { anchor, content } = shown.value;
  return (
    <Bubble around={anchor.getBoundingClientRect()}>
      {content}
      {tipFootnote.value && <p class="tip-note">{tipFootnote.value}</p>}
    </Bubble>
  );
}

interface BubbleProps {
  readonly around: DOMRect;
  /** To the right of its subject, rather than centred on it. */
  readonly aside?: boolean;
  readonly children: ComponentChildren;
}

function Bubble({ around, aside, children }: BubbleProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const bubble = box.current;
    if (!bubble) {
      return;
    }
    // A popover is drawn above even a modal dialog.
    bubble.togglePopover(true);
    const { offsetWidth: width, offsetHeight: height } = bubble;
    const wanted = aside ? around.right : around.left + (around.width - width) / 2;
    const left = Math.max(GAP, Math.min(wanted, innerWidth - width - GAP));
    const fitsBelow = around.bottom + height + 2 * GAP < innerHeight;
    const top = fitsBelow ? around.bottom + GAP : around.top - height - GAP;
    bubble.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
  });
  return (
    <div ref={box} class="tooltip" role="tooltip" popover="manual">
      {children}
    </div>
  );
}
