import harbour from "icon:anchor";
import aqueduct from "icon:aqueduct";
import barracks from "icon:barracks-tent";
import library from "icon:bookshelf";
import palace from "icon:capitol";
import arena from "icon:coliseum";
import walls from "icon:defensive-wall";
import wonder from "icon:egyptian-pyramids";
import granary from "icon:granary";
import temple from "icon:greek-temple";
import building from "icon:ionic-column";
import courthouse from "icon:scales";
import market from "icon:shop";
import part from "icon:trireme";
import type { JSX } from "preact";
import type { empire } from "../../generated/protocol";
import { scaled } from "../../map/unit";
import { listText, t } from "../../text";
import { Icon } from "../../widgets";
import { MEASURES } from "../measures";
import { itemName, resourceName } from "../names";
import type { World } from "../scene";
import { Portrait } from "../units/Portrait";

const PICTURES: Readonly<Record<string, string>> = {
  aqueduct,
  arena,
  barracks,
  courthouse,
  granary,
  harbour,
  library,
  market,
  palace,
  temple,
  walls,
};

interface ItemProps {
  readonly world: World;
  readonly item: empire.Item;
}

export function shapeOf(rules: empire.Rules, item: empire.Item): string {
  if (item.type !== "improvement_item") {
    return item.type === "part_item" ? part : MEASURES.gold.icon;
  }
  const row = rules.improvements[item.improvement];
  return PICTURES[row?.key ?? ""] ?? (row?.wonder ? wonder : shapeByEffect(row));
}

/** A mod's or an import's building looks like the one of ours that does the same. */
function shapeByEffect(row: empire.Improvement | undefined): string {
  const effects = [
    "palace",
    "barracks",
    "granary",
    "walls",
    "harbour",
    "market",
    "courthouse",
  ] as const;
  return PICTURES[effects.find((effect) => row?.[effect]) ?? ""] ?? building;
}

export function ItemPicture({ world, item, size }: ItemProps & { size: number }): JSX.Element {
  if (item.type === "unit_item") {
    return <Portrait world={world} type={item.unit} owner={world.snapshot.player} size={size} />;
  }
  return (
    <span class="item-picture" style={{ fontSize: scaled(size) }}>
      <Icon shape={shapeOf(world.rules, item)} />
    </span>
  );
}

/** What an item is good for, read off its row of the rules. */
export function ItemTip({ world: { rules }, item }: ItemProps): JSX.Element {
  return (
    <>
      <h4>{itemName(rules, item)}</h4>
      {effectsOf(rules, item).map((line) => line && <p key={line}>{line}</p>)}
    </>
  );
}

type Line = string | false | undefined;

export function effectsOf(rules: empire.Rules, item: empire.Item): Line[] {
  if (item.type === "wealth_item") {
    return [t("effect-wealth", { shields: rules.city.shields_per_gold })];
  }
  if (item.type === "part_item") {
    return [t("effect-part", { count: rules.parts[item.part]?.count ?? 0 })];
  }
  const unit = item.type === "unit_item" && rules.units[item.unit];
  const improvement = item.type === "improvement_item" && rules.improvements[item.improvement];
  if (unit) {
    return unitLines(rules, unit);
  }
  return improvement ? improvementLines(improvement) : [];
}

function unitLines(rules: empire.Rules, unit: empire.UnitType): Line[] {
  const { attack, defence, moves, bombard, citizens } = unit;
  const resources = listText(unit.resources.map((id) => resourceName(rules, id)));
  return [
    t("effect-strengths", { attack, defence, moves }),
    bombard > 0 && t("effect-bombard", { bombard }),
    unit.founds_cities && t("effect-founds"),
    unit.capacity > 0 && t("effect-carries", { count: unit.capacity }),
    unit.works && t("effect-works"),
    citizens > 0 && t("effect-citizens", { citizens }),
    resources !== "" && t("effect-resources", { resources }),
  ];
}

function improvementLines(row: empire.Improvement): Line[] {
  const { culture, calms, upkeep } = row;
  return [
    row.wonder && t("effect-wonder"),
    culture > 0 && t("effect-culture", { culture }),
    calms > 0 && t("effect-calms", { calms }),
    row.science_percent > 0 && t("effect-science", { percent: row.science_percent }),
    row.tax_percent > 0 && t("effect-tax", { percent: row.tax_percent }),
    row.salt_water_food > 0 && t("effect-sea-food", { food: row.salt_water_food }),
    row.allows_size > 0 && t("effect-size", { size: row.allows_size }),
    (row.palace || row.second_seat) && t("effect-seat"),
    row.courthouse && t("effect-courthouse"),
    row.barracks && t("effect-barracks"),
    row.granary && t("effect-granary"),
    row.walls && t("effect-walls"),
    row.harbour && t("effect-harbour"),
    row.market && t("effect-market"),
    row.shields_percent > 0 && t("effect-shields", { percent: row.shields_percent }),
    row.tile_commerce > 0 && t("effect-tile-commerce", { amount: row.tile_commerce }),
    row.project && t("effect-project"),
    row.realm_calms > 0 && t("effect-realm-calms", { calms: row.realm_calms }),
    row.realm_joy > 0 && t("effect-realm-joy", { joy: row.realm_joy }),
    row.realm_defence > 0 && t("effect-realm-defence", { percent: row.realm_defence }),
    row.realm_work > 0 && t("gift-work"),
    row.realm_ship_moves > 0 && t("effect-ship-moves", { moves: row.realm_ship_moves }),
    row.realm_free_units > 0 && t("effect-free-units", { count: row.realm_free_units }),
    row.free_techs > 0 && t("effect-free-techs", { count: row.free_techs }),
    row.realm_granary && t("effect-realm-granary"),
    row.realm_veterans && t("effect-realm-veterans"),
    row.council && t("effect-council"),
    upkeep > 0 && t("effect-upkeep", { upkeep }),
  ];
}
