import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { city } from "../../generated/protocol";
import { type Block, middleOf, type Placed } from "../../map";
import { CELL_HEIGHT, CELL_WIDTH, toPlane } from "../../map/geometry";
import { FLAT } from "../../map/relief";
import { type Atlas, loadAtlas } from "../../map/sprites/atlas";
import { drawStamps, Sheet } from "../../map/sprites/sheet";
import { typicalHouse } from "../Pictures";
import { OPEN_GROUND, PAVING } from "../scene/colours";
import { ghostsOf, pavingOf } from "../scene/ghosts";

/** Room above the ground for the roofs at the back, in the plane's pixels. */
const HEADROOM = 110;
const LARGEST_SCALE = 0.5;

interface BlueprintPictureProps {
  readonly rules: city.Rules;
  readonly view: city.BlueprintView | undefined;
}

/** A blueprint as it will look when it is lived in. Its size comes from the style sheet. */
export function BlueprintPicture({ rules, view }: BlueprintPictureProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    loadAtlas().then((atlas) => canvas.current && draw(canvas.current, atlas, rules, view));
  }, [view]);
  return <canvas ref={canvas} class="blueprint-picture" />;
}

function draw(
  canvas: HTMLCanvasElement,
  atlas: Atlas,
  rules: city.Rules,
  view: city.BlueprintView | undefined,
): void {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const context = canvas.getContext("2d");
  if (!context || !view || canvas.width === 0) {
    return;
  }
  const ground = { x: 0, y: 0, width: view.width, height: view.height };
  const halfway = (view.width + view.height) / 2;
  const scale = Math.min(
    canvas.width / (halfway * CELL_WIDTH),
    canvas.height / (halfway * CELL_HEIGHT + HEADROOM),
    LARGEST_SCALE * devicePixelRatio,
  );
  const middle = toPlane(middleOf(ground));
  const origin = {
    x: Math.round(canvas.width / 2 - middle.x * scale),
    y: Math.round(canvas.height / 2 - (middle.y - HEADROOM / 2) * scale),
  };

  const across = (scale * CELL_WIDTH) / 2;
  const down = (scale * CELL_HEIGHT) / 2;
  context.setTransform(across, down, -across, down, origin.x, origin.y);
  fill(context, [ground], `rgb(${OPEN_GROUND.central})`);
  fill(context, pavingOf(rules, view.pieces), `rgb(${PAVING})`);
  context.resetTransform();
  drawStamps(context, new Sheet(atlas, scale, FLAT).stamps(livedIn(rules, view.pieces)), origin);
}

function fill(context: CanvasRenderingContext2D, blocks: readonly Block[], colour: string): void {
  context.beginPath();
  for (const { x, y, width, height } of blocks) {
    context.rect(x, y, width, height);
  }
  context.fillStyle = colour;
  context.fill();
}

function livedIn(rules: city.Rules, pieces: readonly city.Piece[]): Placed[] {
  const house = typicalHouse(rules);
  return ghostsOf(rules, pieces).map((sprite) =>
    sprite.name === "house/plot" ? { ...sprite, ...house } : sprite,
  );
}
