import aimIcon from "icon:archery-target";
import demolishIcon from "icon:hammer-break";
import delayIcon from "icon:hourglass";
import dismissIcon from "icon:return-arrow";
import sallyIcon from "icon:sprint";
import type { ComponentChildren, JSX } from "preact";
import type { siege } from "../../generated/protocol";
import { numberText, t } from "../../text";
import { type Action, Button, Fact, Icon } from "../../widgets";
import { troopName, troopPurpose, workName } from "../names";
import { TroopIcon } from "../TroopIcon";
import { type AtTable, talliesOf } from "../table";
import { TroopTerms, WorkIcon, WorkTerms } from "../terms";
import { enginesIn, type Order, type Page, sideOf, type Tool } from "./tools";

const ORDERS: Readonly<Record<Order, { icon: string; hotkey: Action }>> = {
  demolish: { icon: demolishIcon, hotkey: "demolish" },
  dismiss: { icon: dismissIcon, hotkey: "demolish" },
  delay: { icon: delayIcon, hotkey: "delay" },
  sally: { icon: sallyIcon, hotkey: "delay" },
  aim: { icon: aimIcon, hotkey: "aim" },
};

const ORDERS_ON: Readonly<Record<Page, readonly Order[]>> = {
  castle: ["demolish"],
  garrison: ["sally", "dismiss"],
  army: ["delay", "aim", "dismiss"],
};

const PICTURE_SIZE = 42;

interface PaletteProps extends AtTable {
  readonly purse: siege.Purse;
}

/** All that can be taken in hand on the open page. */
export function Palette(props: PaletteProps): JSX.Element {
  const { snapshot, table, purse } = props;
  const page = table.page.value;
  const present = talliesOf(snapshot, sideOf(page)).map(({ kind }) => kind);
  const troops = [...new Set([...purse.means.troops, ...present])];
  return (
    <div class="siege-palette">
      {page === "castle"
        ? purse.means.works.map((kind) => <WorkTile key={kind} {...props} kind={kind} />)
        : troops.map((kind) => <TroopTile key={`${page} ${kind}`} {...props} kind={kind} />)}
      {ORDERS_ON[page].map((type) => (
        <Tile
          key={type}
          table={table}
          tool={{ type }}
          name={t(`siege-tool-${type}`)}
          tip={t(`siege-how-${type}`)}
          hotkey={ORDERS[type].hotkey}
          disabled={type === "aim" && enginesIn(props).length === 0 && t("siege-no-engines")}
        >
          <Icon shape={ORDERS[type].icon} />
          {t(`siege-tool-${type}`)}
        </Tile>
      ))}
    </div>
  );
}

interface TileProps extends Pick<AtTable, "table"> {
  readonly tool: Tool;
  readonly name: string;
  readonly tip: ComponentChildren;
  readonly hotkey?: Action;
  readonly disabled?: string | false;
  readonly children: ComponentChildren;
}

function Tile({ table, tool, name, children, ...rest }: TileProps): JSX.Element {
  const held = table.tool.value?.type === tool.type && table.tool.value.kind === tool.kind;
  return (
    <Button
      kind="tile"
      label={name}
      pressed={held}
      onClick={() => table.take(held ? undefined : tool)}
      {...rest}
    >
      {children}
    </Button>
  );
}

type KindProps = PaletteProps & { readonly kind: number };

function WorkTile({ rules, colours, table, purse, kind }: KindProps): JSX.Element | null {
  const work = rules.works[kind];
  if (!work) {
    return null;
  }
  const { form, most, cost } = work;
  const bought = purse.bought[kind] ?? 0;
  const tip = (
    <>
      <p>{t(`siege-form-${form}`)}</p>
      {work.platform && <p>{t("siege-platform", { bonus: work.range_bonus })}</p>}
      <div class="tip-section">
        <WorkTerms work={work}>
          <Fact name={t("siege-built")}>
            {most === null ? bought : t("siege-lost", { lost: bought, count: most })}
          </Fact>
        </WorkTerms>
      </div>
    </>
  );
  return (
    <Tile table={table} tool={{ type: "work", kind }} name={workName(rules, { kind })} tip={tip}>
      <WorkIcon work={work} colour={colours.defence} size={PICTURE_SIZE} />
      <span class="siege-price">{numberText(cost)}</span>
      <Badge count={bought} most={most} />
    </Tile>
  );
}

function TroopTile(props: KindProps): JSX.Element | null {
  const { rules, snapshot, colours, table, purse, kind } = props;
  const side = sideOf(table.page.value);
  const troop = rules.troops[kind];
  if (!troop) {
    return null;
  }
  const tally = talliesOf(snapshot, side).find((each) => each.kind === kind);
  const { count = 0, unposted = 0 } = tally ?? {};
  const forHire = purse.means.troops.includes(kind);
  const tip = (
    <>
      <p>{troopPurpose(troop)}</p>
      <div class="tip-section">
        <TroopTerms troop={troop} priced={forHire} />
      </div>
    </>
  );
  return (
    <Tile table={table} tool={{ type: "troop", kind }} name={troopName(rules, kind)} tip={tip}>
      <TroopIcon rules={rules} kind={kind} colour={colours[side]} size={PICTURE_SIZE} />
      <span class="siege-price">
        {forHire && unposted === 0 ? numberText(troop.cost) : t("siege-unposted", { unposted })}
      </span>
      <Badge count={count} most={forHire ? troop.most : null} />
    </Tile>
  );
}

/** How many are on the board, and of how many that may be. */
function Badge({ count, most }: { count: number; most: number | null }): JSX.Element | null {
  if (count === 0) {
    return null;
  }
  return (
    <span class={`siege-badge ${count === most ? "bad" : ""}`}>
      {most === null ? count : `${count}/${most}`}
    </span>
  );
}
