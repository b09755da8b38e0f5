import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { numberText } from "../text";
import "uplot/dist/uPlot.min.css";

export interface ChartLine {
  readonly colour: string;
  readonly bold?: boolean;
  /** One for each moment. A line may end early. */
  readonly values: readonly number[];
}

export interface ChartData {
  /** The name of each moment. They are evenly spaced. */
  readonly moments: readonly string[];
  readonly lines: readonly ChartLine[];
}

interface ChartProps {
  /** Keep the object while it is unchanged. */
  readonly data: ChartData;
  /** Told which moment the pointer is over. */
  onPoint(moment: number | undefined): void;
}

/** A line needs two points. */
export const FEWEST_MOMENTS = 2;

/** Lines over time. It fills the free space of a `.chart-sheet`. */
export function Chart({ data, onPoint }: ChartProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) {
      return;
    }
    const plot = new uPlot(optionsOf(data, element, onPoint), columnsOf(data), element);
    const resizes = new ResizeObserver(() => plot.setSize(sizeOf(element)));
    resizes.observe(element);
    return () => {
      resizes.disconnect();
      plot.destroy();
    };
  }, [data]);
  return <div ref={frame} class="chart" />;
}

function columnsOf({ moments, lines }: ChartData): uPlot.AlignedData {
  const columns = lines.map(({ values }) => moments.map((_, moment) => values[moment]));
  return [moments.map((_, moment) => moment), ...columns];
}

function sizeOf({ clientWidth, clientHeight }: HTMLElement): { width: number; height: number } {
  return { width: clientWidth, height: clientHeight };
}

function optionsOf(
  { moments, lines }: ChartData,
  element: HTMLElement,
  onPoint: ChartProps["onPoint"],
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
  return {
    ...sizeOf(element),
    padding: [12, 56, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: { time: false },
      y: { range: (_, least, most) => [Math.min(least, 0) * 1.05, Math.max(most, 1) * 1.05] },
    },
    axes: [
      { ...axis, size: 36, space: 120, values: (_, ticks) => ticks.map((at) => moments[at] ?? "") },
      { ...axis, size: 64, values: (_, values) => values.map(numberText) },
    ],
    series: [
      {},
      ...lines.map(({ colour, bold }) => ({
        stroke: colour,
        width: bold ? 4 : 2,
        points: { show: false },
      })),
    ],
    hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? undefined)] },
  };
}
