import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { askEmpire, useAnswer } from "../../connection";
import type { empire } from "../../generated/protocol";
import { numberText, t, yearText } from "../../text";
import { Button, Chart, type ChartData, Dialog, FEWEST_MOMENTS } from "../../widgets";
import { Nation } from "../measures";
import { playerName } from "../names";
import { playerColour } from "../scene";
import type { AtTable } from "../seat";
import "./history.css";

type Measure = keyof empire.Record;

const MEASURES: readonly Measure[] = ["score", "culture", "land", "population"];

export function HistoryDialog({ table }: AtTable): JSX.Element {
  const { snapshot, seat } = table;
  const [measure, setMeasure] = useState<Measure>("score");
  const answer = useAnswer(askEmpire, { type: "history_query" } as const, snapshot)?.answer;
  const history = answer?.type === "history" ? answer : undefined;
  return (
    <Dialog title={t("history")} class="history" onClose={() => seat.show(undefined)}>
      <div class="row-of">
        {MEASURES.map((each) => (
          <Button
            key={each}
            kind="quiet"
            pressed={each === measure}
            onClick={() => setMeasure(each)}
          >
            {t(`history-measure-${each}`)}
          </Button>
        ))}
        <span class="grow faint history-note">{t(`history-about-${measure}`)}</span>
      </div>
      <div class="chart-sheet stone">
        {history && history.years.length >= FEWEST_MOMENTS && (
          <Race table={table} history={history} measure={measure} />
        )}
        {history && history.years.length < FEWEST_MOMENTS && <p>{t("history-too-short")}</p>}
      </div>
    </Dialog>
  );
}

interface RaceProps extends AtTable {
  readonly history: empire.History;
  readonly measure: Measure;
}

/** The lines, and beside them the standings in the round under the pointer. */
function Race(props: RaceProps): JSX.Element {
  const { table, history, measure } = props;
  const data = useMemo(() => dataOf(props), [history, measure]);
  const [pointed, setPointed] = useState<number>();

  const round = pointed ?? history.years.length - 1;
  const standings = history.players
    .map(({ player, records }) => ({ player, value: records[round]?.[measure] ?? 0 }))
    .sort((a, b) => b.value - a.value);
  return (
    <>
      <Chart data={data} onPoint={setPointed} />
      <div class="chart-key">
        <h3>{yearText(history.years[round] ?? 0)}</h3>
        <ol aria-label={t("history-standings")}>
          {standings.map(({ player, value }) => (
            <li key={player}>
              <Nation world={table} player={player} />
              <b>{numberText(value)}</b>
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}

/** Rounds are evenly spaced, though the years between them shorten. */
function dataOf({ table, history, measure }: RaceProps): ChartData {
  return {
    moments: history.years.map(yearText),
    lines: history.players.map(({ player, records }) => ({
      name: playerName(table, player),
      colour: playerColour(table, player),
      bold: player === table.snapshot.player,
      values: records.map((record) => record[measure]),
    })),
  };
}
