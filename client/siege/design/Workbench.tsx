import clearIcon from "icon:broom";
import textIcon from "icon:wax-tablet";
import type { JSX } from "preact";
import { opened, orderSiege } from "../../connection";
import type { siege } from "../../generated/protocol";
import { centreOf, middleOf } from "../../map";
import { numberText, t } from "../../text";
import { Button, EventLine, Meter, Panel, Stepper, Tip, useHotkeys } from "../../widgets";
import { siegeScreen } from "../latest";
import { moneyText } from "../names";
import { type AtTable, headcount } from "../table";
import { Palette } from "./Palette";
import { ToolOptions } from "./ToolOptions";
import { type Page, pagesOf, sideOf } from "./tools";

const RETREAT_STEP = 10;
const EVERYONE = 100;

/** The tools for whichever sides are the player's. */
export function Workbench(props: AtTable): JSX.Element | null {
  const { snapshot, table } = props;
  const pages = pagesOf(snapshot);
  const page = table.page.value;
  const tool = table.tool.value;
  const purse = snapshot[sideOf(page)];
  if (!purse) {
    return null;
  }
  function turnTo(next: Page): void {
    if (next === "army") {
      table.showArmy(snapshot);
    } else if (page === "army") {
      table.camera.glideTo(middleOf(snapshot.keep));
    }
    table.turnTo(next);
  }
  return (
    <Panel
      title={pages.length === 1 ? t(`siege-page-${page}`) : undefined}
      label={t("siege-workbench")}
      class="siege-workbench"
      footer={<Wholesale {...props} />}
    >
      {pages.length > 1 && (
        <div class="siege-choices">
          {pages.map((each) => (
            <Button
              key={each}
              hotkey={`page-${each}`}
              pressed={each === page}
              onClick={() => turnTo(each)}
            >
              {t(`siege-page-${each}`)}
            </Button>
          ))}
        </div>
      )}
      {!props.screen.assault && <Spending {...props} purse={purse} />}
      <Palette {...props} purse={purse} />
      {tool ? <ToolOptions {...props} tool={tool} /> : <p class="faint">{adviceOn(props)}</p>}
      {tool && <PutDown {...props} />}
      {page === "army" && <Retreat percent={snapshot.retreat} />}
      {page === "castle" && snapshot.enclosure && (
        <EnclosureLine {...props} enclosure={snapshot.enclosure} />
      )}
    </Panel>
  );
}

/** Bound only while there is a tool, and so ahead of any panel that Escape would close. */
function PutDown({ table }: AtTable): null {
  useHotkeys({ cancel: () => table.take(undefined) });
  return null;
}

function adviceOn({ screen, snapshot, table }: AtTable): string {
  const page = table.page.value;
  if (screen.drill && page === "garrison") {
    const men = headcount(snapshot.defenders, "count");
    const inCampaign = opened.value?.mode === "campaign";
    return t(inCampaign ? "assault-advice-town" : "siege-advice-town", { men });
  }
  return t(screen.assault ? "assault-advice" : `siege-advice-${page}`);
}

function Spending(props: AtTable & { readonly purse: siege.Purse }): JSX.Element {
  const { screen, table, purse } = props;
  const { spent, hired, most_hired, means } = purse;
  const page = table.page.value;
  const treasury = page === "army" ? undefined : screen.drill?.treasury;
  const left = treasury ?? (means.budget === null ? undefined : means.budget - spent);
  return (
    <div class="siege-spending">
      <div class="siege-setting">
        <span>
          <span class="faint">{t(purseName(treasury, left))} </span>
          <strong class={left !== undefined && left < 0 ? "bad" : undefined}>
            {moneyText(left ?? spent)}
          </strong>
        </span>
        {page !== "castle" && means.troops.length > 0 && (
          <span class="faint">
            {t("siege-army-hired", { count: numberText(hired), most: most_hired })}
          </span>
        )}
      </div>
      {means.budget !== null && (
        <Meter
          label={t("siege-budget")}
          value={left ?? 0}
          most={means.budget}
          colour="var(--gold)"
        />
      )}
    </div>
  );
}

function purseName(treasury: number | undefined, left: number | undefined): string {
  if (treasury !== undefined) {
    return "siege-treasury";
  }
  return left === undefined ? "siege-spent" : "siege-to-spend";
}

function Retreat({ percent }: { readonly percent: number | null }): JSX.Element {
  return (
    <div class="siege-setting">
      <Tip tip={t("siege-retreat-tip")}>{t("siege-retreat")}</Tip>
      <Stepper
        label={t("siege-retreat")}
        value={percent ?? EVERYONE}
        least={RETREAT_STEP}
        most={EVERYONE}
        step={RETREAT_STEP}
        text={percent === null ? t("siege-retreat-never") : t("siege-retreat-at", { percent })}
        onChange={(to) => orderSiege({ type: "set_retreat", percent: to < EVERYONE ? to : null })}
      />
    </div>
  );
}

/** S-MOVE-5. */
function EnclosureLine(props: AtTable & { readonly enclosure: siege.Enclosure }): JSX.Element {
  const { enclosed, gap } = props.enclosure;
  const visit = gap && (() => props.table.camera.glideTo(centreOf(gap)));
  return (
    <EventLine tone={enclosed ? "good" : "bad"} onVisit={visit}>
      {t(enclosed ? "siege-enclosed" : gap ? "siege-has-gap" : "siege-unwalled")}
    </EventLine>
  );
}

/** What changes a whole side at once. */
function Wholesale({ snapshot, table }: AtTable): JSX.Element {
  const page = table.page.value;
  const side = sideOf(page);
  const corners = { from: { x: 0, y: 0 }, to: { x: snapshot.width - 1, y: snapshot.height - 1 } };
  const clear: siege.Command =
    page === "garrison"
      ? { type: "remove_troops", side, ...corners }
      : { type: "clear_side", side };
  function openText(): void {
    table.dialog.value = "text";
  }
  async function placeByRule(): Promise<void> {
    const placed = await orderSiege({ type: "auto_place", side, hire: [], from: null });
    const after = siegeScreen();
    if (placed && after && side === "attack") {
      table.showArmy(after.snapshot);
    }
  }
  const text = t("siege-text");
  return (
    <>
      {page !== "castle" && (
        <Button class="grow" hotkey="thumb" tip={t(`siege-thumb-${side}`)} onClick={placeByRule}>
          {t("siege-thumb")}
        </Button>
      )}
      {page === "castle" ? (
        <Button class="grow" icon={textIcon} tip={t(`siege-text-${side}`)} onClick={openText}>
          {text}
        </Button>
      ) : (
        <Button icon={textIcon} label={text} tip={t(`siege-text-${side}`)} onClick={openText} />
      )}
      <Button icon={clearIcon} label={t(`siege-clear-${page}`)} onClick={() => orderSiege(clear)} />
    </>
  );
}
