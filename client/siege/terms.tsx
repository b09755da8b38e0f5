// A kind of work or troop, as the palette and the encyclopedia set it out.
import type { ComponentChildren, JSX } from "preact";
import type { siege } from "../generated/protocol";
import { SpriteIcon } from "../map";
import { numberText, t } from "../text";
import { Fact, Facts } from "../widgets";
import { moneyText } from "./names";
import { isTrap } from "./scene/works";

/** The frames that show a work best: a straight piece of wall, and a pit that has been sprung. */
const PORTRAITS: Partial<Record<siege.WorkForm, number>> = { wall: 10, moat: 10, pit: 1 };

interface WorkIconProps {
  readonly work: siege.WorkKind;
  readonly colour?: string;
  readonly size: number;
}

export function WorkIcon({ work: { key, form }, ...look }: WorkIconProps): JSX.Element {
  return <SpriteIcon name={`building/${key}`} frame={PORTRAITS[form] ?? 0} {...look} />;
}

interface WorkTermsProps {
  readonly work: siege.WorkKind;
  /** Further facts. */
  readonly children?: ComponentChildren;
}

export function WorkTerms({ work, children }: WorkTermsProps): JSX.Element {
  const { form, strength, range, cost } = work;
  return (
    <Facts>
      <Fact name={t("siege-cost")}>{moneyText(cost)}</Fact>
      {!isTrap(form) && <Fact name={t("siege-blows")}>{numberText(strength)}</Fact>}
      {range > 0 && <Fact name={t("siege-range")}>{range}</Fact>}
      {children}
    </Facts>
  );
}

interface TroopTermsProps {
  readonly troop: siege.TroopKind;
  readonly priced: boolean;
}

export function TroopTerms({ troop, priced }: TroopTermsProps): JSX.Element {
  return (
    <Facts>
      {priced && <Fact name={t("siege-cost")}>{moneyText(troop.cost)}</Fact>}
      <Fact name={t("siege-full-health")}>{troop.health}</Fact>
      <Fact name={t("siege-harm-troops")}>{troop.harm_to_troops}</Fact>
      <Fact name={t("siege-harm-works")}>{troop.harm_to_works}</Fact>
      <Fact name={t("siege-reload")}>{troop.reload}</Fact>
      <Fact name={t("siege-pace")}>{troop.pace}</Fact>
      {troop.range > 1 && <Fact name={t("siege-range")}>{troop.range}</Fact>}
    </Facts>
  );
}
