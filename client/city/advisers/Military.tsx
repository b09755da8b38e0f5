import wallsIcon from "icon:defensive-wall";
import type { JSX } from "preact";
import { lookAtDefences } from "../../connection";
import type { city } from "../../generated/protocol";
import { listText, numberText, say, t } from "../../text";
import { Button, EventLine, Meter } from "../../widgets";
import { buildingName, shareText } from "../names";
import { Picture } from "../Pictures";
import { Advice, type Advising, Headline, Headlines, Table } from "./parts";

export function Military(props: Advising<city.MilitaryReport>): JSX.Element {
  const { desk, report } = props;
  return (
    <>
      <Headlines>
        <Headline name={t("streets-soldiers")}>{numberText(report.soldiers)}</Headline>
        <Headline name={t("streets-towers")}>{numberText(report.towers)}</Headline>
        <Headline name={t("streets-sentries")}>{numberText(report.sentries)}</Headline>
        <Headline name={t("streets-weapons")}>{numberText(report.weapons)}</Headline>
        <Headline name={t("streets-repelled")}>{numberText(report.repelled)}</Headline>
      </Headlines>
      <Advice desk={desk} advice={report.advice} />
      <section class="adviser-advice">
        <h3>{t("streets-threats")}</h3>
        {report.threats.length === 0 && <p class="faint">{t("streets-no-threats")}</p>}
        {report.threats.map(({ foe, months, men, entry, companies }) => (
          <EventLine key={`${foe} ${months}`} tone="bad" onVisit={() => desk.visit(entry)}>
            <strong>{t(`streets-foe-${foe}`, { men })}</strong> {t("streets-due", { months })}{" "}
            <span class="faint">{listText(companies.map(companyText))}</span>
          </EventLine>
        ))}
      </section>
      {report.forts.length > 0 && <Forts {...props} />}
      <div class="row-of">
        <Button icon={wallsIcon} onClick={lookAtDefences}>
          {t("streets-plan-defences")}
        </Button>
        <p class="grow faint">{t("streets-defences-tip")}</p>
      </div>
    </>
  );
}

function companyText({ troop, men }: city.Company): string {
  return t("streets-company", { troop: t(`troop-${troop}`, { count: men }), men });
}

function Forts({ rules, desk, report }: Advising<city.MilitaryReport>): JSX.Element {
  return (
    <Table heads={[t("streets-forts"), "", t("streets-men"), t("streets-trained")]}>
      {report.forts.map(({ type, at, garrison, trouble }) => (
        <tr key={`${at.x},${at.y}`}>
          <th scope="row">
            <Button kind="row" onClick={() => desk.visit(at)}>
              <Picture rules={rules} type={type} size={30} />
              {buildingName(rules, type)}
              {trouble && <small class="bad grow">{say(trouble)}</small>}
            </Button>
          </th>
          <td class="adviser-meter">
            <Meter
              label={t("streets-men")}
              value={garrison.men}
              coming={garrison.coming}
              most={garrison.places}
              colour="var(--red)"
            />
          </td>
          <td>{shareText(garrison.men, garrison.places)}</td>
          <td>{garrison.trained}</td>
        </tr>
      ))}
    </Table>
  );
}
