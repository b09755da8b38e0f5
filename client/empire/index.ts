export { EmpireScreen } from "./EmpireScreen";
export { Seats } from "./seat";
