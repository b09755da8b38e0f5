import type { JSX } from "preact";
import { numberText, t } from "../../text";
import { Fact, Facts, Meter, Panel } from "../../widgets";
import type { OfficeProps } from "./office";

const RATINGS = ["culture", "prosperity", "peace", "favour"] as const;

export function RatingsPanel({ snapshot, onClose }: OfficeProps): JSX.Element {
  const { ratings, goals, people, outcome, briefing } = snapshot;
  const against = (have: number, goal: number) =>
    goal > 0 ? t("streets-goal", { have, goal }) : numberText(have);
  return (
    <Panel
      title={t("streets-ratings")}
      surface="parchment"
      class="streets-office"
      onClose={onClose}
    >
      {outcome && <strong>{t(outcome === "won" ? "city-won" : "city-lost")}</strong>}
      {briefing && <p>{briefing}</p>}
      <Facts>
        <Fact name={t("streets-people")}>{against(people.population, goals.population)}</Fact>
        {goals.years !== null && <Fact name={t("streets-years-allowed")}>{goals.years}</Fact>}
      </Facts>
      {RATINGS.map((rating) => (
        <div key={rating}>
          <Facts>
            <Fact name={t(`streets-rating-${rating}`)}>
              {against(ratings[rating], goals.ratings[rating])}
            </Fact>
          </Facts>
          <Meter
            label={t(`streets-rating-${rating}`)}
            value={ratings[rating]}
            coming={goals.ratings[rating] - ratings[rating]}
            most={100}
          />
          <p class="faint streets-small">{t(`streets-raises-${rating}`)}</p>
        </div>
      ))}
    </Panel>
  );
}
