import type { JSX } from "preact";
import { t } from "../text";
import { Button } from "./Button";
import type { Pace } from "./pace";

const SPEED_KEYS = ["speed-1", "speed-2", "speed-3", "speed-4"] as const;
const PAUSE = "M128 96h96v320h-96zM288 96h96v320h-96z";

/** One arrowhead for the slowest speed, two for the next, and so on. */
function arrowheads(count: number): string {
  const width = Math.min(260, 500 / count);
  const left = (512 - width * count) / 2;
  const heads = Array.from({ length: count }, (_, at) => left + at * width);
  return heads.map((x) => `M${x} 106l${width} 150-${width} 150z`).join("");
}

export function SpeedControl({ pace }: { readonly pace: Pace }): JSX.Element {
  const { speeds, speed, paused } = pace;
  function togglePause(): void {
    paused.value = !paused.value;
  }
  function runAt(index: number): void {
    speed.value = index;
    paused.value = false;
  }
  return (
    <div class="speed-control">
      <Button
        icon={PAUSE}
        label={t("pause")}
        hotkey="pause"
        pressed={paused.value}
        onClick={togglePause}
      />
      {speeds.map((steps, index) => (
        <Button
          key={steps}
          icon={arrowheads(index + 1)}
          label={t("speed", { speed: index + 1 })}
          hotkey={SPEED_KEYS[index]}
          pressed={!paused.value && speed.value === index}
          onClick={() => runAt(index)}
        />
      ))}
    </div>
  );
}
