import type { city, game } from "../generated/protocol";
import { hasText, t, yearText } from "../text";

export function buildingName(rules: city.Rules, type: number): string {
  return t(`building-${rules.buildings[type]?.key}`);
}

export function levelName(rules: city.Rules, level: number): string {
  return t(`house-${rules.houses[level]?.key}`);
}

export function goodName(rules: city.Rules, good: number): string {
  return t(`good-${rules.goods[good]?.key}`);
}

export function walkerName(rules: city.Rules, type: number): string {
  return t(`walker-${rules.walkers[type]?.key}`);
}

export function serviceName(rules: city.Rules, service: number): string {
  return t(`service-${rules.services[service]?.key}`);
}

export function godName(rules: city.Rules, god: number): string {
  return t(`god-${rules.gods[god]?.key}`);
}

/** What a type is for. The temples of a god share a text, and a mod's building may have none. */
export function purposeOf(rules: city.Rules, type: city.BuildingType): string {
  const service = rules.services[type.patrol?.service ?? -1];
  const id =
    service?.meets === "gods" ? `streets-about-${service.key}` : `streets-about-${type.key}`;
  return hasText(id) ? t(id) : "";
}

export function moneyText(sum: number): string {
  return t("streets-denarii", { sum }).replace("-", "−");
}

export function percentText(value: number): string {
  return t("streets-percent", { value });
}

export function shareText(have: number, most: number): string {
  return t("streets-of", { have, most });
}

/** So many working of so many, or a dash where there are none. */
export function tallyText(working: number, all: number): string {
  return all === 0 ? "–" : shareText(working, all);
}

/** A campaign's years are of no fixed length, so its towns count from their founding. */
export function monthText(
  rules: city.Rules,
  screen: game.StreetsScreen,
  monthsAgo: number,
): string {
  const { months_per_year: inYear } = rules.time;
  const { date, tick } = screen.snapshot;
  const now = screen.town ? monthOf(rules, tick) : date.year * inYear + date.month;
  const year = Math.floor((now - monthsAgo) / inYear);
  const month = t("streets-month", { month: now - monthsAgo - year * inYear });
  return screen.town
    ? t("streets-town-date", { month, year: year + 1 })
    : t("streets-dated", { month, year: yearText(year) });
}

/** Counted from the town's start. */
export function monthOf({ time }: city.Rules, tick: number): number {
  return Math.floor(tick / time.ticks_per_day / time.days_per_month);
}
