// What a tool in hand would do looks the same on the streets and in a siege.

export const ALLOWED = { fill: "rgb(150 235 110 / 0.35)", stroke: "#eaffd8" };
export const REFUSED = { fill: "rgb(230 50 30 / 0.4)", stroke: "#ffb9a8" };
export const DOOMED = { fill: "rgb(240 120 30 / 0.4)", stroke: "#ffd7a8" };
export const REACH = { fill: "rgb(90 190 255 / 0.2)", stroke: "#bfe8ff", dashed: true };
export const HOVERED = { fill: "rgb(255 246 224 / 0.3)", stroke: "#fff6e0" };
export const LIMIT = { stroke: "rgb(255 246 224 / 0.8)", dashed: true };
export const GOLD = "#ffd95e";
export const ALARM = "#b3261a";
