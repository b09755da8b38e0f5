import type { JSX } from "preact";
import type { city } from "../generated/protocol";
import { SpriteIcon } from "../map";
import { scaled } from "../map/unit";
import { goodName } from "./names";
import { houseLook, type Look, lookOf } from "./scene/looks";

const GOOD_SIZE = 22;

interface PictureProps {
  readonly rules: city.Rules;
  readonly type: number;
  readonly size: number;
}

export function typicalHouse(rules: city.Rules): Look {
  const hovel = rules.houses.findIndex(({ humble }) => !humble);
  return houseLook(rules, hovel, 1);
}

/** A plot is pictured by a house that it may become, and a road by its paving. */
export function Picture({ rules, type, size }: PictureProps): JSX.Element {
  const row = rules.buildings[type];
  const look = row?.form === "plot" ? typicalHouse(rules) : row && lookOf(row);
  if (look) {
    return <SpriteIcon {...look} size={size} />;
  }
  const backgroundImage = `url(assets/ground/${row?.form}.webp)`;
  const side = scaled(size);
  return <span class="build-paving" style={{ width: side, height: side, backgroundImage }} />;
}

interface GoodProps {
  readonly rules: city.Rules;
  readonly good: number;
}

/** A good's picture and name. */
export function Good({ rules, good }: GoodProps): JSX.Element {
  return (
    <span class="streets-good">
      <SpriteIcon name={`goods/${rules.goods[good]?.key}`} frame={0} size={GOOD_SIZE} />
      {goodName(rules, good)}
    </span>
  );
}
