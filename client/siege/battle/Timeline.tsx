import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { askSiege, orderSiege, useAnswer } from "../../connection";
import type { siege } from "../../generated/protocol";
import { t } from "../../text";
import type { Pace } from "../../widgets";
import type { AtTable } from "../table";

const HEIGHT = 100;
/** A line of the chart has about this many points, however long the siege. */
const POINTS = 240;

/**
 * The whole siege as a slider, over a chart of those left alive. The chart is drawn only as far as
 * the player has been, so as not to give away the end.
 */
export function Timeline(props: AtTable & { readonly pace: Pace }): JSX.Element {
  const { screen, snapshot, table, pace } = props;
  const asked = useAnswer<siege.Query, siege.Answer>(askSiege, { type: "timeline_query" });
  const timeline = asked?.answer?.type === "timeline" ? asked.answer : undefined;
  const [sought, seek] = useSeeking();
  const cycle = sought ?? snapshot.cycle;
  const cycles = Math.max(timeline?.cycles ?? cycle, 1);
  const furthest = useRef(0);
  furthest.current = Math.max(furthest.current, cycle);
  const chart = useMemo(() => timeline && <Losses {...props} timeline={timeline} />, [timeline]);

  function scrub({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void {
    table.watching.value = !screen.best_attack;
    pace.paused.value = true;
    seek(currentTarget.valueAsNumber);
  }

  const percent = (of: number): string => (timeline ? `${(100 * of) / cycles}%` : "0%");
  return (
    <div
      class="siege-timeline"
      style={{ "--now": percent(cycle), "--seen": percent(furthest.current) }}
    >
      {chart}
      <input
        type="range"
        aria-label={t("siege-timeline")}
        min={0}
        max={cycles}
        value={cycle}
        disabled={!timeline}
        onInput={scrub}
        // The keys belong to the game again as soon as the slider is let go.
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
    </div>
  );
}

/** Going back means fighting again from the start, so only the latest wish is sent. */
function useSeeking(): [number | undefined, (cycle: number) => void] {
  const [sought, setSought] = useState<number>();
  const line = useRef({ wanted: 0, busy: false }).current;

  async function seek(cycle: number): Promise<void> {
    line.wanted = cycle;
    setSought(cycle);
    if (line.busy) {
      return;
    }
    line.busy = true;
    let sent: number;
    do {
      sent = line.wanted;
      await orderSiege({ type: "seek", cycle: sent });
    } while (sent !== line.wanted);
    line.busy = false;
    setSought(undefined);
  }
  return [sought, seek];
}

function Losses({ colours, timeline }: AtTable & { timeline: siege.Timeline }): JSX.Element {
  const { cycles, attackers, defenders, breaches } = timeline;
  const most = Math.max(attackers[0] ?? 0, defenders[0] ?? 0, 1);
  const stride = Math.ceil(cycles / POINTS);
  function lineOf(alive: readonly number[]): string {
    const points = alive.flatMap((count, cycle) =>
      cycle % stride === 0 || cycle === cycles
        ? `${cycle} ${HEIGHT * (1 - (0.85 * count) / most)}`
        : [],
    );
    return `M0 ${2 * HEIGHT}L${points.join("L")}V${2 * HEIGHT}`;
  }
  return (
    <svg viewBox={`0 0 ${cycles} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
      <path d={lineOf(defenders)} style={{ color: colours.defence }} />
      <path d={lineOf(attackers)} style={{ color: colours.attack }} />
      <path
        class="siege-breaches"
        d={breaches.map(({ cycle }) => `M${cycle} ${HEIGHT}v-24`).join("")}
      />
    </svg>
  );
}
