export { SiegeScreen } from "./SiegeScreen";
