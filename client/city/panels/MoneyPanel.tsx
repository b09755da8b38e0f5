import type { JSX } from "preact";
import { orderCity } from "../../connection";
import type { city } from "../../generated/protocol";
import { numberText, signedText, t } from "../../text";
import { Panel, Stepper } from "../../widgets";
import type { OfficeProps } from "./office";

interface Line {
  readonly name: keyof city.Ledger | "profit" | "balance";
  readonly spent?: boolean;
  /** Left out while it is nothing in both years. */
  readonly rare?: boolean;
}

const LINES: readonly Line[] = [
  { name: "opening" },
  { name: "taxes" },
  { name: "rescues", rare: true },
  { name: "wages", spent: true },
  { name: "building", spent: true },
  { name: "interest", spent: true, rare: true },
  { name: "profit" },
  { name: "grants", rare: true },
  { name: "borrowed", rare: true },
  { name: "repaid", spent: true, rare: true },
  { name: "tribute", spent: true },
  { name: "balance" },
];

export function MoneyPanel({ rules, snapshot, onClose }: OfficeProps): JSX.Element {
  const { money } = snapshot;
  const years = money.last_year ? [money.last_year, money.this_year] : [money.this_year];
  const shown = LINES.filter((line) => !line.rare || years.some((year) => sumOf(year, line) !== 0));
  return (
    <Panel
      title={t("streets-treasury")}
      surface="parchment"
      class="streets-office"
      onClose={onClose}
    >
      <Stepper
        label={t("streets-tax-rate")}
        value={money.tax_rate}
        most={rules.finance.most_tax_rate}
        text={t("streets-percent", { value: money.tax_rate })}
        onChange={(percent) => orderCity({ type: "set_tax_rate", percent })}
      />
      <table class="streets-table">
        <thead>
          <tr>
            <td />
            {money.last_year && <th>{t("streets-last-year")}</th>}
            <th>{t("streets-this-year")}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((line) => (
            <tr key={line.name} class={`ledger-${line.name}`}>
              <th scope="row">{t(`streets-ledger-${line.name}`)}</th>
              {years.map((year) => (
                <td key={year === money.this_year}>{textOf(year, line)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {money.loan > 0 && <p class="bad">{t("streets-loan", { sum: money.loan })}</p>}
      <p class="faint">{t("streets-tribute-terms", { percent: rules.finance.tribute_percent })}</p>
    </Panel>
  );
}

function sumOf(year: city.LedgerView, { name, spent }: Line): number {
  const sum = name === "profit" || name === "balance" ? year[name] : year.lines[name];
  return spent ? -sum : sum;
}

function textOf(year: city.LedgerView, line: Line): string {
  const standing = line.name === "opening" || line.name === "balance";
  return (standing ? numberText : signedText)(sumOf(year, line));
}
