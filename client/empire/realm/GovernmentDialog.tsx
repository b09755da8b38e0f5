import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { orderEmpire } from "../../connection";
import type { empire } from "../../generated/protocol";
import { t } from "../../text";
import { Button, Confirm, Dialog, Fact, Facts } from "../../widgets";
import { governmentName, techName } from "../names";
import type { AtTable } from "../seat";

export function GovernmentDialog({ table }: AtTable): JSX.Element {
  const { rules, snapshot, seat } = table;
  const { government: present, governments: open, revolution } = snapshot.realm;
  const { anarchy, least_turns: least, most_turns: most } = rules.revolution;
  const [chosen, setChosen] = useState<number>();
  const revolt = (government: number) => orderEmpire({ type: "revolt", government });

  function action(id: number, { tech }: empire.Government): JSX.Element {
    if (id === present || id === revolution?.government) {
      return <b class="good">{t(id === present ? "regime-present" : "regime-coming")}</b>;
    }
    if (!open.includes(id)) {
      return (
        <span class="faint">
          {tech !== null && t("regime-needs", { tech: techName(rules, tech) })}
        </span>
      );
    }
    return (
      <Button kind="primary" onClick={() => (revolution ? revolt(id) : setChosen(id))}>
        {t("regime-adopt", { government: governmentName(rules, id) })}
      </Button>
    );
  }

  return (
    <Dialog title={t("regime")} class="regimes" onClose={() => seat.show(undefined)}>
      {revolution && <p class="warning">{t("regime-anarchy", { turns: revolution.turns })}</p>}
      <div class="cards">
        {rules.governments.map(
          (row, id) =>
            id !== anarchy && (
              <section key={row.key} class={id === present ? "card own" : "card"}>
                <h3>{governmentName(rules, id)}</h3>
                <GovernmentTerms row={row} />
                <footer>{action(id, row)}</footer>
              </section>
            ),
        )}
      </div>
      {chosen !== undefined && (
        <Confirm
          title={t("regime-revolt-title")}
          verb={t("regime-revolt")}
          onConfirm={() => revolt(chosen)}
          onClose={() => setChosen(undefined)}
        >
          <p>
            {t("regime-revolt-warning", { government: governmentName(rules, chosen), least, most })}
          </p>
        </Confirm>
      )}
    </Dialog>
  );
}

export function GovernmentTerms({ row }: { readonly row: empire.Government }): JSX.Element {
  return (
    <>
      <Facts>
        <Fact name={t("city-corruption")} tip={t("regime-corruption-tip")}>
          {t("percent", { percent: row.distance_percent })}
        </Fact>
        <Fact name={t("regime-police")} tip={t("regime-police-tip")}>
          {row.police}
        </Fact>
        <Fact name={t("regime-free-units")} tip={t("regime-free-units-tip")}>
          {row.free_units.join(" / ")}
        </Fact>
        <Fact name={t("regime-upkeep")} tip={t("regime-upkeep-tip")}>
          {t("term-gold_term", { gold: row.unit_upkeep })}
        </Fact>
        <Fact name={t("regime-hurrying")} tip={t("hurry-tip")}>
          {t(`hurrying-${row.hurrying}`)}
        </Fact>
      </Facts>
      {row.commerce_bonus > 0 && (
        <p class="good">{t("regime-commerce", { amount: row.commerce_bonus })}</p>
      )}
      {row.tile_cap !== null && <p class="bad">{t("regime-tile-cap", { cap: row.tile_cap })}</p>}
      {row.weary && <p class="bad">{t("regime-weary")}</p>}
    </>
  );
}
