// A pupil who knows nothing of the game: he clicks where the guide points, and builds where it marks.
import type { Game } from "./game";
import { clickCell, dragCells, mapSettled } from "./map";
import { raised } from "./streets";

export const guideOf = (game: Game) => game.wire.screen.guide;

/** The middle of the pointer, once it has kept still over two of its own looks. */
function pointedAt(game: Game) {
  return game.page.evaluate(async () => {
    let last: string;
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      const box = document.querySelector(".guide-pointer")?.getBoundingClientRect();
      const middle = box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
      if (JSON.stringify(middle) === last) {
        return middle;
      }
      last = JSON.stringify(middle);
    }
  });
}

/** Does the one thing that the guide asks for now. With nothing asked, it only waits a little. */
export async function doAsTold(game: Game) {
  const { page } = game;
  await mapSettled(page);
  const before = guideOf(game);
  const pointer = await pointedAt(game);
  const cue = (await page.locator(".guide-cue").allInnerTexts()).join();
  const card = guideOf(game);
  if (card?.number !== before?.number) {
    return;
  }
  if (pointer) {
    const button = /Right click|правой/.test(cue) ? "right" : "left";
    await page.mouse.click(pointer.x, pointer.y, { button });
  } else if (card?.site && game.wire.screen.type === "streets_screen") {
    const { x, y, width, height } = card.site;
    const from = raised(game, { x, y });
    const to = raised(game, { x: x + width - 1, y: y + height - 1 });
    const middle = raised(game, { x: x + ((width - 1) >> 1), y: y + ((height - 1) >> 1) });
    const dragged = game.wire.rules.city.buildings[card.build].form !== "building";
    await (dragged ? dragCells(page, from, to) : clickCell(page, middle));
  }
  if (await page.locator("dialog.advisers").count()) {
    await page.keyboard.press("Escape");
  }
}
