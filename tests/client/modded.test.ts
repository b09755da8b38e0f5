import assert from "node:assert/strict";
import { test } from "node:test";
import { withModSprites } from "../../client/map/sprites/modded";

const frames = (page: number) => [{ body: [page, 0, 0, 1, 1, 0, 0] as const }];
const stock = {
  pages: [],
  sprites: { "unit/warrior": frames(0), "unit/archer": frames(1), "unit/scout": frames(2) },
};
const like = (key: string, other: string) => ({
  key,
  like: other,
  picture: null,
  frames: 1,
  anchor: null,
});

test("a likeness is to a picture, or else to the stand-in of its kind", async () => {
  const { sprites } = await withModSprites(stock, [
    like("unit/archer", "unit/scout"),
    like("unit/scout", "unit/archer"),
    like("unit/sapper", "unit/nothing"),
  ]);
  assert.deepEqual(sprites, {
    "unit/warrior": frames(0),
    "unit/archer": frames(2),
    "unit/scout": frames(1),
    "unit/sapper": frames(0),
  });
  assert.deepEqual(stock.sprites["unit/archer"], frames(1));
});
