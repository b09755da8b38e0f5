import type { city } from "../generated/protocol";
import { t } from "../text";

export function buildingName(rules: city.Rules, type: number): string {
  return t(`building-${rules.buildings[type]?.key}`);
}

export function levelName(rules: city.Rules, level: number): string {
  return t(`house-${rules.houses[level]?.key}`);
}

export function goodName(rules: city.Rules, good: number): string {
  return t(`good-${rules.goods[good]?.key}`);
}

/** What a type is for. All the farms share one text, as do all the temples. */
export function purposeOf(rules: city.Rules, type: city.BuildingType): string {
  if (type.produces !== null) {
    return t("streets-about-farm", { good: goodName(rules, type.produces) });
  }
  return type.worshippers > 0 ? t("streets-about-temple") : t(`streets-about-${type.key}`);
}

export function moneyText(sum: number): string {
  return t("streets-denarii", { sum });
}
