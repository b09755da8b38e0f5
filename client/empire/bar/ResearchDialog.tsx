import type { JSX } from "preact";
import { orderEmpire } from "../../connection";
import type { empire } from "../../generated/protocol";
import { listText, t } from "../../text";
import { Button, Dialog } from "../../widgets";
import { ItemPicture } from "../cities/items";
import { Amount } from "../measures";
import { itemName, keyOf, resourceName, techName, turnsText } from "../names";
import type { AtTable } from "../seat";

export function ResearchDialog({ table }: AtTable): JSX.Element {
  const { rules, snapshot, seat } = table;
  const { choices, research, techs } = snapshot.realm;

  async function study(tech: number): Promise<void> {
    if (tech === research?.tech || (await orderEmpire({ type: "study", tech }))) {
      seat.show(undefined);
    }
  }

  return (
    <Dialog title={t("research")} class="research" onClose={() => seat.show(undefined)}>
      <p>{t(choices.length > 0 ? "research-intro" : "research-finished")}</p>
      <div class="techs">
        {choices.map(({ tech, cost, turns }) => (
          <Button
            key={tech}
            kind="tile"
            pressed={tech === research?.tech}
            onClick={() => study(tech)}
          >
            <h2>{techName(rules, tech)}</h2>
            <span class="row-of">
              <Amount of="science">{cost}</Amount>
              {turns !== null && <b>{turnsText(turns)}</b>}
            </span>
            <Gifts table={table} tech={tech} />
          </Button>
        ))}
      </div>
      {techs.length > 0 && (
        <p class="faint">
          {t("research-known", { techs: listText(techs.map((tech) => techName(rules, tech))) })}
        </p>
      )}
    </Dialog>
  );
}

/** The ids of the rows that pass a test. */
function idsWhere<Row>(rows: readonly Row[], test: (row: Row) => boolean): number[] {
  return rows.flatMap((row, id) => (test(row) ? id : []));
}

/** Everything in the rules that names this technology. */
function Gifts({ table, tech }: AtTable & { readonly tech: number }): JSX.Element {
  const { rules } = table;
  const needsIt = (row: { tech: number | null }): boolean => row.tech === tech;
  const items: empire.Item[] = [
    ...idsWhere(rules.units, needsIt).map((unit) => ({ type: "unit_item", unit }) as const),
    ...idsWhere(rules.improvements, needsIt).map(
      (improvement) => ({ type: "improvement_item", improvement }) as const,
    ),
  ];
  const revealed = idsWhere(rules.resources, ({ revealed_by }) => revealed_by === tech);
  const { city, campaign } = table.allRules;
  const unlocked = idsWhere(campaign.charter.unlocked_by, (needed) => needed === tech);
  const streets = listText(unlocked.map((id) => t(`building-${keyOf(city.buildings, id)}`)));
  const later = idsWhere(rules.techs, ({ needs }) => needs.includes(tech));
  return (
    <span class="gifts">
      {items.map((item) => (
        <span key={itemName(rules, item)} class="row-of">
          <ItemPicture world={table} item={item} size={30} />
          {itemName(rules, item)}
        </span>
      ))}
      {revealed.map((id) => (
        <span key={id}>{t("research-reveals", { resource: resourceName(rules, id) })}</span>
      ))}
      {rules.techs[tech]?.bridges && <span>{t("research-bridges")}</span>}
      {table.towns.length > 0 && streets && (
        <span>{t("research-streets", { buildings: streets })}</span>
      )}
      {later.length > 0 && (
        <small class="faint">
          {t("research-leads-to", { techs: listText(later.map((id) => techName(rules, id))) })}
        </small>
      )}
    </span>
  );
}
