export { Minimap } from "./Minimap";
export type { Route } from "./route";
export { WorldMap } from "./WorldMap";
export { playerColour, type Tile, tilePoint, type World } from "./world";
