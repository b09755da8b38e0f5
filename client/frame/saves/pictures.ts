import { useEffect } from "preact/hooks";
import { link, revision, uploadPicture } from "../../connection";
import { menuOpen } from "../../widgets";

const WIDTH = 640;
const HEIGHT = 360;
const QUALITY = 0.8;
/** Of the view's width or height, so that what the player was looking at can be made out. */
const SHARE_OF_VIEW = 0.7;

const LOOK_MS = 500;
const LEAST_MS_BETWEEN = 10_000;

/** Gives the middle of the map to the open game's saves. False if the map is not yet painted. */
export async function sendPicture(): Promise<boolean> {
  const map = document.querySelector<HTMLCanvasElement>('.screen .map-canvas[data-settled="true"]');
  if (!map?.width || !map.height || link.peek() !== "open") {
    return false;
  }
  const zoom = Math.max(WIDTH / map.width, HEIGHT / map.height) / SHARE_OF_VIEW;
  const [width, height] = [map.width * zoom, map.height * zoom];
  const picture = new OffscreenCanvas(WIDTH, HEIGHT);
  picture
    .getContext("2d")
    ?.drawImage(map, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height);
  await uploadPicture(await picture.convertToBlob({ type: "image/jpeg", quality: QUALITY }));
  return true;
}

/** Sends a picture as the game opens, now and then as it changes, and when the menu opens. */
export function usePictures(): void {
  useEffect(() => {
    let pictured: number | undefined;
    let due = 0;
    const timer = setInterval(async () => {
      const shown = revision.peek();
      if (shown !== pictured && performance.now() >= due && (await sendPicture())) {
        pictured = shown;
        due = performance.now() + LEAST_MS_BETWEEN;
      }
    }, LOOK_MS);
    return () => clearInterval(timer);
  }, []);

  const inMenu = menuOpen.value;
  useEffect(() => {
    if (inMenu) {
      sendPicture();
    }
  }, [inMenu]);
}
