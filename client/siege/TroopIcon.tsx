import type { JSX } from "preact";
import type { siege } from "../generated/protocol";
import { SOUTH_WEST, SpriteIcon } from "../map";

interface TroopIconProps {
  readonly rules: siege.Rules;
  readonly kind: number;
  readonly colour?: string;
  readonly size?: number;
}

export function TroopIcon({ rules, kind, colour, size = 32 }: TroopIconProps): JSX.Element {
  const name = `troop/${rules.troops[kind]?.key}`;
  return <SpriteIcon name={name} facing={SOUTH_WEST} colour={colour} size={size} />;
}
