export { CityScreen } from "./CityScreen";
