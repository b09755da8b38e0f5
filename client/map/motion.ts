/** Whether the player has asked, in the settings or of their system, for less movement. */
export function prefersStillness(): boolean {
  return document.documentElement.classList.contains("still");
}
