import type { JSX } from "preact";
import { orderCity } from "../../connection";
import type { city } from "../../generated/protocol";
import { numberText, t } from "../../text";
import { Stepper } from "../../widgets";
import { moneyText, percentText } from "../names";
import { Advice, type Advising, Headline, Headlines, Signed, Table } from "./parts";

interface Line {
  readonly name: keyof city.Ledger | "profit" | "balance";
  readonly spent?: boolean;
  /** Left out while it is nothing in both years. */
  readonly rare?: boolean;
}

const TRADING: readonly Line[] = [
  { name: "taxes" },
  { name: "exports" },
  { name: "donations", rare: true },
  { name: "rescues", rare: true },
  { name: "wages", spent: true },
  { name: "building", spent: true },
  { name: "imports", spent: true },
  { name: "festivals", spent: true, rare: true },
  { name: "salary", spent: true, rare: true },
  { name: "requests", spent: true, rare: true },
  { name: "interest", spent: true, rare: true },
  { name: "theft", spent: true, rare: true },
  { name: "profit" },
];

const STANDING: readonly Line[] = [
  { name: "opening" },
  { name: "profit" },
  { name: "grants", rare: true },
  { name: "borrowed", rare: true },
  { name: "repaid", spent: true, rare: true },
  { name: "tribute", spent: true },
  { name: "balance" },
];

export function Money({ rules, snapshot, desk, report }: Advising<city.MoneyReport>): JSX.Element {
  const { money } = snapshot;
  return (
    <>
      <Headlines>
        <Headline name={t("streets-treasury")} bad={money.treasury < 0}>
          {moneyText(money.treasury)}
        </Headline>
        <Headline name={t("streets-tax-rate")} tip={t("streets-tax-tip")}>
          <Stepper
            label={t("streets-tax-rate")}
            value={money.tax_rate}
            most={rules.finance.most_tax_rate}
            text={percentText(money.tax_rate)}
            onChange={(percent) => orderCity({ type: "set_tax_rate", percent })}
          />
        </Headline>
        <Headline name={t("streets-yearly-tax")} tip={t("streets-yearly-tax-tip")}>
          {moneyText(report.yearly_tax)}
        </Headline>
        <Headline name={t("streets-taxed")} tip={t("streets-taxed-tip", { owed: report.tax_owed })}>
          {percentText(report.taxed_percent)}
        </Headline>
        <Headline name={t("streets-yearly-wages")}>{moneyText(report.yearly_wages)}</Headline>
      </Headlines>
      <Advice desk={desk} advice={report.advice} />
      <div class="adviser-columns">
        <Ledger title={t("streets-ledger")} money={money} lines={TRADING} />
        <div class="column-of">
          <Ledger title={t("streets-balance")} money={money} lines={STANDING} />
          {money.loan > 0 && <p class="bad">{t("streets-loan", { sum: money.loan })}</p>}
          <p class="faint">
            {t("streets-tribute-terms", {
              percent: rules.finance.tribute_percent,
              sum: report.tribute,
            })}
          </p>
        </div>
      </div>
    </>
  );
}

interface LedgerProps {
  readonly title: string;
  readonly money: city.MoneyView;
  /** The last is their total. */
  readonly lines: readonly Line[];
}

function Ledger({ title, money, lines }: LedgerProps): JSX.Element {
  const years = money.last_year ? [money.last_year, money.this_year] : [money.this_year];
  const heads = [t("streets-last-year"), t("streets-this-year")].slice(-years.length);
  const shown = lines.filter((line) => !line.rare || years.some((year) => sumOf(year, line) !== 0));
  return (
    <Table heads={[title, ...heads]}>
      {shown.map((line) => (
        <tr key={line.name} class={line === lines.at(-1) ? "adviser-total" : undefined}>
          <th scope="row">{t(`streets-ledger-${line.name}`)}</th>
          {years.map((year) => (
            <td key={year === money.this_year}>
              {line.name === "opening" || line.name === "balance" ? (
                numberText(sumOf(year, line))
              ) : (
                <Signed value={sumOf(year, line)} />
              )}
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
}

function sumOf(year: city.LedgerView, { name, spent }: Line): number {
  const sum = name === "profit" || name === "balance" ? year[name] : year.lines[name];
  return spent ? -sum : sum;
}
