import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { empire } from "../../generated/protocol";
import { numberText, signedText, t } from "../../text";
import { Button, Dialog, Tip } from "../../widgets";
import { riskText, worstRisk } from "../cities/Loyalty";
import { Amount, type Measure } from "../measures";
import { itemName, turnsText } from "../names";
import type { AtTable } from "../seat";
import { TownFocus } from "../towns/TownFocus";

type City = empire.CityMarker & { readonly own: empire.CityAffairs };

interface Column {
  readonly name: string;
  /** Heads the column with a sign instead of its name. */
  readonly sign?: Measure;
  /** The greatest comes first. */
  rank(city: City): number;
  cell(city: City): ComponentChildren;
  tip(city: City): string;
}

function figures(sign: Measure, rank: (city: City) => number, text = numberText): Column {
  const cell = (city: City) => (
    <span class={rank(city) < 0 ? "bad" : undefined}>{text(rank(city))}</span>
  );
  const tip = ({ own: { output }, culture }: City) => {
    const { gross, eaten, waste, corruption } = output;
    return t(`cities-about-${sign}`, { ...gross, eaten, waste, corruption, culture });
  };
  return { name: t(`measure-${sign}`), sign, rank, cell, tip };
}

function columnsOf(rules: empire.Rules): Column[] {
  return [
    {
      name: t("cities-size"),
      rank: ({ size }) => size,
      cell: ({ size }) => size,
      tip: ({ own }) =>
        own.turns_to_grow === null
          ? t(own.starving ? "city-starving" : "city-not-growing")
          : t("city-grows", { turns: own.turns_to_grow }),
    },
    figures("food", ({ own }) => own.output.food, signedText),
    figures("shields", ({ own }) => own.output.shields),
    figures("gold", ({ own }) => own.output.tax),
    figures("science", ({ own }) => own.output.science),
    figures("culture", ({ culture_rate }) => culture_rate),
    {
      name: t("cities-mood"),
      rank: ({ own }) => own.mood.unhappy - own.mood.happy,
      cell: ({ own }) => <span class={`temper-${own.temper}`}>{t(`temper-${own.temper}`)}</span>,
      tip: ({ own }) => t("cities-about-mood", { ...own.mood }),
    },
    {
      name: t("loyalty-risk"),
      rank: ({ own }) => worstRisk(own)?.most ?? 0,
      cell: ({ own }) => riskText(worstRisk(own)),
      tip: () => t("loyalty-risk-tip"),
    },
    {
      name: t("build"),
      rank: ({ own }) => (own.building ? -(own.turns_to_build ?? Number.MAX_SAFE_INTEGER) : 1),
      cell: ({ own }) =>
        own.building ? (
          <>
            {itemName(rules, own.building)}{" "}
            <span class="faint">{turnsText(own.turns_to_build)}</span>
          </>
        ) : (
          <b class="bad">{t("city-idle")}</b>
        ),
      tip: ({ own }) =>
        t("cities-about-build", { shields: own.output.shields, queued: own.queued }),
    },
  ];
}

export function CityList({ table }: AtTable): JSX.Element {
  const { rules, snapshot, seat, towns } = table;
  const [ticked, setTicked] = useState<readonly number[]>([]);
  const [sortedBy, sortBy] = useState(0);
  const columns = columnsOf(rules);
  const rank = columns[sortedBy]?.rank ?? (() => 0);
  const cities = snapshot.cities.filter((city): city is City => city.own !== null);

  function visit(city: City): void {
    seat.show(undefined);
    seat.openCity(city);
  }

  function tickBox(label: string, ids: readonly number[]): JSX.Element {
    const all = ids.every((id) => ticked.includes(id));
    const others = ticked.filter((id) => !ids.includes(id));
    const toggle = () => setTicked(all ? others : [...others, ...ids]);
    return <input type="checkbox" aria-label={label} checked={all} onChange={toggle} />;
  }

  const governed = towns.length > 0;
  const chosen = towns.filter(({ city }) => ticked.includes(city));
  const ofChosen = t("governor-of-ticked", { count: chosen.length });
  const actions = governed && (
    <>
      {ofChosen}
      <TownFocus table={table} towns={chosen} label={ofChosen} />
    </>
  );
  return (
    <Dialog
      title={t("cities")}
      class="city-list"
      onClose={() => seat.show(undefined)}
      actions={actions}
    >
      <table class="ledger">
        <thead>
          <tr>
            <th>{t("cities-count", { count: cities.length })}</th>
            {columns.map(({ name, sign }, index) => (
              <th key={name} class="number">
                <Button
                  kind="quiet"
                  tip={t("cities-sort", { column: name })}
                  pressed={index === sortedBy}
                  onClick={() => sortBy(index)}
                >
                  {sign ? <Amount of={sign} /> : name}
                </Button>
              </th>
            ))}
            {governed && (
              <th>
                <span class="row-of">
                  {tickBox(
                    t("governor-tick-all"),
                    cities.map(({ id }) => id),
                  )}
                  {t("governor")}
                </span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {cities
            .sort((a, b) => rank(b) - rank(a))
            .map((city) => (
              <tr key={city.id}>
                <th scope="row">
                  <Button kind="row" onClick={() => visit(city)}>
                    {city.name}
                  </Button>
                </th>
                {columns.map(({ name, cell, tip }) => (
                  <td key={name} class="number">
                    <Tip tip={tip(city)}>{cell(city)}</Tip>
                  </td>
                ))}
                {governed && (
                  <td>
                    <span class="row-of">
                      {tickBox(t("governor-tick", { city: city.name }), [city.id])}
                      <TownFocus
                        table={table}
                        towns={towns.filter((town) => town.city === city.id)}
                        label={t("governor-of", { city: city.name })}
                      />
                    </span>
                  </td>
                )}
              </tr>
            ))}
        </tbody>
      </table>
    </Dialog>
  );
}
