import pauseIcon from "icon:pause-button";
import playIcon from "icon:play-button";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { game } from "../../generated/protocol";
import { prefersStillness } from "../../map/motion";
import { language } from "../../settings/preferences";
import { t, yearText } from "../../text";
import { Button } from "../../widgets";
import type { World } from "../scene";
import { Atlas, holdingsAt } from "./atlas";

/** A game of any length takes about this long, unless a turn would then last too long. */
const WHOLE_MS = 20_000;
const LONGEST_TURN_MS = 350;

interface BorderReplayProps {
  readonly world: World;
  readonly history: game.WorldHistory;
}

/** The borders, turn by turn. With less motion asked for, it opens at rest on the last turn. */
export function BorderReplay({ world, history }: BorderReplayProps): JSX.Element {
  const { frames } = history;
  const last = frames.length - 1;
  const [shown, setShown] = useState(prefersStillness() ? last : 0);
  const [running, setRunning] = useState(!prefersStillness());
  const playing = running && shown < last;
  const canvas = useRef<HTMLCanvasElement>(null);
  const atlas = useMemo(() => new Atlas(world, history), [history]);

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (context) {
      atlas.draw(context, holdingsAt(history, shown));
    }
  }, [atlas, shown, language.value]);

  useEffect(() => {
    if (!playing) {
      return;
    }
    const timer = setInterval(
      () => setShown((frame) => Math.min(frame + 1, last)),
      Math.min(LONGEST_TURN_MS, WHOLE_MS / frames.length),
    );
    return () => clearInterval(timer);
  }, [playing]);

  function toggle(): void {
    setRunning(!playing);
    if (shown === last) {
      setShown(0);
    }
  }
  function scrub({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void {
    setRunning(false);
    setShown(currentTarget.valueAsNumber);
  }

  const { turn = 0, year = 0 } = frames[shown] ?? {};
  const date = t("ending-date", { year: yearText(year), turn });
  return (
    <>
      <canvas ref={canvas} aria-label={t("ending-map")} width={atlas.width} height={atlas.height} />
      <div class="row-of">
        <Button
          icon={playing ? pauseIcon : playIcon}
          label={t(playing ? "pause" : "ending-play")}
          onClick={toggle}
        />
        <input
          type="range"
          class="grow"
          aria-label={t("ending-timeline")}
          aria-valuetext={date}
          max={last}
          value={shown}
          onInput={scrub}
        />
        <b class="ending-date">{date}</b>
      </div>
    </>
  );
}
