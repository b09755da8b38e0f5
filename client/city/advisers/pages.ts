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
import reportIcon from "icon:scroll-quill";
import moneyIcon from "icon:two-coins";
import charterIcon from "icon:wax-seal";
import type { city, game } from "../../generated/protocol";

/** A campaign town's ties to its empire, the advisers and the charts: in order, with their icons. */
export const PAGES = {
  report: reportIcon,
  charter: charterIcon,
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

export function pagesOf({ town }: game.StreetsScreen): Page[] {
  return (Object.keys(PAGES) as Page[]).filter((page) => town || queryFor(page));
}

/** None for a page that the screen already holds. */
export function queryFor(page: Page): city.Query | undefined {
  switch (page) {
    case "report":
    case "charter":
      return undefined;
    case "charts":
      return { type: "history_query" };
    default:
      return { type: "adviser_query", adviser: page };
  }
}
