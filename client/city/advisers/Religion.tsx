import wrathIcon from "icon:focused-lightning";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { orderCity } from "../../connection";
import type { city } from "../../generated/protocol";
import { say, t } from "../../text";
import { Button, Icon, Meter, Tip } from "../../widgets";
import { godName, moneyText, tallyText } from "../names";
import { Picture } from "../Pictures";
import { Advice, type Advising, Factors, Table } from "./parts";

export function Religion(props: Advising<city.ReligionReport>): JSX.Element {
  const { rules, desk, report } = props;
  const heads = [
    "",
    t("streets-group-temples"),
    t("streets-last-festival"),
    "",
    t("streets-mood"),
    t("streets-wrath"),
  ];
  return (
    <>
      <Table heads={heads}>
        {report.gods.map((god) => (
          <GodRow key={god.god} rules={rules} god={god} />
        ))}
      </Table>
      <h3>{t("streets-festival")}</h3>
      {report.festival ? (
        <p>
          {t("streets-festival-planned", {
            festival: t(`festival-${rules.festivals[report.festival.size]?.key}`),
            god: godName(rules, report.festival.god),
            months: report.festival.months_left,
          })}
        </p>
      ) : (
        <Festivals {...props} />
      )}
      <Advice desk={desk} advice={report.advice} />
    </>
  );
}

function GodRow({ rules, god }: { rules: city.Rules; god: city.GodView }): JSX.Element {
  const { temper, target, factors, temples, working } = god;
  const { mood, wrath } = temper;
  const { key, service } = rules.gods[god.god] ?? {};
  const temple = rules.buildings.findIndex(({ patrol }) => patrol?.service === service);
  const content = mood >= rules.religion.content_mood;
  return (
    <tr>
      <th scope="row">
        <span class="row-of">
          <Picture rules={rules} type={temple} size={34} />
          <strong>{godName(rules, god.god)}</strong>
          <span class="faint">{t(`streets-domain-${key}`)}</span>
        </span>
      </th>
      <td class={working < temples ? "bad" : undefined}>{tallyText(working, temples)}</td>
      <td>{t("streets-months-ago", { months: temper.months_since_festival })}</td>
      <td class="adviser-meter">
        <Meter
          label={t("streets-mood")}
          value={mood}
          coming={target - mood}
          most={100}
          colour={content ? "var(--good)" : "var(--bad)"}
        />
      </td>
      <td>
        <Tip class="streets-explained" tip={<Factors factors={factors} />}>
          {mood === target ? mood : t("streets-heading-for", { now: mood, target })}
        </Tip>
      </td>
      <td class="bad">
        {wrath > 0 && (
          <Tip tip={t("streets-wrath-tip", { curse: rules.religion.curse_wrath })}>
            <Icon shape={wrathIcon} /> {wrath}
          </Tip>
        )}
      </td>
    </tr>
  );
}

function Festivals({ rules, report }: Advising<city.ReligionReport>): JSX.Element {
  const [saddest] = report.gods.toSorted((a, b) => a.target - b.target);
  const [god, setGod] = useState(saddest?.god ?? 0);
  return (
    <>
      <div class="row-of">
        <span class="faint">{t("streets-festival-for")}</span>
        {report.gods.map((each) => (
          <Button
            key={each.god}
            kind="quiet"
            pressed={each.god === god}
            onClick={() => setGod(each.god)}
          >
            {godName(rules, each.god)}
          </Button>
        ))}
      </div>
      <div class="adviser-offers">
        {report.offers.map(({ size, cost, wine, months, gain, refusal }) => (
          <Button
            key={size}
            kind="tile"
            disabled={refusal ? say(refusal) : false}
            onClick={() => orderCity({ type: "hold_festival", god, size })}
          >
            <strong>{t(`festival-${rules.festivals[size]?.key}`)}</strong>
            {wine > 0 ? t("streets-festival-wine", { cost, wine }) : moneyText(cost)}
            <small class="faint">{t("streets-festival-terms", { months, gain })}</small>
          </Button>
        ))}
      </div>
    </>
  );
}
