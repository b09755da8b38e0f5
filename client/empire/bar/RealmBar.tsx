import historyIcon from "icon:chart";
import crownIcon from "icon:crown";
import scoreIcon from "icon:laurels";
import victoriesIcon from "icon:laurels-trophy";
import logIcon from "icon:open-book";
import yearIcon from "icon:sands-of-time";
import rivalsIcon from "icon:shaking-hands";
import citiesIcon from "icon:village";
import type { JSX } from "preact";
import { numberText, signedText, t, yearText } from "../../text";
import { Button, Fact, Facts, Meter, Stat, TopBar } from "../../widgets";
import { MEASURES } from "../measures";
import { governmentName, keyOf, playerName, techName, turnsText } from "../names";
import { ownCities } from "../places";
import type { AtTable } from "../seat";
import { BudgetTable } from "./BudgetTable";

const REPORTS = [
  { report: "rivals", icon: rivalsIcon },
  { report: "cities", icon: citiesIcon },
  { report: "victories", icon: victoriesIcon },
  { report: "history", icon: historyIcon },
  { report: "log", icon: logIcon },
] as const;

export function RealmBar({ table }: AtTable): JSX.Element {
  const { rules, snapshot, seat } = table;
  const { realm } = snapshot;
  const card = snapshot.players[snapshot.player];
  const cities = ownCities(snapshot);
  const cultureRate = cities.reduce((sum, city) => sum + city.culture_rate, 0);

  const reports = REPORTS.map(({ report, icon }) => (
    <Button
      key={report}
      icon={icon}
      label={t(report)}
      hotkey={report}
      onClick={() => seat.show(report)}
    />
  ));
  const era = t("bar-era", {
    age: t(`age-${keyOf(rules.ages, realm.age)}`),
    limit: snapshot.turn_limit,
  });
  const cultureByCity = (
    <>
      <p>{t("bar-culture-tip")}</p>
      <Facts>
        {cities.map(({ id, name, culture, culture_rate }) => (
          <Fact key={id} name={name}>
            {numberText(culture)} ({signedText(culture_rate)})
          </Fact>
        ))}
      </Facts>
    </>
  );

  return (
    <TopBar title={playerName(table, snapshot.player)} end={reports}>
      <Stat icon={yearIcon} label={t("bar-year")} tip={era}>
        <b>{yearText(snapshot.year)}</b>
        <span class="faint">{t("bar-turn", { turn: snapshot.turn })}</span>
      </Stat>
      <Stat
        {...MEASURES.gold}
        label={t("treasury")}
        tip={<BudgetTable budget={realm.budget} />}
        hotkey="treasury"
        onClick={() => seat.show("rates")}
      >
        <b>{numberText(realm.gold)}</b>
        <span class={realm.budget.net < 0 ? "bad" : "faint"}>
          {t("bar-rate", { amount: signedText(realm.budget.net) })}
        </span>
      </Stat>
      <ResearchStat table={table} />
      <Stat {...MEASURES.culture} label={t("measure-culture")} tip={cultureByCity}>
        <b>{numberText(card?.culture ?? 0)}</b>
        <span class="faint">{t("bar-rate", { amount: signedText(cultureRate) })}</span>
      </Stat>
      <Stat icon={scoreIcon} label={t("score")} tip={t("bar-score-tip")}>
        <b>{numberText(card?.score ?? 0)}</b>
      </Stat>
      <Stat
        icon={crownIcon}
        label={t("regime")}
        tip={realm.revolution && t("regime-anarchy", { turns: realm.revolution.turns })}
        hotkey="government"
        onClick={() => seat.show("government")}
      >
        {governmentName(rules, realm.government)}
        {realm.revolution && <span class="bad">{turnsText(realm.revolution.turns)}</span>}
      </Stat>
    </TopBar>
  );
}

function ResearchStat({ table: { rules, snapshot, seat } }: AtTable): JSX.Element {
  const { research, science, budget } = snapshot.realm;
  const progress =
    research && t("bar-research-tip", { science, cost: research.cost, rate: budget.science });
  return (
    <Stat
      {...MEASURES.science}
      label={t("research")}
      tip={progress}
      hotkey="research"
      onClick={() => seat.show("research")}
    >
      {research ? (
        <span class="research-progress">
          <span>
            <b>{techName(rules, research.tech)}</b>{" "}
            <span class="faint">{turnsText(research.turns)}</span>
          </span>
          <Meter
            label={t("measure-science")}
            value={science}
            coming={budget.science}
            most={research.cost}
            colour={MEASURES.science.colour}
          />
        </span>
      ) : (
        <span class="faint">{t("bar-no-research")}</span>
      )}
    </Stat>
  );
}
