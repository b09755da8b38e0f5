import type { JSX } from "preact";
import { orderCity } from "../../connection";
import type { city } from "../../generated/protocol";
import { numberText, t } from "../../text";
import { Button, Meter, Stepper } from "../../widgets";
import { moneyText, percentText, tallyText } from "../names";
import { Advice, type Advising, Headline, Headlines, Table } from "./parts";

export function Labour({
  rules,
  snapshot,
  desk,
  report,
}: Advising<city.LabourReport>): JSX.Element {
  const { people, money } = snapshot;
  const { ranked } = people;
  const { fixed_percent: percent } = rules.labour;
  const workforceTip =
    percent === null
      ? t("streets-workforce-tip", { people: report.working_age })
      : t("streets-workforce-fixed-tip", { percent });

  function toggleRank(id: number): void {
    const others = ranked.filter((other) => other !== id);
    orderCity({ type: "rank_sectors", sectors: ranked.includes(id) ? others : [...ranked, id] });
  }

  return (
    <>
      <Headlines>
        <Headline name={t("streets-workforce")} tip={workforceTip}>
          {numberText(people.workforce)}
        </Headline>
        <Headline
          name={t(
            report.posts_on_offer < people.posts ? "streets-posts-in-reach" : "streets-posts",
          )}
          bad={people.workers_wanted > 0}
        >
          {numberText(report.posts_on_offer)}
        </Headline>
        <Headline name={t("streets-unemployment")}>{percentText(people.unemployment)}</Headline>
        <Headline
          name={t("streets-wage-beside", { usual: report.rome_wage })}
          tip={t("streets-wage-tip")}
        >
          <Stepper
            label={t("streets-wage")}
            value={money.wage}
            most={rules.finance.most_wage}
            onChange={(wage) => orderCity({ type: "set_wage", wage })}
          />
        </Headline>
        <Headline name={t("streets-yearly-wages")}>{moneyText(report.yearly_wages)}</Headline>
      </Headlines>
      <Advice desk={desk} advice={report.advice} />
      <Table heads={[t("streets-sector"), "", t("streets-workers"), t("streets-priority")]}>
        {people.sectors.map(({ workers, posts }, id) => {
          const name = t(`streets-sector-${rules.sectors[id]?.key}`);
          const rank = ranked.indexOf(id) + 1;
          const short = workers < posts;
          return (
            <tr key={name} class="adviser-roomy">
              <th scope="row">{name}</th>
              <td class="adviser-meter">
                <Meter
                  label={name}
                  value={workers}
                  most={posts}
                  colour={short ? "var(--bad)" : "var(--good)"}
                />
              </td>
              <td class={short ? "bad" : undefined}>{tallyText(workers, posts)}</td>
              <td>
                <Button
                  class="adviser-choice"
                  label={t("streets-priority-of", { sector: name })}
                  tip={t("streets-rank-tip")}
                  pressed={rank > 0}
                  onClick={() => toggleRank(id)}
                >
                  {rank || t("streets-unranked")}
                </Button>
              </td>
            </tr>
          );
        })}
      </Table>
    </>
  );
}
