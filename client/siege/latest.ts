import { screen } from "../connection";
import type { game } from "../generated/protocol";

/** The screen as the last reply left it, for code that has waited on an order since it was drawn. */
export function siegeScreen(): game.SiegeScreen | undefined {
  const shown = screen.peek();
  return shown?.type === "siege_screen" ? shown : undefined;
}
