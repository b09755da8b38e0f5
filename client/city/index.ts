export { CityScreen } from "./CityScreen";
export { RestartButton } from "./mission/dialogs";
