import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { city } from "../../generated/protocol";
import { numberText, t } from "../../text";
import { Button, Chart, FEWEST_MOMENTS } from "../../widgets";
import { monthText } from "../names";
import type { Advising } from "./parts";

type Measure = keyof city.MonthRecord;

const CHARTS = {
  population: ["population"],
  treasury: ["treasury"],
  wellbeing: ["sentiment", "health", "unemployment"],
  ratings: ["culture", "prosperity", "peace", "favour"],
} as const satisfies Record<string, readonly Measure[]>;

type Topic = keyof typeof CHARTS;

const COLOURS = ["#f2cb57", "#82bfe8", "#f08a72", "#cfa2e8"];

export function Charts({ rules, screen, report }: Advising<city.History>): JSX.Element {
  const { months } = report;
  const [topic, setTopic] = useState<Topic>("population");
  const [pointed, setPointed] = useState<number>();
  const measures: readonly Measure[] = CHARTS[topic];
  const data = useMemo(
    () => ({
      moments: months.map((_, month) => monthText(rules, screen, months.length - month)),
      lines: measures.map((measure, line) => ({
        name: t(`streets-measure-${measure}`),
        colour: COLOURS[line] ?? "",
        values: months.map((record) => record[measure]),
      })),
    }),
    [report, topic],
  );
  const moment = pointed ?? months.length - 1;
  return (
    <>
      <div class="row-of">
        {(Object.keys(CHARTS) as Topic[]).map((each) => (
          <Button key={each} kind="quiet" pressed={each === topic} onClick={() => setTopic(each)}>
            {t(`streets-chart-${each}`)}
          </Button>
        ))}
      </div>
      <div class="chart-sheet stone">
        {months.length < FEWEST_MOMENTS ? (
          <p>{t("streets-chart-too-short")}</p>
        ) : (
          <>
            <Chart data={data} onPoint={setPointed} />
            <div class="chart-key">
              <h3>{data.moments[moment]}</h3>
              <ul>
                {measures.map((measure, line) => (
                  <li key={measure}>
                    <span class="streets-swatch" style={{ "--colour": COLOURS[line] }}>
                      {t(`streets-measure-${measure}`)}
                    </span>
                    <b>{numberText(months[moment]?.[measure] ?? 0)}</b>
                  </li>
                ))}
              </ul>
            </div>
          </>
        )}
      </div>
    </>
  );
}
