import labourIcon from "icon:hammer-nails";
import ratingsIcon from "icon:laurels";
import peopleIcon from "icon:person";
import dateIcon from "icon:sundial";
import moneyIcon from "icon:two-coins";
import type { JSX } from "preact";
import type { city, game } from "../generated/protocol";
import { numberText, t, yearText } from "../text";
import { Fact, Facts, type Pace, SpeedControl, Stat, TopBar } from "../widgets";
import { moneyText } from "./names";

export type Office = "money" | "labour" | "ratings";

interface CityBarProps {
  readonly screen: game.StreetsScreen;
  readonly pace: Pace;
  onOpen(office: Office): void;
}

export function CityBar({ screen, pace, onOpen }: CityBarProps): JSX.Element {
  const { snapshot, town } = screen;
  const { money, people, ratings, date } = snapshot;
  const population = numberText(people.population);
  // A campaign town's year has closed by the time that its calendar turns.
  const month = town?.ticks_left === 0 ? t("streets-year-end") : t("streets-month", { ...date });
  return (
    <TopBar
      title={town?.name || snapshot.name || t("streets-unnamed")}
      end={<SpeedControl pace={pace} />}
    >
      <Stat
        icon={moneyIcon}
        label={t("streets-treasury")}
        tip={t("streets-treasury-tip")}
        hotkey="m"
        onClick={() => onOpen("money")}
      >
        <span class={money.treasury < 0 ? "bad" : undefined}>{moneyText(money.treasury)}</span>
        <span class="faint">{t("streets-tax-short", { rate: money.tax_rate })}</span>
      </Stat>
      <Stat icon={peopleIcon} label={t("streets-people")} tip={<PeopleFacts people={people} />}>
        {people.cap === null
          ? population
          : t("streets-of", { have: people.population, most: people.cap })}
      </Stat>
      <Stat
        icon={labourIcon}
        label={t("streets-labour")}
        tip={t("streets-labour-tip")}
        hotkey="l"
        onClick={() => onOpen("labour")}
      >
        <span class={people.workforce < people.posts ? "bad" : undefined}>
          {t("streets-of", { have: people.employed, most: people.posts })}
        </span>
        {people.workforce > people.employed && (
          <span class="faint">
            {t("streets-idle-short", { idle: people.workforce - people.employed })}
          </span>
        )}
      </Stat>
      <Stat
        icon={ratingsIcon}
        label={t("streets-ratings")}
        tip={t("streets-ratings-tip")}
        hotkey="g"
        onClick={() => onOpen("ratings")}
      >
        {[ratings.culture, ratings.prosperity, ratings.peace, ratings.favour].join(" · ")}
      </Stat>
      <Stat icon={dateIcon} label={t("streets-date")}>
        {month} {yearText(town?.year ?? date.year)}
      </Stat>
    </TopBar>
  );
}

function PeopleFacts({ people }: { readonly people: city.PeopleView }): JSX.Element {
  return (
    <>
      <Facts>
        <Fact name={t("streets-room")}>{numberText(people.room)}</Fact>
        <Fact name={t("streets-sentiment")}>{people.sentiment}</Fact>
        <Fact name={t("streets-health")}>{people.health}</Fact>
      </Facts>
      <p>{t("streets-people-tip")}</p>
      {people.cap !== null && <p>{t("streets-cap-tip")}</p>}
    </>
  );
}
