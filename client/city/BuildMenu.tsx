import shovelIcon from "icon:spade";
import type { JSX } from "preact";
import type { city } from "../generated/protocol";
import { SpriteIcon } from "../map";
import { t } from "../text";
import { Button, Icon, Panel, useHotkeys } from "../widgets";
import { buildingName, moneyText, purposeOf } from "./names";
import { houseLook, lookOf } from "./scene/looks";
import { type Tool, typeOf } from "./tools";

/** A group's key takes its first building, and then each of the others in turn. */
const GROUP_KEYS: Readonly<Record<string, string>> = {
  housing: "h",
  roads: "r",
  water: "w",
  food: "f",
  civic: "c",
  temples: "t",
  beauty: "b",
};

interface BuildMenuProps {
  readonly rules: city.Rules;
  readonly withheld: readonly number[];
  readonly tool: Tool | undefined;
  /** Why a type cannot be built yet. */
  whyWithheld(type: number): string;
  onPick(tool: Tool | undefined): void;
}

export function BuildMenu(props: BuildMenuProps): JSX.Element {
  const { rules, tool, onPick } = props;
  const groups = [...new Set(rules.buildings.flatMap(({ menu }) => menu ?? []))];
  const open = typeOf(rules, tool)?.menu;
  const members = open ? membersOf(rules, open) : [];
  return (
    <>
      {members.length > 1 && (
        <Panel label={t(`streets-group-${open}`)} class="build-menu">
          {members.map((type) => (
            <TypeButton key={type} {...props} type={type} />
          ))}
        </Panel>
      )}
      <Panel label={t("streets-build")} class="build-menu build-groups">
        {groups.map((group) => (
          <GroupButton key={group} {...props} group={group} />
        ))}
        <Button
          kind="tile"
          label={t("streets-clear")}
          tip={t("streets-clear-tip", { cost: rules.layout.clearing_cost })}
          hotkey="x"
          pressed={tool === "clear"}
          onClick={() => onPick(tool === "clear" ? undefined : "clear")}
        >
          <kbd>X</kbd>
          <Icon shape={shovelIcon} class="build-shovel" />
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
  const { rules, withheld, tool, group, onPick } = props;
  const members = membersOf(rules, group);
  const allowed = members.filter((type) => !withheld.includes(type));
  const [first = 0] = members;
  const held = typeof tool === "number" ? allowed.indexOf(tool) : -1;
  const key = GROUP_KEYS[group];
  useHotkeys(key && allowed.length > 0 ? { [key]: () => onPick(allowed[held + 1]) } : {});

  const names = members.map((type) => buildingName(rules, type)).join(" · ");
  return (
    <Button
      kind="tile"
      label={t(`streets-group-${group}`)}
      tip={held < 0 && (members.length > 1 ? names : <Terms rules={rules} type={first} />)}
      disabled={allowed.length === 0 && props.whyWithheld(first)}
      pressed={held >= 0}
      onClick={() => onPick(held >= 0 ? undefined : allowed[0])}
    >
      {key && <kbd>{key.toUpperCase()}</kbd>}
      <Picture rules={rules} type={first} size={36} />
      {t(`streets-group-${group}`)}
    </Button>
  );
}

function TypeButton(props: BuildMenuProps & { readonly type: number }): JSX.Element {
  const { rules, type } = props;
  return (
    <Button
      kind="tile"
      label={buildingName(rules, type)}
      tip={<Terms rules={rules} type={type} />}
      disabled={props.withheld.includes(type) && props.whyWithheld(type)}
      pressed={props.tool === type}
      onClick={() => props.onPick(type)}
    >
      <Picture rules={rules} type={type} size={48} />
      {buildingName(rules, type)}
      <span class="build-cost">{moneyText(rules.buildings[type]?.cost ?? 0)}</span>
    </Button>
  );
}

interface TypeProps {
  readonly rules: city.Rules;
  readonly type: number;
}

function Terms({ rules, type }: TypeProps): JSX.Element | null {
  const row = rules.buildings[type];
  if (!row) {
    return null;
  }
  return (
    <>
      <p>{purposeOf(rules, row)}</p>
      <p class="faint">{t("streets-terms", { cost: row.cost, workers: row.posts })}</p>
    </>
  );
}

/** A plot is pictured by a house that it may become, and a road by its paving. */
export function Picture({ rules, type, size }: TypeProps & { readonly size: number }): JSX.Element {
  const row = rules.buildings[type];
  const hovel = rules.houses.findIndex(({ humble }) => !humble);
  const look = row?.form === "plot" ? houseLook(rules, hovel, 1) : row && lookOf(rules, row);
  if (look) {
    return <SpriteIcon {...look} size={size} />;
  }
  const backgroundImage = `url(assets/ground/${row?.form}.webp)`;
  return <span class="build-paving" style={{ width: size, height: size, backgroundImage }} />;
}
