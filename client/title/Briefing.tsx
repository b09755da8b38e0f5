import type { JSX } from "preact";
import type { city, game } from "../generated/protocol";
import { numberText, t } from "../text";
import { Fact, Facts } from "../widgets";
import { MapPicture } from "./MapPicture";
import { briefingOf, missionName, themeOf } from "./missions";

const RATINGS = ["culture", "prosperity", "peace", "favour"] as const;

interface BriefingProps {
  readonly rules: city.Rules;
  readonly mission: game.MissionEntry;
}

export function Briefing({ rules, mission }: BriefingProps): JSX.Element {
  const { key, climate, goals, invasions } = mission;
  const name = missionName(key, mission.name);
  const level = goals.housing && rules.houses[goals.housing.level];
  return (
    <article class="mission-briefing">
      <div class="mission-letter">
        <h2>{name}</h2>
        <p class="faint">{themeOf(key)}</p>
        {briefingOf(key, mission.briefing).map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
      <aside>
        <MapPicture rows={mission.picture} climate={climate} label={t("setup-map-of", { name })} />
        <Facts>
          <Fact name={t("setup-climate")}>{t(`setup-climate-${climate}`)}</Fact>
          {invasions > 0 && <Fact name={t("setup-invasions")}>{invasions}</Fact>}
        </Facts>
        <h3>{t("setup-goals")}</h3>
        <Facts>
          {goals.population > 0 && (
            <Fact name={t("setup-goal-population")}>{numberText(goals.population)}</Fact>
          )}
          {goals.housing && level && (
            <Fact name={t("setup-goal-housing", { house: t(`house-${level.key}`) })}>
              {numberText(goals.housing.people)}
            </Fact>
          )}
          {RATINGS.filter((rating) => goals.ratings[rating] > 0).map((rating) => (
            <Fact key={rating} name={t(`setup-goal-${rating}`)}>
              {goals.ratings[rating]}
            </Fact>
          ))}
          {goals.years !== null && (
            <Fact total name={t("setup-goal-years")}>
              {goals.years}
            </Fact>
          )}
        </Facts>
      </aside>
    </article>
  );
}
