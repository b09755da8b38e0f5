import { computed, effect } from "@preact/signals";
import { carriedOut, opened, screen } from "../connection";
import { cueOfOrder, cuesBetween } from "./cues";
import { sound, surround, wakeMixer } from "./mixer";
import { AMBIENCES } from "./score";

const AMBIENCE_OF = {
  world_screen: AMBIENCES.world,
  streets_screen: AMBIENCES.streets,
  siege_screen: AMBIENCES.siege,
} as const;

function click({ target }: MouseEvent): void {
  wakeMixer();
  if (target instanceof Element && target.closest("button:not([aria-disabled])")) {
    sound("click");
  }
}

/** Gives the page its sound. It listens to the game, so no screen need ask for any. */
export function startSound(): void {
  addEventListener("click", click, { capture: true });
  addEventListener("keyup", wakeMixer);

  const ambience = computed(() => AMBIENCE_OF[screen.value?.type ?? "world_screen"]);
  effect(() => surround(ambience.value));

  carriedOut.subscribe((request) => {
    const cue = request && cueOfOrder(request);
    if (cue) {
      sound(cue);
    }
  });

  let before = { game: opened.peek(), shown: screen.peek() };
  screen.subscribe((shown) => {
    const game = opened.peek();
    if (shown && before.shown && game === before.game) {
      cuesBetween(before.shown, shown).forEach(sound);
    }
    before = { game, shown };
  });
}
