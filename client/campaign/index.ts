// What ties a city to its streets, shown alike on the world map and in the town.
import "./campaign.css";

export { Grant } from "./Grant";
export { FocusPicker } from "./FocusPicker";
export { ReportLines, ReportTable } from "./report";
