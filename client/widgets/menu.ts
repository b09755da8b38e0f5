import { signal } from "@preact/signals";

/** Each scale's top bar opens the game's menu, and the frame around them shows it. */
export const menuOpen = signal(false);

export function openMenu(): void {
  menuOpen.value = true;
}

export function closeMenu(): void {
  menuOpen.value = false;
}
