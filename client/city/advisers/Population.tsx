import type { JSX } from "preact";
import type { city } from "../../generated/protocol";
import { numberText, signedText, t } from "../../text";
import { Tip } from "../../widgets";
import { levelName } from "../names";
import { Advice, type Advising, Factors, Headline, Headlines, Table } from "./parts";

const YEARS_IN_A_BAND = 5;

export function Population(props: Advising<city.PopulationReport>): JSX.Element {
  const { rules, snapshot, desk, report } = props;
  const { people } = snapshot;
  const levels = report.levels.map((count, level) => ({ ...count, level }));
  return (
    <>
      <Headlines>
        <Headline name={t("streets-people")}>{numberText(people.population)}</Headline>
        <Headline name={t("streets-room")}>{numberText(people.room)}</Headline>
        <Headline name={t("streets-sentiment")} tip={t("streets-people-tip")}>
          {people.sentiment}
        </Headline>
        <Headline name={t("streets-migration")} bad={report.migration < 0}>
          {signedText(report.migration)}
        </Headline>
        <Headline name={t("streets-monthly-food")}>{numberText(report.monthly_food)}</Headline>
      </Headlines>
      <Advice desk={desk} advice={report.advice} />
      <div class="adviser-columns">
        <section>
          <h3>{t("streets-ages")}</h3>
          <Pyramid rules={rules} ages={report.ages} />
        </section>
        <div class="column-of">
          {report.sentiment.length > 0 && (
            <section>
              <h3>{t("streets-sentiment")}</h3>
              <Factors factors={report.sentiment} total={t("streets-sentiment-change")} />
            </section>
          )}
          <Table heads={[t("streets-group-housing"), t("streets-houses"), t("streets-people")]}>
            {levels
              .filter(({ houses }) => houses > 0)
              .toReversed()
              .map(({ level, houses, people }) => (
                <tr key={level}>
                  <th scope="row">{levelName(rules, level)}</th>
                  <td>{numberText(houses)}</td>
                  <td>{numberText(people)}</td>
                </tr>
              ))}
          </Table>
        </div>
      </div>
    </>
  );
}

interface PyramidProps {
  readonly rules: city.Rules;
  readonly ages: readonly number[];
}

/** The youngest are at the bottom. */
function Pyramid({ rules, ages }: PyramidProps): JSX.Element {
  const bands = Array.from({ length: ages.length / YEARS_IN_A_BAND }, (_, band) => {
    const from = band * YEARS_IN_A_BAND;
    const to = from + YEARS_IN_A_BAND - 1;
    const people = ages.slice(from, to + 1).reduce((sum, count) => sum + count, 0);
    return { from, to, people, stage: stageOf(rules, from) };
  });
  const most = Math.max(1, ...bands.map(({ people }) => people));
  return (
    <ol class="adviser-pyramid" aria-label={t("streets-ages")}>
      {bands.map(({ from, to, people, stage }) => (
        <li key={from} class={`adviser-${stage}`}>
          <small class="faint">{`${from}–${to}`}</small>
          <Tip tip={t(`streets-stage-${stage}`, { people })}>
            <span style={{ width: `${(100 * people) / most}%` }} />
          </Tip>
          <small>{people > 0 && numberText(people)}</small>
        </li>
      ))}
    </ol>
  );
}

function stageOf({ labour }: city.Rules, age: number): "young" | "working" | "retired" {
  if (age < labour.youngest) {
    return "young";
  }
  return age <= labour.oldest ? "working" : "retired";
}
