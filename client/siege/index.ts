export { SiegeScreen } from "./SiegeScreen";
export { Estimate } from "./town/Estimate";
