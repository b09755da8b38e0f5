import type { server } from "../../generated/protocol";
import { momentText, t, textOr, yearText } from "../../text";
import { missionName } from "../../title/missions";
import { siegeName } from "../../title/sieges";

/** A named save's name, or else the realm, mission, town or castle that is played. */
export function titleText({ name, latest: { card } }: server.SavedGame): string {
  return name ?? (subjectText(card) || t(`mode-${card.mode}`));
}

function subjectText({ mode, civilization, scenario, town }: server.SaveCard): string | null {
  if (civilization !== null) {
    // A mod's own words are in force only once its game is open.
    return textOr(`civilization-${civilization}`, civilization);
  }
  if (mode === "siege") {
    return scenario && siegeName(scenario);
  }
  return town || (scenario && missionName(scenario));
}

/** The date in the game. */
export function dateText({ turn, year, month, cycle }: server.SaveCard): string {
  if (year === null) {
    return cycle ? t("saves-cycle", { cycle }) : t("saves-before-battle");
  }
  return turn === null
    ? t("streets-dated", { month: t("streets-month", { month: month ?? 0 }), year: yearText(year) })
    : t("saves-turn", { turn, year: yearText(year) });
}

export function standingText({ cities, population }: server.SaveCard): string | undefined {
  if (cities !== null) {
    return t("saves-cities", { cities });
  }
  return population === null ? undefined : t("saves-people", { population });
}

export function savedAtText({ saved_at }: server.SaveEntry): string {
  return momentText(saved_at);
}

export function summaryText(save: server.SavedGame): string {
  return `${titleText(save)} · ${dateText(save.latest.card)}`;
}
