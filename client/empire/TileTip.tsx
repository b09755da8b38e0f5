import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Asked, askEmpire, useAnswer } from "../connection";
import type { empire } from "../generated/protocol";
import { sameCell } from "../map";
import { listText, say, signedText, t } from "../text";
import { PointerTip } from "../widgets";
import { ClaimTip } from "./culture/ClaimTip";
import type { Claims } from "./culture/claims";
import { Amount, Nation, Yields } from "./measures";
import { keyOf, playerName, resourceName, unitName } from "./names";
import { cityAt, indexOf, unitsAt } from "./places";
import type { Tile, World } from "./scene";
import type { AtTable } from "./seat";
import { OddsTable } from "./units/OddsTable";

/** The pointer must rest this long, unless there is a fight to weigh up. */
const DWELL_MS = 450;
const MOST_UNITS_LISTED = 5;

interface TileTipProps extends AtTable {
  readonly tile: Tile;
  /** Given while the culture overlay is on. */
  readonly claims: Claims | undefined;
  /** The tile as part of the open city's land. */
  readonly plot: empire.Plot | undefined;
  /** What sending the selected unit here would do. */
  readonly planned: Asked<empire.Answer> | undefined;
}

export function TileTip({ table, tile, claims, plot, planned }: TileTipProps): JSX.Element | null {
  const { snapshot } = table;
  const [rested, setRested] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setRested(true), DWELL_MS);
    return () => clearTimeout(timer);
  }, []);
  const query = rested ? ({ type: "tile_query", at: tile } as const) : undefined;
  const report = useAnswer(askEmpire, query, snapshot)?.answer;
  const plan = planned?.answer?.type === "plan" ? planned.answer : undefined;

  const look = table.rivals.some(({ site }) => sameCell(site, tile)) && (
    <p class="tip-note">{t("rival-look")}</p>
  );

  if (plan?.odds) {
    return (
      <PointerTip>
        <OddsTable world={table} odds={plan.odds} />
        <p class="faint">{t(plan.needs_war === null ? "tile-attack" : "tile-attack-at-peace")}</p>
        {look}
      </PointerTip>
    );
  }
  if (report?.type !== "tile_report") {
    return null;
  }
  const turns = plan?.path.at(-1)?.turn;
  return (
    <PointerTip>
      <Land world={table} report={report} yields={plot?.yield ?? report.yield} />
      {claims && <ClaimTip world={table} claims={claims} tile={tile} />}
      <Occupants world={table} tile={tile} />
      {look}
      {plot && <p class="tip-note">{t(`plot-${plot.status}`)}</p>}
      {turns && <p class="tip-note">{t("tile-go", { turns })}</p>}
      {planned?.refusal && <p class="tip-note">{say(planned.refusal)}</p>}
    </PointerTip>
  );
}

interface LandProps {
  readonly world: World;
  readonly report: empire.TileReport;
  readonly yields: empire.Yield;
}

function Land({ world, report, yields }: LandProps): JSX.Element {
  const { rules, snapshot } = world;
  const { map } = snapshot;
  const index = indexOf(snapshot, report.at);
  const resource = map.resource[index] ?? null;
  const owner = map.owner[index] ?? null;
  const use = map.use[index] ?? "wild";
  const features = [
    resource !== null && resourceName(rules, resource),
    map.rich[index] && t("tile-rich"),
    map.rivers[index] ? t("tile-river") : report.fresh_water && t("tile-fresh-water"),
    map.road[index] && t("tile-road"),
    map.fortress[index] && t("order-fortress"),
    map.hut[index] && t("tile-hut"),
    map.camp[index] && t("tile-camp"),
    use !== "wild" && t(`tile-use-${use}`),
  ].filter((feature) => typeof feature === "string");
  return (
    <>
      <div class="tip-head">
        <h4>{t(`terrain-${keyOf(rules.terrains, map.terrain[index] ?? -1)}`)}</h4>
        <Yields of={yields} />
      </div>
      {features.length > 0 && <p>{listText(features)}</p>}
      <p class="faint">{t("tile-going", { move: report.move, defence: report.defence })}</p>
      {owner !== null && (
        <Nation
          world={world}
          player={owner}
          text={t("tile-owner", { nation: playerName(world, owner) })}
        />
      )}
    </>
  );
}

function Occupants({ world, tile }: { world: World; tile: Tile }): JSX.Element | null {
  const city = cityAt(world.snapshot, tile);
  const units = unitsAt(world.snapshot, tile);
  const unlisted = units.length - MOST_UNITS_LISTED;
  if (!city && units.length === 0) {
    return null;
  }
  return (
    <div class="tip-section">
      {city && (
        <div class="tip-head">
          <h4>
            {t(city.walls ? "tile-walled-city" : "tile-city", { name: city.name, size: city.size })}
          </h4>
          <Amount of="culture">
            {city.culture} ({signedText(city.culture_rate)})
          </Amount>
        </div>
      )}
      {units[0] && !city && <Nation world={world} player={units[0].owner} />}
      {units.slice(0, MOST_UNITS_LISTED).map((unit) => (
        <p key={unit.id}>
          {t("tile-unit", {
            name: unitName(world.rules, unit.type),
            health: unit.hit_points,
            most: unit.most_hit_points,
          })}
        </p>
      ))}
      {unlisted > 0 && <p class="faint">{t("tile-more-units", { count: unlisted })}</p>}
    </div>
  );
}
