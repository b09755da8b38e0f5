import type { JSX } from "preact";
import { orderCity } from "../../connection";
import { numberText, t } from "../../text";
import { Button, Fact, Facts, Panel, Stepper } from "../../widgets";
import type { OfficeProps } from "./office";

export function LabourPanel({ rules, snapshot, onClose }: OfficeProps): JSX.Element {
  const { people, money } = snapshot;
  const { ranked } = people;
  const sectors = people.sectors
    .map((sector, id) => ({ ...sector, id, rank: ranked.indexOf(id) + 1 }))
    .filter(({ posts, rank }) => posts > 0 || rank > 0);

  function toggleRank(id: number): void {
    const others = ranked.filter((other) => other !== id);
    orderCity({ type: "rank_sectors", sectors: ranked.includes(id) ? others : [...ranked, id] });
  }

  return (
    <Panel title={t("streets-labour")} surface="parchment" class="streets-office" onClose={onClose}>
      <Stepper
        label={t("streets-wage")}
        value={money.wage}
        most={rules.finance.most_wage}
        text={numberText(money.wage)}
        onChange={(wage) => orderCity({ type: "set_wage", wage })}
      />
      <Facts>
        <Fact name={t("streets-workforce")}>{numberText(people.workforce)}</Fact>
        <Fact name={t("streets-employed")}>{numberText(people.employed)}</Fact>
        <Fact name={t("streets-unemployment")}>
          {t("streets-percent", { value: people.unemployment })}
        </Fact>
      </Facts>
      {sectors.length > 0 && <p class="faint">{t("streets-rank-tip")}</p>}
      <div>
        {sectors.map(({ id, rank, workers, posts }) => (
          <Button key={id} kind="row" pressed={rank > 0} onClick={() => toggleRank(id)}>
            <strong class="streets-rank">{rank || ""}</strong>
            <span class="grow">{t(`streets-sector-${rules.sectors[id]?.key}`)}</span>
            <strong class={workers < posts ? "bad" : undefined}>
              {t("streets-of", { have: workers, most: posts })}
            </strong>
          </Button>
        ))}
      </div>
    </Panel>
  );
}
