import metIcon from "icon:check-mark";
import briefingIcon from "icon:wax-tablet";
import type { JSX } from "preact";
import type { game } from "../../generated/protocol";
import { t } from "../../text";
import { missionName } from "../../title/missions";
import { Button, Icon, Meter, Panel } from "../../widgets";
import type { AtDesk } from "../desk";
import { levelName, monthOf, shareText } from "../names";

export const RATINGS = ["culture", "prosperity", "peace", "favour"] as const;

interface Goal {
  readonly name: string;
  readonly have: number;
  readonly wanted: number;
}

export function townName({ town, mission, snapshot }: game.StreetsScreen): string {
  const own = town?.name || snapshot.name;
  return (mission ? missionName(mission.key, own) : own) || t("streets-unnamed");
}

function goalsOf({ rules, snapshot: { goals, people, ratings } }: AtDesk): Goal[] {
  const { housing } = goals;
  const housed = housing && {
    name: t("streets-goal-housing", { level: levelName(rules, housing.level) }),
    have: people.well_housed,
    wanted: housing.people,
  };
  return [
    { name: t("streets-people"), have: people.population, wanted: goals.population },
    ...(housed ? [housed] : []),
    ...RATINGS.map((rating) => ({
      name: t(`streets-rating-${rating}`),
      have: ratings[rating],
      wanted: goals.ratings[rating],
    })),
  ].filter(({ wanted }) => wanted > 0);
}

/** Each goal, and how near the town is to it. */
export function Goals(props: AtDesk): JSX.Element {
  const { rules, snapshot } = props;
  const { years, survival } = snapshot.goals;
  const inYear = rules.time.months_per_year;
  const left = (years ?? 0) * inYear - monthOf(rules, snapshot.tick);
  return (
    <ul class="streets-goals">
      {goalsOf(props).map(({ name, have, wanted }) => (
        <li key={name}>
          <span>{name}</span>
          <strong class={have >= wanted ? "good" : undefined}>
            {have >= wanted && <Icon shape={metIcon} label={t("streets-goal-met")} />}{" "}
            {shareText(have, wanted)}
          </strong>
          <Meter
            label={name}
            value={have}
            most={wanted}
            colour={have >= wanted ? "var(--good)" : undefined}
          />
        </li>
      ))}
      {years !== null && !snapshot.outcome && (
        <li class={left < inYear && !survival ? "bad" : "faint"}>
          {survival && <span>{t("streets-survive")}</span>}
          {left < 2 * inYear
            ? t("streets-months-left", { months: left })
            : t("streets-years-left", { years: Math.floor(left / inYear) })}
        </li>
      )}
    </ul>
  );
}

export function GoalsPanel(props: AtDesk): JSX.Element | null {
  const { screen, desk } = props;
  if (screen.town || (goalsOf(props).length === 0 && props.snapshot.goals.years === null)) {
    return null;
  }
  return (
    <Panel label={t("streets-goals")} class="streets-town">
      <div class="row-of streets-card-head">
        <h3 class="grow">{t("streets-goals")}</h3>
        <Button
          kind="quiet"
          icon={briefingIcon}
          label={t("streets-briefing")}
          onClick={() => desk.open("briefing")}
        />
      </div>
      <Goals {...props} />
    </Panel>
  );
}
