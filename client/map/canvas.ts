/** A blank canvas off the screen, to make an image on. */
export function scratchCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  // These images are small and made once, so a trip through the GPU would only slow them.
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) {
    throw new Error("The browser gave no 2D canvas");
  }
  return context;
}

export type Rgb = readonly [red: number, green: number, blue: number];
/** Every part, alpha too, runs from 0 to 255. */
export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

/** An image with the given colour at each pixel, and nothing where there is none. */
export function imageOf(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => Rgba | undefined,
): ImageBitmap {
  const pixels = new ImageData(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const colour = colourAt(x, y);
      if (colour) {
        pixels.data.set(colour, (y * width + x) * 4);
      }
    }
  }
  const context = scratchCanvas(width, height);
  context.putImageData(pixels, 0, 0);
  return context.canvas.transferToImageBitmap();
}
