import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import uPlot from "uplot";
import { askEmpire, useAnswer } from "../../connection";
import type { empire } from "../../generated/protocol";
import { numberText, t, yearText } from "../../text";
import { Button, Dialog } from "../../widgets";
import { Nation } from "../measures";
import { playerColour } from "../scene";
import type { AtTable } from "../seat";
import "uplot/dist/uPlot.min.css";
import "./history.css";

type Measure = keyof empire.Record;

const MEASURES: readonly Measure[] = ["score", "culture", "land", "population"];
/** A line needs two points. */
const FEWEST_RECORDS = 2;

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
      <div class="history-sheet stone">
        {history && history.years.length >= FEWEST_RECORDS && (
          <Chart table={table} history={history} measure={measure} />
        )}
        {history && history.years.length < FEWEST_RECORDS && <p>{t("history-too-short")}</p>}
      </div>
    </Dialog>
  );
}

interface ChartProps extends AtTable {
  readonly history: empire.History;
  readonly measure: Measure;
}

/** The lines, and beside them the standings in the round under the pointer. */
function Chart(props: ChartProps): JSX.Element {
  const { table, history, measure } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<number>();

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) {
      return;
    }
    const plot = new uPlot(optionsOf(props, element, setPointed), dataOf(props), element);
    const resizes = new ResizeObserver(() => plot.setSize(sizeOf(element)));
    resizes.observe(element);
    return () => {
      resizes.disconnect();
      plot.destroy();
    };
  }, [history, measure]);

  const round = pointed ?? history.years.length - 1;
  const standings = history.players
    .map(({ player, records }) => ({ player, value: records[round]?.[measure] ?? 0 }))
    .sort((a, b) => b.value - a.value);
  return (
    <>
      <div ref={frame} class="history-chart" />
      <div class="history-standings">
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
function dataOf({ history: { years, players }, measure }: ChartProps): uPlot.AlignedData {
  const lines = players.map(({ records }) => years.map((_, round) => records[round]?.[measure]));
  return [years.map((_, round) => round), ...lines];
}

function sizeOf({ clientWidth, clientHeight }: HTMLElement): { width: number; height: number } {
  return { width: clientWidth, height: clientHeight };
}

function optionsOf(
  { table, history }: ChartProps,
  element: HTMLElement,
  onPoint: (round: number | undefined) => void,
): uPlot.Options {
  const style = getComputedStyle(element);
  const rule = { stroke: style.getPropertyValue("--rule"), width: 1 };
  const axis: uPlot.Axis = {
    stroke: style.getPropertyValue("--faint"),
    font: `14px ${style.fontFamily}`,
    grid: rule,
    ticks: rule,
    incrs: [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]),
  };
  const yearOf = (round: number) => yearText(history.years[round] ?? 0);
  return {
    ...sizeOf(element),
    padding: [12, 32, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false } },
    scales: { x: { time: false }, y: { range: (_, __, most) => [0, Math.max(most, 1) * 1.05] } },
    axes: [
      { ...axis, size: 36, space: 90, values: (_, rounds) => rounds.map(yearOf) },
      { ...axis, size: 64, values: (_, values) => values.map(numberText) },
    ],
    series: [
      {},
      ...history.players.map(({ player }) => ({
        stroke: playerColour(table, player),
        width: player === table.snapshot.player ? 4 : 2,
        points: { show: false },
      })),
    ],
    hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? undefined)] },
  };
}
