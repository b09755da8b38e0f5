import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { askEmpire, lookAtRival, orderEmpire, useAnswer } from "../connection";
import type { empire } from "../generated/protocol";
import { type Painter, sameCell } from "../map";
import { t } from "../text";
import { followAim, partyOf, sendTo } from "./actions";
import { drawPlots } from "./cities/plots";
import type { OpenCity } from "./cities/use-city-panel";
import { drawCityCulture, useClaims } from "./culture/claims";
import { itemName, playerName } from "./names";
import { cityAt, unitsAt } from "./places";
import { ReplayBanner } from "./replay/ReplayBanner";
import { useReplay } from "./replay/use-replay";
import { type Route, type Tile, WorldMap } from "./scene";
import { type AtTable, selectedUnit } from "./seat";
import { TileTip } from "./TileTip";
import { enterStreets, zoomIntoStreets } from "./towns/enter";

interface WorldViewProps extends AtTable {
  readonly city: OpenCity | undefined;
}

/** The map, and what the pointer does on it. */
export function WorldView({ table, city }: WorldViewProps): JSX.Element {
  const { rules, snapshot, seat } = table;
  const [hovered, setHovered] = useState<Tile>();
  const unit = selectedUnit(table);
  const claims = useClaims(table);
  const replay = useReplay(table);
  const goal = unit && hovered && !sameCell(unit.at, hovered) ? hovered : undefined;
  const query = goal && ({ type: "plan_query", units: partyOf(table), to: goal } as const);
  const planned = useAnswer(askEmpire, query, snapshot);
  const plan = planned?.answer?.type === "plan" ? planned.answer : undefined;
  // The first click of a double click moves the camera, so the second lands on another tile.
  const justOpened = useRef<number>();

  function click(tile: Tile, { detail: clicks }: MouseEvent): void {
    if (clicks > 1 && justOpened.current !== undefined) {
      return;
    }
    justOpened.current = undefined;
    const own = unitsAt(snapshot, tile).filter((each) => each.own);
    const town = cityAt(snapshot, tile);
    if (seat.aim.value) {
      followAim(table, tile);
    } else if (town?.own) {
      justOpened.current = town.id;
      seat.openCity(town);
    } else if (city?.panel.plots.some(({ at }) => sameCell(at, tile))) {
      orderEmpire({ type: "toggle_tile", city: city.marker.id, tile });
    } else if (own.length > 0) {
      const next = own.findIndex(({ id }) => id === unit?.id) + 1;
      seat.select(own[next % own.length]);
    } else if (city) {
      seat.closeCity(snapshot);
    }
  }

  function doubleClick(tile: Tile): void {
    if (justOpened.current !== undefined) {
      enterStreets(table, justOpened.current);
    } else if (table.rivals.some(({ site }) => sameCell(site, tile))) {
      lookAtRival(tile);
    }
  }

  function over(painter: Painter): void {
    if (city) {
      drawPlots(painter, city.panel.plots);
    } else if (claims) {
      drawCityCulture(painter, table);
    }
    replay?.draw(painter);
  }

  function caption({ own, owner }: empire.CityMarker): string {
    if (!own) {
      return playerName(table, owner);
    }
    if (!own.building) {
      return t("city-idle");
    }
    const item = itemName(rules, own.building);
    const turns = own.turns_to_build;
    return turns === null ? item : t("city-caption", { item, turns });
  }

  return (
    <>
      <WorldMap
        rules={rules}
        snapshot={snapshot}
        camera={seat.camera}
        label={t("world-map")}
        aiming={seat.aim.value !== undefined}
        selectedTile={city?.panel.rally ?? undefined}
        selectedUnit={unit?.id}
        route={unit && goal && plan && routeOf(unit, plan)}
        highlight={city?.panel.plots
          .filter(({ status }) => status === "worked")
          .map(({ at }) => at)}
        cityCaption={city ? undefined : caption}
        openCity={city?.marker.id}
        acting={replay?.cast}
        under={claims?.draw}
        over={over}
        onClick={click}
        onDoubleClick={doubleClick}
        onZoomPast={(way, about) => way > 0 && zoomIntoStreets(table, about)}
        onRightClick={(tile) => (city ? seat.closeCity(snapshot) : sendTo(table, tile))}
        onHover={setHovered}
      />
      {replay && !replay.own && <ReplayBanner world={table} replay={replay} />}
      {hovered && !replay && (
        <TileTip
          key={`${hovered.x},${hovered.y}`}
          table={table}
          tile={hovered}
          claims={claims}
          plot={city?.panel.plots.find(({ at }) => sameCell(at, hovered))}
          planned={
            planned?.query.type === "plan_query" && sameCell(planned.query.to, hovered)
              ? planned
              : undefined
          }
        />
      )}
    </>
  );
}

function routeOf({ at: from }: empire.UnitMarker, { command, path, odds }: empire.Plan): Route {
  const strikes = command.type === "attack" || command.type === "bombard";
  return strikes
    ? { from, path: [{ at: command.target, turn: 1 }], hostile: true }
    : { from, path, hostile: odds !== null };
}
