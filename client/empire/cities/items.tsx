import harbour from "icon:anchor";
import aqueduct from "icon:aqueduct";
import barracks from "icon:barracks-tent";
import library from "icon:bookshelf";
import palace from "icon:capitol";
import arena from "icon:coliseum";
import walls from "icon:defensive-wall";
import granary from "icon:granary";
import temple from "icon:greek-temple";
import building from "icon:ionic-column";
import courthouse from "icon:scales";
import market from "icon:shop";
import type { JSX } from "preact";
import type { empire } from "../../generated/protocol";
import { listText, t } from "../../text";
import { Icon } from "../../widgets";
import { MEASURES } from "../measures";
import { itemName, keyOf, resourceName } from "../names";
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

export function ItemPicture({ world, item, size }: ItemProps & { size: number }): JSX.Element {
  if (item.type === "unit_item") {
    return <Portrait world={world} type={item.unit} owner={world.snapshot.player} size={size} />;
  }
  const shape =
    item.type === "wealth_item"
      ? MEASURES.gold.icon
      : (PICTURES[keyOf(world.rules.improvements, item.improvement)] ?? building);
  return (
    <span class="item-picture" style={{ fontSize: size }}>
      <Icon shape={shape} />
    </span>
  );
}

/** What an item is good for, read off its row of the rules. */
export function ItemTip({ world: { rules }, item }: ItemProps): JSX.Element {
  return (
    <>
      <h4>{itemName(rules, item)}</h4>
      {linesOf(rules, item).map((line) => line && <p key={line}>{line}</p>)}
    </>
  );
}

type Line = string | false | undefined;

function linesOf(rules: empire.Rules, item: empire.Item): Line[] {
  if (item.type === "wealth_item") {
    return [t("effect-wealth", { shields: rules.city.shields_per_gold })];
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
    unit.works && t("effect-works"),
    citizens > 0 && t("effect-citizens", { citizens }),
    resources !== "" && t("effect-resources", { resources }),
  ];
}

function improvementLines(row: empire.Improvement): Line[] {
  const { culture, calms, upkeep } = row;
  return [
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
    upkeep > 0 && t("effect-upkeep", { upkeep }),
  ];
}
