// What ties a city to its streets, shown alike on the world map and in the town.
import "./campaign.css";

export { FocusPicker } from "./FocusPicker";
export { Grant } from "./Grant";
export { ReportLines, ReportTable } from "./report";
