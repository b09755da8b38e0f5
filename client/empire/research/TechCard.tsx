import tick from "icon:check-mark";
import type { JSX } from "preact";
import type { empire } from "../../generated/protocol";
import { SpriteIcon } from "../../map";
import { listText, say, t } from "../../text";
import { Button, Icon } from "../../widgets";
import { ItemPicture } from "../cities/items";
import { Amount } from "../measures";
import { itemName, keyOf, techName, turnsText } from "../names";
import type { AtTable } from "../seat";

interface TechProps extends AtTable {
  readonly node: empire.TechNode;
}

interface TechCardProps extends TechProps {
  /** Its place, from 1, on the way to the goal. */
  readonly step: number | undefined;
  readonly onChoose: () => unknown;
}

const PICTURE_SIZE = 26;
const MOST_PICTURES = 4;

export function TechCard({ table, node, step, onChoose }: TechCardProps): JSX.Element {
  const { tech, status, turns, gifts } = node;
  const pictures = picturesOf({ table, node }).slice(0, MOST_PICTURES);
  const known = status === "known";
  return (
    <Button
      kind="tile"
      class={`tech ${status}`}
      pressed={status === "studying"}
      disabled={known}
      tip={<TechTip table={table} node={node} />}
      onClick={onChoose}
    >
      <b>{techName(table.rules, tech)}</b>
      <span class="tech-foot">
        {pictures}
        <small class="grow">{pictures.length === 0 && listText(gifts.map(say))}</small>
        {known && <Icon shape={tick} label={t("research-status-known")} />}
        {!known && turns !== null && <small>{turnsText(turns)}</small>}
      </span>
      {step !== undefined && <span class="tech-step">{step}</span>}
    </Button>
  );
}

/** The ids of the rows that pass a test. */
function idsWhere<Row>(rows: readonly Row[], test: (row: Row) => boolean): number[] {
  return rows.flatMap((row, id) => (test(row) ? id : []));
}

function picturesOf({ table, node: { tech } }: TechProps): JSX.Element[] {
  const { rules } = table;
  const needsIt = (row: { tech: number | null }): boolean => row.tech === tech;
  const items: empire.Item[] = [
    ...idsWhere(rules.units, needsIt).map((unit) => ({ type: "unit_item", unit }) as const),
    ...idsWhere(rules.improvements, needsIt).map(
      (improvement) => ({ type: "improvement_item", improvement }) as const,
    ),
  ];
  const revealed = rules.resources.filter(({ revealed_by }) => revealed_by === tech);
  return [
    ...items.map((item) => (
      <ItemPicture key={itemName(rules, item)} world={table} item={item} size={PICTURE_SIZE} />
    )),
    ...revealed.map(({ key }) => (
      <SpriteIcon key={key} name={`resource/${key}`} size={PICTURE_SIZE} />
    )),
  ];
}

function TechTip({ table, node }: TechProps): JSX.Element {
  const { rules, allRules, towns } = table;
  const { tech, status, cost, gifts } = node;
  const { needs = [], required = true } = rules.techs[tech] ?? {};
  const unlocked = idsWhere(allRules.campaign.charter.unlocked_by, (needed) => needed === tech);
  const streets = unlocked.map((id) => t(`building-${keyOf(allRules.city.buildings, id)}`));
  return (
    <>
      <div class="tip-head">
        <h4>{techName(rules, tech)}</h4>
        {status !== "known" && <Amount of="science">{cost}</Amount>}
      </div>
      {gifts.map(say).map((gift) => (
        <p key={gift}>{gift}</p>
      ))}
      {towns.length > 0 && streets.length > 0 && (
        <p>{t("research-streets", { buildings: listText(streets) })}</p>
      )}
      {needs.length > 0 && (
        <p class="faint">
          {t("research-needs", { techs: listText(needs.map((id) => techName(rules, id))) })}
        </p>
      )}
      {!required && <p class="faint">{t("research-optional")}</p>}
      <p class="tip-note">{t(`research-status-${status}`)}</p>
    </>
  );
}
