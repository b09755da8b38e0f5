/** The address of a file that the build puts beside the bundle. */
export function bundled(path: string): URL {
  return new URL(path, import.meta.url);
}

export async function fetchAsset(path: string): Promise<Response> {
  const response = await fetch(bundled(`assets/${path}`));
  if (!response.ok) {
    throw new Error(`Cannot load assets/${path}: the server answered ${response.status}`);
  }
  return response;
}

export async function fetchImage(path: string): Promise<ImageBitmap> {
  const response = await fetchAsset(path);
  return createImageBitmap(await response.blob());
}
