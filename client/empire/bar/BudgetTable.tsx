import type { JSX } from "preact";
import type { empire } from "../../generated/protocol";
import { signedText, t } from "../../text";
import { Fact, Facts } from "../../widgets";

export function BudgetTable({ budget }: { readonly budget: empire.Budget }): JSX.Element {
  const units = t("budget-units", { units: budget.units, free: budget.free_units });
  return (
    <Facts>
      <Fact name={t("budget-tax")} tip={t("budget-about-tax")}>
        {signedText(budget.tax)}
      </Fact>
      {budget.wealth > 0 && (
        <Fact name={t("build-wealth")} tip={t("budget-about-wealth")}>
          {signedText(budget.wealth)}
        </Fact>
      )}
      {budget.tribute > 0 && (
        <Fact name={t("budget-tribute")} tip={t("budget-about-tribute")}>
          {signedText(budget.tribute)}
        </Fact>
      )}
      {budget.treaties !== 0 && (
        <Fact name={t("treaties")} tip={t("budget-about-treaties")}>
          {signedText(budget.treaties)}
        </Fact>
      )}
      <Fact name={t("budget-improvements")} tip={t("budget-about-improvements")}>
        {signedText(-budget.improvement_upkeep)}
      </Fact>
      <Fact name={units} tip={t("budget-about-units")}>
        {signedText(-budget.unit_upkeep)}
      </Fact>
      <Fact name={t("budget-net")} tip={t("budget-about-net")} total>
        {signedText(budget.net)}
      </Fact>
    </Facts>
  );
}
