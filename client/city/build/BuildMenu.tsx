import shelfIcon from "icon:pencil-ruler";
import shovelIcon from "icon:spade";
import type { JSX } from "preact";
import type { city } from "../../generated/protocol";
import { shortcutText, t } from "../../text";
import { type Action, Button, Icon, Panel, useHotkeys } from "../../widgets";
import type { Desk } from "../desk";
import { buildingName, moneyText, purposeOf } from "../names";
import { Picture } from "../Pictures";
import { BuildingTerms } from "./BuildingTerms";
import { inMenu, typeOf } from "./tools";

/** The groups in order, each with the key that takes its buildings in turn. A mod's come last. */
const GROUP_KEYS: Readonly<Record<string, Action>> = {
  housing: "build-housing",
  roads: "build-roads",
  water: "build-water",
  civic: "build-civic",
  food: "build-food",
  industry: "build-industry",
  trade: "build-trade",
  temples: "build-temples",
  health: "build-health",
  education: "build-education",
  entertainment: "build-entertainment",
  government: "build-government",
  beauty: "build-beauty",
  military: "build-military",
  walls: "build-walls",
};

interface BuildMenuProps {
  readonly rules: city.Rules;
  readonly withheld: readonly number[];
  readonly desk: Desk;
  /** Why a type cannot be built yet. */
  whyWithheld(type: number): string;
}

export function BuildMenu(props: BuildMenuProps): JSX.Element {
  const { rules, desk } = props;
  const tool = desk.tool.value;
  const offered = rules.buildings.filter(inMenu).flatMap(({ menu }) => menu ?? []);
  const groups = [...new Set([...Object.keys(GROUP_KEYS), ...offered])];
  const open = typeOf(rules, tool)?.menu;
  return (
    <>
      {open && (
        <Panel label={t(`streets-group-${open}`)} class="build-menu build-tray">
          {membersOf(rules, open).map((type) => (
            <TypeButton key={type} {...props} type={type} />
          ))}
        </Panel>
      )}
      <Panel label={t("streets-build")} class="build-menu build-groups">
        {groups
          .filter((group) => offered.includes(group))
          .map((group) => (
            <GroupButton key={group} {...props} group={group} />
          ))}
        <Button
          kind="tile"
          label={t("shelf")}
          tip={t("shelf-tip")}
          hotkey="blueprints"
          pressed={typeof tool === "object" || tool === "copy"}
          onClick={() => desk.open("shelf")}
        >
          <kbd>{shortcutText("blueprints")}</kbd>
          <Icon shape={shelfIcon} class="build-sign" />
          {t("shelf")}
        </Button>
        <Button
          kind="tile"
          label={t("streets-clear")}
          tip={t("streets-clear-tip", { cost: rules.layout.clearing_cost })}
          hotkey="clear"
          pressed={tool === "clear"}
          onClick={() => desk.take(tool === "clear" ? undefined : "clear")}
        >
          <kbd>{shortcutText("clear")}</kbd>
          <Icon shape={shovelIcon} class="build-sign" />
          {t("streets-clear")}
        </Button>
      </Panel>
    </>
  );
}

function membersOf(rules: city.Rules, group: string): number[] {
  return rules.buildings.flatMap(({ menu }, type) => (menu === group ? type : []));
}

function GroupButton(props: BuildMenuProps & { readonly group: string }): JSX.Element {
  const { rules, withheld, desk, group } = props;
  const tool = desk.tool.value;
  const members = membersOf(rules, group);
  const allowed = members.filter((type) => !withheld.includes(type));
  const [first = 0] = members;
  // At this size one field looks like another.
  const emblem = members.find((type) => !rules.buildings[type]?.on_meadow) ?? first;
  const held = typeof tool === "number" ? allowed.indexOf(tool) : -1;
  const key = GROUP_KEYS[group];
  const cycle = (step: number) =>
    desk.take(held < 0 && step < 0 ? allowed.at(-1) : allowed[held + step]);
  useHotkeys(key && allowed.length > 0 ? { [key]: cycle } : {});

  return (
    <Button
      kind="tile"
      label={t(`streets-group-${group}`)}
      tip={held < 0 && members.map((type) => buildingName(rules, type)).join(" · ")}
      disabled={allowed.length === 0 && props.whyWithheld(first)}
      pressed={held >= 0}
      onClick={() => desk.take(held >= 0 ? undefined : allowed[0])}
    >
      {key && <kbd>{shortcutText(key)}</kbd>}
      <Picture rules={rules} type={emblem} size={38} />
      {t(`streets-group-${group}`)}
    </Button>
  );
}

function TypeButton(props: BuildMenuProps & { readonly type: number }): JSX.Element {
  const { rules, desk, type } = props;
  const row = rules.buildings[type];
  return (
    <Button
      kind="tile"
      label={buildingName(rules, type)}
      tip={row && <Terms rules={rules} type={row} />}
      disabled={props.withheld.includes(type) && props.whyWithheld(type)}
      pressed={desk.tool.value === type}
      onClick={() => desk.take(type)}
    >
      <Picture rules={rules} type={type} size={56} />
      <span class="build-name">{buildingName(rules, type)}</span>
      <span class="build-cost">{moneyText(row?.cost ?? 0)}</span>
    </Button>
  );
}

interface TermsProps {
  readonly rules: city.Rules;
  readonly type: city.BuildingType;
}

function Terms({ rules, type }: TermsProps): JSX.Element {
  return (
    <>
      <p>{purposeOf(rules, type)}</p>
      <div class="tip-section">
        <BuildingTerms type={type} />
      </div>
    </>
  );
}
