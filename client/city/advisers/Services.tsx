import type { JSX } from "preact";
import type { city } from "../../generated/protocol";
import { numberText, signedText, t } from "../../text";
import { Button, Meter, SIGNS } from "../../widgets";
import type { AtDesk } from "../desk";
import { buildingName, percentText, serviceName, tallyText } from "../names";
import { Picture } from "../Pictures";
import { Advice, type Advising, Headline, Headlines, Table } from "./parts";

const PICTURE = 44;

export function Health(props: Advising<city.HealthReport>): JSX.Element {
  const { rules, desk, report } = props;
  const { health, target } = report;
  const { plague_below: plague } = rules.health;
  return (
    <>
      <Headlines>
        <Headline name={t("streets-health")} bad={health < plague}>
          {health}
        </Headline>
        <Headline name={t("streets-health-target")} bad={target < plague}>
          {target}
        </Headline>
        <Headline name={t("streets-plague-below")}>{plague}</Headline>
      </Headlines>
      <Advice desk={desk} advice={report.advice} />
      <Services {...props} services={report.services} />
      <p class="faint">{t("streets-health-note")}</p>
    </>
  );
}

export function Education(props: Advising<city.EducationReport>): JSX.Element {
  const { rules, desk, report } = props;
  return (
    <>
      <Headlines>
        {report.services.map(({ service, audience }) => (
          <Headline key={service} name={t(`streets-audience-${rules.services[service]?.audience}`)}>
            {numberText(audience)}
          </Headline>
        ))}
      </Headlines>
      <Advice desk={desk} advice={report.advice} />
      <Services {...props} services={report.services} />
      <p class="faint">{t("streets-education-note")}</p>
    </>
  );
}

export function Entertainment(props: Advising<city.EntertainmentReport>): JSX.Element {
  const { rules, desk, report } = props;
  return (
    <>
      <Advice desk={desk} advice={report.advice} />
      <Services {...props} services={report.services} />
      <Table heads={[t("streets-shows"), t("streets-trained-by"), t("streets-stages-running")]}>
        {report.shows.map(({ show, school, schools, stages, running }) => (
          <tr key={show}>
            <th scope="row">{t(`show-${rules.shows[show]?.key}`)}</th>
            <td>{t("streets-schools", { school: buildingName(rules, school), schools })}</td>
            <td class={running < stages ? "bad" : undefined}>{tallyText(running, stages)}</td>
          </tr>
        ))}
      </Table>
      <p class="faint">{t("streets-entertainment-note", { bonus: signedText(report.bonus) })}</p>
    </>
  );
}

function Services(props: AtDesk & { readonly services: readonly city.ServiceView[] }): JSX.Element {
  const { rules, desk, services } = props;
  function showOverlay(service: number): void {
    desk.lens.value = { overlay: "service", service };
    desk.closeDialog();
  }
  const places = services.some(({ coverage }) => coverage !== null) ? t("streets-coverage") : "";
  const heads = ["", t("streets-working"), places, "", t("streets-visited"), ""];
  return (
    <Table heads={heads}>
      {services.map(({ service, building, buildings, working, coverage, visited }) => (
        <tr key={service}>
          <th scope="row">
            <span class="row-of">
              <Picture rules={rules} type={building} size={PICTURE} />
              <strong>{serviceName(rules, service)}</strong>
            </span>
          </th>
          <td class={working < buildings ? "bad" : undefined}>{tallyText(working, buildings)}</td>
          <td>{coverage !== null && percentText(coverage)}</td>
          <td class="adviser-meter">
            <Meter
              label={t("streets-visited")}
              value={visited}
              most={100}
              colour="var(--science)"
            />
          </td>
          <td>{percentText(visited)}</td>
          <td>
            <Button
              icon={SIGNS.eye}
              label={t("streets-show-overlay", { service: serviceName(rules, service) })}
              onClick={() => showOverlay(service)}
            />
          </td>
        </tr>
      ))}
    </Table>
  );
}
