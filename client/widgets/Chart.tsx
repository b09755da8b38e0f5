import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { mapUnit } from "../map/unit";
import { numberText } from "../text";
import "uplot/dist/uPlot.min.css";

export interface ChartLine {
  readonly name: string;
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

const LETTER_SIZE = 14;
const NAME_WIDTH = 112;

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

/** Writes each line's name at its end, so that none is known by its colour alone. */
function nameLines(plot: uPlot, lines: readonly ChartLine[], style: CSSStyleDeclaration): void {
  const { ctx: context, bbox } = plot;
  const size = LETTER_SIZE * mapUnit() * devicePixelRatio;
  const lowestFirst = lines
    .map(({ name, values }) => ({ name, y: plot.valToPos(values.at(-1) ?? 0, "y", true) }))
    .sort((a, b) => b.y - a.y);
  context.save();
  context.font = `${size}px ${style.fontFamily}`;
  context.fillStyle = style.color;
  context.textAlign = "left";
  context.textBaseline = "middle";
  let below = Infinity;
  for (const [rank, { name, y }] of lowestFirst.entries()) {
    const roomAbove = (lowestFirst.length - rank) * size;
    below = Math.max(roomAbove, Math.min(y, below - size));
    context.fillText(name, bbox.left + bbox.width + size / 2, below);
  }
  context.restore();
}

function optionsOf(
  { moments, lines }: ChartData,
  element: HTMLElement,
  onPoint: ChartProps["onPoint"],
): uPlot.Options {
  const style = getComputedStyle(element);
  const unit = mapUnit();
  const rule = { stroke: style.getPropertyValue("--rule"), width: 1 };
  const axis: uPlot.Axis = {
    stroke: style.getPropertyValue("--faint"),
    font: `${LETTER_SIZE * unit}px ${style.fontFamily}`,
    grid: rule,
    ticks: rule,
    incrs: [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]),
  };
  return {
    ...sizeOf(element),
    padding: [12 * unit, NAME_WIDTH * unit, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: { time: false },
      y: { range: (_, least, most) => [Math.min(least, 0) * 1.05, Math.max(most, 1) * 1.05] },
    },
    axes: [
      {
        ...axis,
        size: 36 * unit,
        space: 120 * unit,
        values: (_, ticks) => ticks.map((at) => moments[at] ?? ""),
      },
      { ...axis, size: 64 * unit, values: (_, values) => values.map(numberText) },
    ],
    series: [
      {},
      ...lines.map(({ colour, bold }) => ({
        stroke: colour,
        width: bold ? 4 : 2,
        points: { show: false },
      })),
    ],
    hooks: {
      draw: [(plot) => nameLines(plot, lines, style)],
      setCursor: [({ cursor }) => onPoint(cursor.idx ?? undefined)],
    },
  };
}
