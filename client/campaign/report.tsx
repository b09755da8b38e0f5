import mood from "icon:drama-masks";
import shields from "icon:flat-hammer";
import culture from "icon:lyre";
import corruption from "icon:scales";
import science from "icon:scroll-unfurled";
import growth from "icon:shiny-apple";
import gold from "icon:two-coins";
import type { JSX } from "preact";
import type { game } from "../generated/protocol";
import { say, t } from "../text";
import { Icon, Tip } from "../widgets";

const SIGNS: Readonly<Record<game.Subject, string>> = {
  gold,
  culture,
  science,
  shields,
  mood,
  corruption,
  growth,
};

interface ReportProps {
  readonly town: game.TownCard;
}

/** G-REPORT-1 at a glance. Pointing at a line gives its cause, and what would improve it. */
export function ReportLines({ town }: ReportProps): JSX.Element {
  if (town.report.length === 0) {
    return <p class="faint">{t("town-report-none")}</p>;
  }
  return (
    <ul class="report-lines" aria-label={t("town-report")}>
      {town.report.map((line) => (
        <li key={line.subject}>
          <Tip tip={<Explanation line={line} />}>
            <Effect line={line} />
          </Tip>
        </li>
      ))}
    </ul>
  );
}

/** G-REPORT-1 in full. */
export function ReportTable({ town }: ReportProps): JSX.Element {
  if (town.report.length === 0) {
    return <p>{t("town-report-none")}</p>;
  }
  return (
    <>
      <p class="faint">{t("town-report-about")}</p>
      <table class="ledger report-table" aria-label={t("town-report")}>
        <thead>
          <tr>
            <th>{t("town-report-effect")}</th>
            <th>{t("town-report-cause")}</th>
            <th>{t("town-report-advice")}</th>
          </tr>
        </thead>
        <tbody>
          {town.report.map((line) => (
            <tr key={line.subject}>
              <th scope="row">
                <Effect line={line} />
              </th>
              <td>{say(line.cause)}</td>
              <td>
                <Remedies line={line} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

interface LineProps {
  readonly line: game.ReportLine;
}

function Effect({ line: { subject, amount, effect } }: LineProps): JSX.Element {
  const tone = amount > 0 ? "good" : "bad";
  return (
    <span class={`report-effect ${amount === 0 ? "faint" : tone}`}>
      <Icon shape={SIGNS[subject]} />
      {say(effect)}
    </span>
  );
}

function Explanation({ line }: LineProps): JSX.Element {
  return (
    <>
      <p>{say(line.cause)}</p>
      {line.advice.length > 0 && (
        <div class="tip-section">
          <h4>{t("town-report-advice")}</h4>
          <Remedies line={line} />
        </div>
      )}
    </>
  );
}

function Remedies({ line }: LineProps): JSX.Element {
  return (
    <>
      {line.advice.map(say).map((remedy) => (
        <p key={remedy}>{remedy}</p>
      ))}
    </>
  );
}
