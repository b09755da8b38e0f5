import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Camera } from "./camera";
import { KeyPointer } from "./key-pointer";
import { Passage } from "./Passage";
import { Pointer, type PointerHandlers } from "./pointer";
import type { Scene } from "./scene";
import { Stage } from "./stage";
import { steerByKeys, steerByWheel, type ZoomPast } from "./steering";
import "./map.css";

export interface MapCanvasProps extends PointerHandlers {
  readonly scene: Scene;
  readonly camera: Camera;
  /** What a screen reader calls the map. */
  readonly label?: string;
  /** A CSS cursor, to show which tool is in hand. */
  readonly cursor?: string;
  /** Pass false while the arrow keys do something else. */
  readonly arrowsPan?: boolean;
  readonly onZoomPast?: ZoomPast;
}

/** The map of every scale. It fills its nearest positioned ancestor. */
export function MapCanvas(props: MapCanvasProps): JSX.Element {
  const { scene, camera, label, cursor } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const marker = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage>();
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    if (!canvas.current || !marker.current) {
      return;
    }
    const mounted = new Stage(canvas.current, camera, latest.current.scene);
    const listeners = new AbortController();
    const { signal } = listeners;
    const pointer = new Pointer(canvas.current, mounted, camera, () => latest.current, signal);
    const arrowsPan = () => latest.current.arrowsPan ?? true;
    const zoomPast: ZoomPast = (way, about) => latest.current.onZoomPast?.(way, about);
    steerByKeys(camera, { focus: () => pointer.position, arrowsPan, zoomPast }, signal);
    steerByWheel(canvas.current, camera, zoomPast, signal);
    new KeyPointer(canvas.current, marker.current, camera, signal);
    stage.current = mounted;
    return () => {
      listeners.abort();
      mounted.dispose();
    };
  }, [camera]);

  useLayoutEffect(() => stage.current?.show(scene), [scene]);

  return (
    <>
      <canvas ref={canvas} class="map-canvas" aria-label={label} style={{ "--tool": cursor }} />
      <Passage />
      <div ref={marker} class="map-pointer" hidden />
    </>
  );
}
