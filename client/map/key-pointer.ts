import { stepOf } from "../settings/keys";
import type { Camera } from "./camera";
import { centreOf, type Point } from "./geometry";
import { isForMap } from "./steering";
import { mapUnit } from "./unit";

/** Along the sides of a cell, as roads and walls run. */
const STEPS = [
  { action: "point-up", x: 0, y: -1 },
  { action: "point-right", x: 1, y: 0 },
  { action: "point-down", x: 0, y: 1 },
  { action: "point-left", x: -1, y: 0 },
] as const;
const BUTTONS = [
  { action: "point-click", button: 0 },
  { action: "point-right-click", button: 2 },
] as const;

/** Beyond this share of the view, where the panels are, the map moves and the pointer stays. */
const CLEAR_SHARE = 0.45;
const DOUBLE_CLICK_MS = 400;

/**
 * A pointer for those who use no mouse. It sends the canvas the events that a mouse would, so
 * every tool and tooltip works with it and none need know of it.
 */
export class KeyPointer {
  /** On the canvas, while the keys have the pointer. */
  private position: Point | undefined;
  private held: { readonly code: string; readonly button: number } | undefined;
  private lastClick = -Infinity;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly marker: HTMLElement,
    private readonly camera: Camera,
    signal: AbortSignal,
  ) {
    addEventListener("keydown", (event) => this.press(event), { signal });
    addEventListener("keyup", (event) => this.release(event), { signal });
    addEventListener("pointermove", (event) => event.isTrusted && this.putAway(), { signal });
  }

  private press(event: KeyboardEvent): void {
    if (!isForMap(event)) {
      return;
    }
    const step = STEPS.find(({ action }) => stepOf(event, action));
    const pressed = BUTTONS.find(({ action }) => stepOf(event, action));
    if (!step && !pressed) {
      return;
    }
    event.preventDefault();
    if (!this.position) {
      // The first press only shows where the pointer is.
      this.moveBy({ x: 0, y: 0 });
    } else if (step) {
      this.moveBy(step);
    } else if (pressed && !this.held && !event.repeat) {
      this.held = { code: event.code, button: pressed.button };
      this.send("pointerdown", { button: pressed.button });
    }
  }

  private release({ code, timeStamp }: KeyboardEvent): void {
    if (this.held?.code !== code) {
      return;
    }
    const { button } = this.held;
    this.held = undefined;
    this.send("pointerup", { button });
    if (button === 0) {
      const double = timeStamp - this.lastClick < DOUBLE_CLICK_MS;
      this.lastClick = timeStamp;
      this.send("click", { detail: double ? 2 : 1 });
      if (double) {
        this.send("dblclick", { detail: 2 });
      }
    }
  }

  private moveBy(step: Point): void {
    const { camera } = this;
    const { width, height } = camera.view.peek();
    const from = this.position ?? { x: width / 2, y: height / 2 };
    const { x, y } = camera.pointAt(from);
    const goal = centreOf({ x: Math.floor(x) + step.x, y: Math.floor(y) + step.y });
    if (!camera.shows(goal, CLEAR_SHARE)) {
      const to = camera.positionOf(goal);
      camera.pan(to.x - from.x, to.y - from.y);
    }
    this.position = camera.positionOf(goal);
    this.lastClick = -Infinity;
    const unit = mapUnit();
    this.marker.hidden = false;
    this.marker.style.translate = `${this.position.x * unit}px ${this.position.y * unit}px`;
    this.send("pointermove", { button: -1 });
  }

  private putAway(): void {
    if (this.held) {
      this.send("pointercancel", {});
    }
    this.held = undefined;
    this.position = undefined;
    this.marker.hidden = true;
  }

  private send(type: string, details: PointerEventInit): void {
    if (!this.position) {
      return;
    }
    const { left, top } = this.canvas.getBoundingClientRect();
    const unit = mapUnit();
    const place = { clientX: left + this.position.x * unit, clientY: top + this.position.y * unit };
    this.canvas.dispatchEvent(
      new PointerEvent(type, { ...details, ...place, bubbles: true, isPrimary: true }),
    );
  }
}
