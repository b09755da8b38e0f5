import undoIcon from "icon:anticlockwise-rotation";
import advisersIcon from "icon:caesar";
import wallsIcon from "icon:defensive-wall";
import labourIcon from "icon:hammer-nails";
import ratingsIcon from "icon:laurels";
import peopleIcon from "icon:person";
import chronicleIcon from "icon:scroll-unfurled";
import dateIcon from "icon:sundial";
import moneyIcon from "icon:two-coins";
import type { JSX } from "preact";
import { lookAtDefences, undo } from "../../connection";
import type { city } from "../../generated/protocol";
import { numberText, t, yearText } from "../../text";
import { Button, Fact, Facts, type Pace, SpeedControl, Stat, TopBar } from "../../widgets";
import type { AtDesk } from "../desk";
import { RATINGS, townName } from "../mission/Goals";
import { moneyText, percentText, shareText } from "../names";

export function CityBar(props: AtDesk & { readonly pace: Pace }): JSX.Element {
  const { screen, snapshot, desk, pace } = props;
  const { town } = screen;
  const { money, people, ratings, date } = snapshot;
  // A campaign town's year has closed by the time that its calendar turns.
  const month = town?.ticks_left === 0 ? t("streets-year-end") : t("streets-month", { ...date });
  const end = (
    <>
      <Offices {...props} />
      <SpeedControl pace={pace} />
    </>
  );
  return (
    <TopBar title={townName(screen)} end={end}>
      <Stat
        icon={moneyIcon}
        label={t("streets-treasury")}
        tip={<MoneyFacts money={money} />}
        hotkey="money"
        onClick={() => desk.consult("money")}
      >
        <span class={money.treasury < 0 ? "bad" : undefined}>{moneyText(money.treasury)}</span>
      </Stat>
      <Stat
        icon={peopleIcon}
        label={t("streets-people")}
        tip={<PeopleFacts people={people} />}
        onClick={() => desk.consult("population")}
      >
        {people.cap === null
          ? numberText(people.population)
          : shareText(people.population, people.cap)}
      </Stat>
      <Stat
        icon={labourIcon}
        label={t("streets-labour")}
        tip={t("streets-labour-tip", { employed: people.employed, posts: people.posts })}
        hotkey="labour"
        onClick={() => desk.consult("labour")}
      >
        {people.workers_wanted > 0 ? (
          <span class="bad">{t("streets-short", { short: people.workers_wanted })}</span>
        ) : (
          t("streets-idle-short", { idle: people.workforce - people.employed })
        )}
      </Stat>
      <Stat
        icon={ratingsIcon}
        label={t("streets-ratings")}
        tip={<RatingFacts ratings={ratings} />}
        hotkey="ratings"
        onClick={() => desk.consult("ratings")}
      >
        {RATINGS.map((rating) => ratings[rating]).join(" · ")}
      </Stat>
      <Stat icon={dateIcon} label={t("streets-date")}>
        {t("streets-dated", { month, year: yearText(town?.year ?? date.year) })}
      </Stat>
    </TopBar>
  );
}

function Offices({ screen, desk }: AtDesk): JSX.Element {
  return (
    <div class="streets-offices">
      <Button
        icon={advisersIcon}
        label={t("streets-advisers")}
        tip={t("streets-advisers-tip")}
        hotkey="advisers"
        onClick={() => desk.consult()}
      >
        <span>{t("streets-advisers")}</span>
      </Button>
      <Button
        icon={chronicleIcon}
        label={t("streets-chronicle")}
        hotkey="chronicle"
        onClick={() => desk.open("chronicle")}
      />
      <Button
        icon={wallsIcon}
        label={t("streets-defences")}
        tip={t("streets-defences-tip")}
        onClick={lookAtDefences}
      />
      <Button
        icon={undoIcon}
        label={t("streets-undo")}
        hotkey="undo"
        disabled={!screen.can_undo && t("streets-undo-nothing")}
        onClick={undo}
      />
    </div>
  );
}

function MoneyFacts({ money }: { readonly money: city.MoneyView }): JSX.Element {
  return (
    <Facts>
      <Fact name={t("streets-tax-rate")}>{percentText(money.tax_rate)}</Fact>
      <Fact name={t("streets-profit-so-far")}>{moneyText(money.this_year.profit)}</Fact>
    </Facts>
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
      {people.cap !== null && <p class="tip-note">{t("streets-cap-tip")}</p>}
    </>
  );
}

function RatingFacts({ ratings }: { readonly ratings: city.Ratings }): JSX.Element {
  return (
    <Facts>
      {RATINGS.map((rating) => (
        <Fact key={rating} name={t(`streets-rating-${rating}`)}>
          {ratings[rating]}
        </Fact>
      ))}
    </Facts>
  );
}
