import { noteFlaw } from "../../flaws";
import type { game } from "../../generated/protocol";
import type { Frame } from "./atlas";

export interface Art {
  readonly pages: readonly ImageBitmap[];
  readonly sprites: Readonly<Record<string, readonly Frame[]>>;
}

/** What is drawn for a thing with no sprite, by the folder of its name. */
const STAND_INS: Readonly<Record<string, string>> = {
  building: "building/small_statue",
  fallen: "fallen/levy",
  falling: "falling/levy",
  goods: "goods/pottery",
  house: "house/small_tent",
  load: "load/pottery",
  resource: "resource/gems",
  troop: "troop/levy",
  unit: "unit/warrior",
  walker: "walker/immigrant",
};

export function standInFor(name: string): string {
  return STAND_INS[name.slice(0, name.indexOf("/"))] ?? "";
}

/** The stock art, with the pictures and likenesses that the rules bring. */
export async function withModSprites(stock: Art, added: readonly game.Sprite[]): Promise<Art> {
  const pages = [...stock.pages];
  const drawn = { ...stock.sprites };
  const pictures = await Promise.all(added.map(decode));
  const likenesses: [string, string][] = [];
  for (const [index, sprite] of added.entries()) {
    const picture = pictures[index];
    if (picture) {
      drawn[sprite.key] = framesOf(sprite, picture, pages.length);
      pages.push(picture);
    } else if (sprite.like) {
      likenesses.push([sprite.key, sprite.like]);
    }
  }
  // A likeness is to a picture, never to another likeness, so two sprites can change places.
  const sprites = { ...drawn };
  for (const [name, like] of likenesses) {
    sprites[name] = drawn[like] ?? drawn[standInFor(name)] ?? [];
  }
  return { pages, sprites };
}

async function decode({ key, picture }: game.Sprite): Promise<ImageBitmap | undefined> {
  if (picture === null) {
    return undefined;
  }
  try {
    const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
    return await createImageBitmap(new Blob([bytes], { type: "image/png" }));
  } catch {
    noteFlaw("bad_sprite", key);
    return undefined;
  }
}

/** With no anchor, a frame stands on a diamond as wide as itself, which touches its lower edge. */
function framesOf({ frames, anchor }: game.Sprite, picture: ImageBitmap, page: number): Frame[] {
  const { height } = picture;
  const width = picture.width / frames;
  const { x, y } = anchor ?? { x: Math.round(width / 2), y: Math.round(height - width / 4) };
  return Array.from({ length: frames }, (_, frame) => ({
    body: [page, frame * width, 0, width, height, x, y],
  }));
}
