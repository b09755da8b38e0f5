import tradeIcon from "icon:amphora";
import emperorIcon from "icon:caesar";
import militaryIcon from "icon:centurion-helmet";
import chartsIcon from "icon:chart";
import entertainmentIcon from "icon:drama-masks";
import religionIcon from "icon:greek-temple";
import labourIcon from "icon:hammer-nails";
import ratingsIcon from "icon:laurels";
import educationIcon from "icon:open-book";
import populationIcon from "icon:person";
import healthIcon from "icon:rod-of-asclepius";
import moneyIcon from "icon:two-coins";
import type { city } from "../../generated/protocol";

/** The advisers in order, each with its icon, and then the charts. */
export const PAGES = {
  labour: labourIcon,
  money: moneyIcon,
  population: populationIcon,
  trade: tradeIcon,
  religion: religionIcon,
  health: healthIcon,
  education: educationIcon,
  entertainment: entertainmentIcon,
  military: militaryIcon,
  emperor: emperorIcon,
  ratings: ratingsIcon,
  charts: chartsIcon,
} as const;

export type Page = keyof typeof PAGES;

export function queryFor(page: Page): city.Query {
  switch (page) {
    case "trade":
      return { type: "trade_query" };
    case "military":
      return { type: "military_query" };
    case "charts":
      return { type: "history_query" };
    default:
      return { type: "adviser_query", adviser: page };
  }
}
