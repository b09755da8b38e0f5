import { openDialogs } from "../widgets/hotkeys";
import { type Board, OUTSIDE } from "./board";
import { type Camera, deviceScale, type View } from "./camera";
import { CELL_WIDTH, type Cell, type Point } from "./geometry";
import type { Ground } from "./ground/ground";
import { Layer } from "./ground/layer";
import { Ripples } from "./ground/ripples";
import { BEAT_MS, beatAt, prefersStillness } from "./motion";
import { Painter } from "./painter";
import { FLAT, type Relief } from "./relief";
import type { Scene } from "./scene";
import { type Atlas, loadAtlas } from "./sprites/atlas";
import { Scenery } from "./sprites/scenery";
import { Sheet } from "./sprites/sheet";
import { mapUnit } from "./unit";
import { originOf, type Viewport, viewportsOf } from "./viewport";

/** Draws a scene on a canvas, when something has changed and on each beat of the water. */
export class Stage {
  private readonly context: CanvasRenderingContext2D;
  private readonly resizes = new ResizeObserver(() => this.fit());
  private readonly beats = setInterval(() => this.onBeat(), BEAT_MS);
  private readonly stopWatching: () => void;
  private ground: Layer;
  private veil: Layer | undefined;
  private atlas: Atlas | undefined;
  private scenery: Scenery | undefined;
  private ripples: Ripples | undefined;
  private frame: number | undefined;
  private disposed = false;
  private unit = 1;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
    private scene: Scene,
  ) {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) {
      throw new Error("The browser gave no 2D canvas");
    }
    this.context = context;
    this.ground = this.layerFor(scene.ground, undefined);
    this.fit();
    this.resizes.observe(canvas);
    this.stopWatching = camera.view.subscribe(this.invalidate);
    document.fonts.addEventListener("loadingdone", this.invalidate);
    loadAtlas().then((atlas) => {
      this.atlas = atlas;
      this.invalidate();
    });
  }

  get board(): Board {
    return this.ground.board;
  }

  private get relief(): Relief {
    return this.scene.ground.relief ?? FLAT;
  }

  show(scene: Scene): void {
    if (scene !== this.scene) {
      this.scene = scene;
      this.invalidate();
    }
  }

  /** The cell under a position on the canvas, if there is one. */
  cellAt(position: Point): Cell | undefined {
    const { x, y } = this.relief.seenAt(this.camera.pointAt(position));
    const index = this.board.index(Math.floor(x), Math.floor(y));
    return index === OUTSIDE ? undefined : this.board.cell(index);
  }

  nearestCell(position: Point): Cell {
    const { x, y } = this.relief.seenAt(this.camera.pointAt(position));
    return this.board.cell(this.board.nearestIndex(Math.floor(x), Math.floor(y)));
  }

  dispose(): void {
    this.disposed = true;
    clearInterval(this.beats);
    this.resizes.disconnect();
    this.stopWatching();
    document.fonts.removeEventListener("loadingdone", this.invalidate);
    cancelAnimationFrame(this.frame ?? 0);
    this.ground.dispose();
    this.veil?.dispose();
    this.scenery?.update(undefined);
  }

  private readonly invalidate = (): void => {
    if (this.frame === undefined && !this.disposed) {
      this.canvas.dataset.settled = "false";
      this.frame = requestAnimationFrame((now) => this.onFrame(now));
    }
  };

  private onBeat(): void {
    if (!prefersStillness() && openDialogs.peek() === 0) {
      this.invalidate();
    }
  }

  private fit(): void {
    const { clientWidth, clientHeight } = this.canvas;
    const unit = mapUnit();
    this.unit = unit;
    this.camera.fit(this.board, clientWidth / unit, clientHeight / unit, devicePixelRatio * unit);
  }

  private onFrame(now: number): void {
    this.updateLayers();
    this.camera.advance(now);
    this.frame = undefined;
    const view = this.camera.view.peek();
    if (view.width > 0 && view.height > 0) {
      this.draw(view, now);
    }
    if (this.camera.gliding || this.scene.moving?.(now)) {
      this.invalidate();
    }
    this.publish(view);
  }

  private updateLayers(): void {
    const { board } = this;
    const { ground, veil } = this.scene;
    this.ground = this.layerFor(ground, this.ground);
    if (this.board !== board) {
      this.fit();
    }
    if (!veil) {
      this.veil?.dispose();
    }
    this.veil = veil && this.layerFor(veil, this.veil);
  }

  private layerFor(ground: Ground, layer: Layer | undefined): Layer {
    if (layer?.accepts(ground)) {
      layer.update(ground);
      return layer;
    }
    layer?.dispose();
    return new Layer(ground, this.invalidate);
  }

  private draw(view: View, now: number): void {
    const { canvas, context, scene } = this;
    const width = Math.round(view.width * view.pixelRatio);
    const height = Math.round(view.height * view.pixelRatio);
    if (canvas.width !== width || canvas.height !== height) {
      canvas.width = width;
      canvas.height = height;
    }
    const sheet = this.scenery?.sheet;
    if (this.atlas && (sheet?.scale !== deviceScale(view) || sheet.relief !== this.relief)) {
      this.scenery?.update(undefined);
      this.scenery = new Scenery(new Sheet(this.atlas, deviceScale(view), this.relief));
    }
    const viewports = viewportsOf(view, this.board);
    this.ground.draw(context, viewports);
    this.drawRipples(viewports, deviceScale(view), now);
    this.drawMarks(scene.under, viewports, now);
    this.drawSprites(viewports, now);
    this.veil?.draw(context, viewports);
    this.drawMarks(scene.over, viewports, now);
  }

  private drawRipples(viewports: readonly Viewport[], scale: number, now: number): void {
    if (this.ripples?.scale !== scale) {
      this.ripples = new Ripples(scale);
    }
    const waters = { ground: this.scene.ground, board: this.board };
    for (const viewport of viewports) {
      this.ripples.draw(this.context, viewport, waters, beatAt(now));
    }
  }

  private drawSprites(viewports: readonly Viewport[], now: number): void {
    const figures = this.scene.figures?.(now) ?? [];
    this.scenery?.update(this.scene.scenery);
    for (const viewport of viewports) {
      this.scenery?.draw(this.context, viewport, figures);
    }
    this.scenery?.tidy(viewports);
  }

  private drawMarks(marks: Scene["over"], viewports: readonly Viewport[], now: number): void {
    const { context } = this;
    for (const viewport of viewports) {
      context.save();
      context.scale(viewport.pixelRatio, viewport.pixelRatio);
      context.lineCap = "round";
      context.lineJoin = "round";
      marks?.(new Painter(context, now, viewport, this.scenery?.sheet, this.relief));
      context.restore();
    }
  }

  /** Says where the map lies, in CSS pixels, so that a test or a tool can aim at a cell. */
  private publish(view: View): void {
    const density = view.pixelRatio / this.unit;
    const zoom = deviceScale(view) / density;
    const origin = originOf(view);
    const painted = this.atlas && this.ground.settled && (this.veil?.settled ?? true);
    if (painted) {
      this.canvas.classList.add("painted");
    }
    Object.assign(this.canvas.dataset, {
      originX: origin.x / density,
      originY: origin.y / density,
      cellWidth: CELL_WIDTH * zoom,
      periodX: this.board.period.x * zoom,
      periodY: this.board.period.y * zoom,
      gliding: this.camera.gliding,
      settled: Boolean(painted) && !this.camera.gliding,
    });
  }
}
