import { askEmpire, revision, useAnswer } from "../../connection";
import type { empire } from "../../generated/protocol";
import { ownCities } from "../places";
import { type AtTable, openCity, type Table } from "../seat";

export interface OpenCity {
  readonly marker: empire.CityMarker;
  readonly panel: empire.CityPanel;
}

export interface CityProps extends AtTable {
  readonly city: OpenCity;
}

/** The open city with its details, once they have arrived. */
export function useCityPanel(table: Table): OpenCity | undefined {
  const wanted = openCity(table);
  const query = wanted && ({ type: "city_query", city: wanted.id } as const);
  const panel = useAnswer(askEmpire, query, revision.value)?.answer;
  if (panel?.type !== "city_panel") {
    return undefined;
  }
  const marker = ownCities(table.snapshot).find(({ id }) => id === panel.city);
  return marker && { marker, panel };
}
