import siegeIcon from "icon:siege-tower";
import type { JSX } from "preact";
import { lookAtSiege } from "../../connection";
import type { base, empire, game } from "../../generated/protocol";
import { say, t } from "../../text";
import { Button, Dialog, EventLine } from "../../widgets";
import { civilizationName } from "../names";
import { cityAt } from "../places";
import { tilePoint } from "../scene";
import type { AtTable } from "../seat";
import { enterStreets } from "../towns/enter";

const MOST_NEWS = 6;
const CALLS_TO_THE_STREETS = /^game-notice-/;

/** What has happened since the player last ended a turn. */
export function News({ table }: AtTable): JSX.Element | null {
  const { snapshot, seat, sieges } = table;
  const events = snapshot.events.filter(({ number }) => number > seat.eventsRead.value);
  // A rival's attack falls in the turn before the one in which the player hears of it.
  const fresh = sieges.filter(
    ({ turn, attacking }) => turn === snapshot.turn - (attacking ? 0 : 1),
  );
  const earlier = events.length - MOST_NEWS;
  if (events.length === 0) {
    return null;
  }
  return (
    <div class="news" role="log" aria-label={t("news")}>
      {events.slice(-MOST_NEWS).map((event) => (
        <Tidings key={event.number} table={table} event={event} />
      ))}
      {fresh.map((card) => (
        <SiegeLine key={`siege ${card.siege}`} table={table} card={card} />
      ))}
      <small class="news-actions">
        {earlier > 0 && (
          <Button kind="quiet" onClick={() => seat.show("log")}>
            {t("news-earlier", { count: earlier })}
          </Button>
        )}
        <Button kind="quiet" onClick={() => seat.readEvents(snapshot)}>
          {t("news-clear")}
        </Button>
      </small>
    </div>
  );
}

export function LogDialog({ table }: AtTable): JSX.Element {
  const { snapshot, seat, sieges } = table;
  const turns = new Set([...snapshot.events, ...sieges].map(({ turn }) => turn));
  return (
    <Dialog title={t("log")} class="log" onClose={() => seat.show(undefined)}>
      {turns.size === 0 && <p class="faint">{t("log-empty")}</p>}
      {[...turns]
        .sort((a, b) => b - a)
        .map((turn) => (
          <section key={turn}>
            <h3>{t("bar-turn", { turn })}</h3>
            {snapshot.events
              .filter((event) => event.turn === turn)
              .map((event) => (
                <Tidings key={event.number} table={table} event={event} />
              ))}
            {sieges
              .filter((card) => card.turn === turn)
              .map((card) => (
                <SiegeLine key={`siege ${card.siege}`} table={table} card={card} />
              ))}
          </section>
        ))}
    </Dialog>
  );
}

function Tidings({ table, event }: AtTable & { event: empire.Event }): JSX.Element {
  const { snapshot, seat } = table;
  const { at, tone, message } = event;
  function visit(place: base.Point): void {
    seat.show(undefined);
    const city = cityAt(snapshot, place);
    if (city?.own && CALLS_TO_THE_STREETS.test(message.id)) {
      enterStreets(table, city.id);
    } else {
      seat.camera.glideTo(tilePoint(place));
    }
  }
  return (
    <EventLine tone={tone} onVisit={at && (() => visit(at))}>
      {say(message)}
    </EventLine>
  );
}

function SiegeLine({ table, card }: AtTable & { card: game.SiegeCard }): JSX.Element {
  const attacker = card.attacker === null ? "" : civilizationName(table.rules, card.attacker);
  const names = { city: card.city_name, attacker };
  return (
    <p class={`event event-${card.taken === card.attacking ? "good" : "bad"} row-of`}>
      <span class="grow">{t(card.taken ? "log-siege-taken" : "log-siege-held", names)}</span>
      <Button icon={siegeIcon} onClick={() => lookAtSiege(card.siege)}>
        {t("log-watch")}
      </Button>
    </p>
  );
}
