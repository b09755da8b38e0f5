import type { JSX } from "preact";
import type { empire } from "../../generated/protocol";
import { SOUTH_WEST, SpriteIcon } from "../../map";
import { t } from "../../text";
import { keyOf } from "../names";
import { playerColour, type World } from "../scene";

interface PortraitProps {
  readonly world: World;
  readonly type: number;
  readonly owner: number;
  readonly size: number;
}

export function Portrait({ world, type, owner, size }: PortraitProps): JSX.Element {
  const name = `unit/${keyOf(world.rules.units, type)}`;
  return (
    <SpriteIcon name={name} facing={SOUTH_WEST} colour={playerColour(world, owner)} size={size} />
  );
}

export function Health({ unit }: { readonly unit: empire.UnitMarker }): JSX.Element {
  const { hit_points: health, most_hit_points: most } = unit;
  return (
    <span class="health" role="img" aria-label={t("squad-health", { health, most })}>
      {Array.from({ length: most }, (_, point) => (
        <i key={point} class={point < health ? "full" : undefined} />
      ))}
    </span>
  );
}
