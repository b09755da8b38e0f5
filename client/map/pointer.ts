import type { Camera } from "./camera";
import { type Cell, type Point, sameCell } from "./geometry";
import type { Stage } from "./stage";
import { viewPosition } from "./unit";

export interface Drag {
  readonly from: Cell;
  readonly to: Cell;
  /** "move" comes on the press and at each new cell. Escape or the right button cancels. */
  readonly phase: "move" | "end" | "cancel";
}

export interface PointerHandlers {
  readonly onClick?: (cell: Cell, event: MouseEvent) => void;
  readonly onDoubleClick?: (cell: Cell, event: MouseEvent) => void;
  readonly onRightClick?: (cell: Cell, event: MouseEvent) => void;
  /** Called when the pointer comes over another cell, or leaves the board. */
  readonly onHover?: (cell: Cell | undefined) => void;
  /** The cell of whatever stands tall enough to hide the ground at a point. */
  readonly seenAt?: (point: Point) => Cell | undefined;
  /** While given, this takes the left button: it neither pans nor clicks. */
  readonly onDrag?: (drag: Drag) => void;
}

const LEFT = 0;
const RIGHT = 2;
/** A press that strays no further than this, in CSS pixels, is still a click. */
const CLICK_SLACK = 5;

type Gesture =
  | { readonly kind: "press" | "pan"; readonly last: Point }
  | { readonly kind: "tool"; readonly from: Cell; readonly to: Cell };

/** Turns the mouse, or a finger, into panning, clicks and drags over cells. */
export class Pointer {
  /** Where the pointer is on the canvas, while it is over it. */
  position: Point | undefined;
  private gesture: Gesture | undefined;
  private hovered: Cell | undefined;
  /** Where the last press came up, if it neither panned nor dragged. */
  private pressed: Cell | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly stage: Stage,
    private readonly camera: Camera,
    private readonly handlers: () => PointerHandlers,
    signal: AbortSignal,
  ) {
    const options = { signal };
    canvas.addEventListener("pointerdown", (event) => this.press(event), options);
    canvas.addEventListener("pointermove", (event) => this.move(event), options);
    canvas.addEventListener("pointerup", (event) => this.release(event), options);
    canvas.addEventListener("pointercancel", () => this.cancel(), options);
    canvas.addEventListener("pointerleave", () => this.leave(), options);
    canvas.addEventListener("click", (event) => this.click(event), options);
    canvas.addEventListener("dblclick", (event) => this.doubleClick(event), options);
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    addEventListener("keydown", (event) => this.escape(event), { signal, capture: true });
    // The map can move under a pointer that is still.
    const stopWatching = camera.view.subscribe(() => this.track());
    signal.addEventListener("abort", stopWatching);
  }

  private press(event: PointerEvent): void {
    if (!event.isPrimary) {
      return;
    }
    const position = this.locate(event);
    const { onDrag } = this.handlers();
    const cell = this.cellAt(position);
    // The keys' pointer is no device, and cannot be captured.
    if (event.isTrusted) {
      this.canvas.setPointerCapture(event.pointerId);
    }
    if (event.button === LEFT && onDrag && cell) {
      this.gesture = { kind: "tool", from: cell, to: cell };
      onDrag({ from: cell, to: cell, phase: "move" });
    } else {
      this.gesture = { kind: "press", last: position };
    }
  }

  private move(event: PointerEvent): void {
    if (!event.isPrimary) {
      return;
    }
    const position = this.locate(event);
    const { gesture } = this;
    if (gesture?.kind === "tool") {
      // A second button arrives as a move, since the pointer is already down.
      if (event.button === RIGHT) {
        this.cancel();
      }
    } else if (gesture) {
      const x = gesture.last.x - position.x;
      const y = gesture.last.y - position.y;
      if (gesture.kind === "pan" || Math.hypot(x, y) > CLICK_SLACK) {
        this.gesture = { kind: "pan", last: position };
        this.canvas.classList.add("panning");
        this.camera.pan(x, y);
      }
    }
    this.track();
  }

  private release(event: PointerEvent): void {
    const gesture = this.endGesture();
    const { onRightClick, onDrag } = this.handlers();
    this.pressed = gesture?.kind === "press" ? this.cellAt(this.locate(event)) : undefined;
    if (gesture?.kind === "tool") {
      onDrag?.({ from: gesture.from, to: gesture.to, phase: "end" });
    } else if (this.pressed && event.button === RIGHT) {
      onRightClick?.(this.pressed, event);
    }
  }

  /** Unlike a release, the browser's own click counts itself: `detail` is 2 in a double click. */
  private click(event: MouseEvent): void {
    if (this.pressed) {
      this.handlers().onClick?.(this.pressed, event);
    }
  }

  private doubleClick(event: MouseEvent): void {
    const { onDoubleClick, onDrag } = this.handlers();
    const cell = this.cellAt(this.locate(event));
    if (cell && !onDrag) {
      onDoubleClick?.(cell, event);
    }
  }

  private escape(event: KeyboardEvent): void {
    if (event.key === "Escape" && this.gesture?.kind === "tool") {
      event.stopPropagation();
      this.cancel();
    }
  }

  private cancel(): void {
    const gesture = this.endGesture();
    if (gesture?.kind === "tool") {
      this.handlers().onDrag?.({ from: gesture.from, to: gesture.to, phase: "cancel" });
    }
  }

  private leave(): void {
    this.position = undefined;
    this.track();
  }

  private endGesture(): Gesture | undefined {
    const { gesture } = this;
    this.gesture = undefined;
    this.canvas.classList.remove("panning");
    return gesture;
  }

  /** Tells the handlers if the pointer has come over another cell. */
  private track(): void {
    const { position, gesture } = this;
    const cell = position && this.cellAt(position);
    if (!sameCell(cell, this.hovered)) {
      this.hovered = cell;
      this.handlers().onHover?.(cell);
    }
    if (position && gesture?.kind === "tool") {
      const to = this.stage.nearestCell(position);
      if (!sameCell(to, gesture.to)) {
        this.gesture = { ...gesture, to };
        this.handlers().onDrag?.({ from: gesture.from, to, phase: "move" });
      }
    }
  }

  private cellAt(position: Point): Cell | undefined {
    return this.handlers().seenAt?.(this.camera.pointAt(position)) ?? this.stage.cellAt(position);
  }

  private locate(event: MouseEvent): Point {
    this.position = viewPosition(event);
    return this.position;
  }
}
