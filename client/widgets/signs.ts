/** Plain signs for an `Icon`, where the game-icons are too ornate. */
export const SIGNS = {
  cross: "M136 96l120 120L376 96l40 40-120 120 120 120-40 40-120-120-120 120-40-40 120-120L96 136z",
  minus: "M96 228h320v56H96z",
  plus: "M228 96h56v132h132v56H284v132h-56V284H96v-56h132z",
  up: "M256 136l170 170-40 40-130-130-130 130-40-40z",
} as const;
