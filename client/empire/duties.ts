import unitIcon from "icon:centurion-helmet";
import offerIcon from "icon:shaking-hands";
import voteIcon from "icon:vote";
import { t } from "../text";
import { MEASURES } from "./measures";
import { playerName } from "./names";
import { ownCities, unitsAwaitingOrders } from "./places";
import type { Table } from "./seat";

export interface Duty {
  readonly icon: string;
  readonly text: string;
  attend(): void;
}

/** What still needs the player this turn, most pressing first. */
export function dutiesOf(table: Table): Duty[] {
  const { snapshot, seat } = table;
  const { offers, vote, ballot, realm } = snapshot;
  const cities = ownCities(snapshot);
  const idle = cities.filter(({ own }) => own?.building === null);
  const [city] = idle;
  const waiting = unitsAwaitingOrders(snapshot).length;
  const duties: Duty[] = [];
  if (offers[0]) {
    const text = t("duty-offer", { rival: playerName(table, offers[0].from) });
    duties.push({ icon: offerIcon, text, attend: () => seat.show("offer") });
  }
  // A candidate votes for itself.
  const voting = vote && !vote.candidates.includes(snapshot.player);
  if (voting && ballot === null && seat.votedOn.value !== vote.called) {
    duties.push({ icon: voteIcon, text: t("duty-vote"), attend: () => seat.show("ballot") });
  }
  if (city) {
    const text = t("duty-build", { city: city.name, count: idle.length });
    duties.push({ icon: MEASURES.shields.icon, text, attend: () => seat.openCity(city) });
  }
  if (!realm.research && realm.choices.length > 0 && cities.length > 0) {
    const text = t("duty-research");
    duties.push({ icon: MEASURES.science.icon, text, attend: () => seat.show("research") });
  }
  if (waiting > 0) {
    const text = t("duty-units", { count: waiting });
    duties.push({ icon: unitIcon, text, attend: () => seat.selectNext(snapshot) });
  }
  return duties;
}

/** Whether anything has gone wrong since the player last ended a turn. */
export function hasBadNews({ snapshot, seat }: Table): boolean {
  return snapshot.events.some(
    ({ number, tone }) => tone === "bad" && number > seat.eventsRead.value,
  );
}
