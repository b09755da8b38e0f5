/** Whether the player has asked, in the settings or of their system, for less movement. */
export function prefersStillness(): boolean {
  return document.documentElement.classList.contains("still");
}

/** Water, smoke and fire take a step this often, which costs far less than one on every frame. */
export const BEAT_MS = 125;

/** How many steps they have taken. With reduced motion they take none. */
export function beatAt(now: number): number {
  return prefersStillness() ? 0 : Math.floor(now / BEAT_MS);
}
