import type { JSX } from "preact";
import type { empire } from "../generated/protocol";
import { listText, t } from "../text";
import { Choice } from "../widgets";
import type { Options } from "./setup";

const LANDS: readonly empire.Land[] = ["pangaea", "continents", "archipelago"];

interface WorldOptionsProps {
  readonly rules: empire.Rules;
  readonly setup: Options;
  change(changes: Partial<Options>): void;
}

export function WorldOptions({ rules, setup, change }: WorldOptionsProps): JSX.Element {
  const { sizes, difficulties, start } = rules;
  const civilizations = rules.civilizations.filter(({ barbarian }) => !barbarian);
  const own = civilizations.find(({ key }) => key === setup.civilization) ?? civilizations[0];
  const size = sizes.find(({ side }) => side === setup.size) ?? sizes[start.size];
  const players = setup.players ?? Math.min(size?.players ?? 2, civilizations.length);
  const humans = setup.humans ?? 1;
  return (
    <>
      <Choice
        label={t("setup-civilization")}
        options={civilizations.map(({ key, leader }) => [
          key,
          t("setup-civilization-option", { name: t(`civilization-${key}`), leader }),
        ])}
        value={own?.key ?? ""}
        onChange={(civilization) => change({ civilization })}
      />
      <Choice
        label={t("setup-difficulty")}
        options={difficulties.map(({ key }, index) => [
          index + 1,
          t("setup-difficulty-option", { name: t(`difficulty-${key}`), level: index + 1 }),
        ])}
        value={setup.difficulty ?? start.difficulty + 1}
        onChange={(difficulty) => change({ difficulty })}
      />
      <ul class="traits">
        {own?.traits
          .flatMap((id) => rules.traits[id] ?? [])
          .map((trait) => (
            <li key={trait.key}>
              <b>{t(`trait-${trait.key}`)}.</b> {giftsOf(rules, trait)}
            </li>
          ))}
      </ul>
      <Choice
        label={t("setup-size")}
        options={sizes.map(({ key, side }) => [
          side,
          t("setup-size-option", { name: t(`world-size-${key}`), side }),
        ])}
        value={size?.side ?? 0}
        onChange={(side) => change({ size: side, players: null, humans: null })}
      />
      <Choice
        label={t("setup-land")}
        options={LANDS.map((land) => [land, t(`land-${land}`)])}
        value={setup.land ?? rules.world.land}
        onChange={(land) => change({ land })}
      />
      <Choice
        label={t("setup-rivals")}
        options={counts(civilizations.length - 1)}
        value={players - 1}
        onChange={(rivals) => change({ players: rivals + 1, humans: Math.min(humans, rivals + 1) })}
      />
      <Choice
        label={t("setup-humans")}
        options={counts(players).map(([count]) => [count, t("setup-humans-option", { count })])}
        value={humans}
        onChange={(count) => change({ humans: count })}
      />
    </>
  );
}

function counts(most: number): [number, string][] {
  return Array.from({ length: most }, (_, index) => [index + 1, String(index + 1)]);
}

export function giftsOf(rules: empire.Rules, trait: empire.Trait): string {
  const tech = rules.techs[trait.tech ?? -1];
  const unit = rules.units[trait.unit ?? -1];
  const cheap = trait.half_price.map((id) => t(`improvement-${rules.improvements[id]?.key}`));
  const centre = Object.entries(trait.centre).filter(([, amount]) => amount > 0);
  const gifts = [
    tech && t("gift-tech", { tech: t(`tech-${tech.key}`) }),
    unit && t("gift-unit", { unit: t(`unit-${unit.key}`) }),
    cheap.length > 0 && t("gift-half-price", { buildings: listText(cheap) }),
    ...centre.map(([kind, amount]) => t("gift-centre", { amount, kind: t(`measure-${kind}`) })),
    trait.work > 0 && t("gift-work"),
    trait.ship_moves > 0 && t("effect-ship-moves", { moves: trait.ship_moves }),
  ];
  return gifts.filter(Boolean).join(" ");
}
