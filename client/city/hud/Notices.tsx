import siegeIcon from "icon:siege-tower";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lookAtSiege } from "../../connection";
import type { base, city } from "../../generated/protocol";
import { say, t, yearText } from "../../text";
import { Button, Dialog, EventLine } from "../../widgets";
import type { AtDesk } from "../desk";
import { monthOf, monthText } from "../names";

const MOST_EVENTS = 3;
const MONTHS_OF_NEWS = 2;

/** What is wrong, and what has just happened. */
export function Notices({ rules, snapshot, desk }: AtDesk): JSX.Element | null {
  const [read, setRead] = useState(-1);
  const since = monthOf(rules, snapshot.tick) - MONTHS_OF_NEWS;
  const news = snapshot.events
    .filter(({ tick, serial }) => monthOf(rules, tick) >= since && serial > read)
    .slice(-MOST_EVENTS);
  const last = news.at(-1);
  if (snapshot.warnings.length === 0 && !last) {
    return null;
  }
  return (
    <div class="news" role="log" aria-label={t("streets-notices")}>
      {snapshot.warnings.map(({ message, at }) => (
        <EventLine key={keyOf(message)} tone="bad" onVisit={at && (() => desk.visit(at))}>
          {say(message)}
        </EventLine>
      ))}
      {news.map((event) => (
        <Tidings key={event.serial} desk={desk} event={event} />
      ))}
      {last && (
        <small class="news-actions">
          <Button kind="quiet" onClick={() => setRead(last.serial)}>
            {t("news-clear")}
          </Button>
        </small>
      )}
    </div>
  );
}

/** It holds while a warning's numbers change, and tells one angry god from another. */
function keyOf(message: base.Message): string {
  return [message.id, ...message.arguments.map(({ term }) => term)].join();
}

/** All the events that the town remembers, newest first. */
export function Chronicle({ rules, screen, snapshot, desk }: AtDesk): JSX.Element {
  const events = snapshot.events.toReversed();
  const months = new Set(events.map(({ tick }) => monthOf(rules, tick)));
  return (
    <Dialog title={t("streets-chronicle")} class="log" onClose={desk.closeDialog}>
      {events.length === 0 && <p class="faint">{t("log-empty")}</p>}
      {screen.sieges.toReversed().map(({ siege, year, taken }) => (
        <p key={siege} class={`event event-${taken ? "bad" : "good"} row-of`}>
          <span class="grow">
            {t(taken ? "streets-siege-taken" : "streets-siege-held", { year: yearText(year) })}
          </span>
          <Button icon={siegeIcon} onClick={() => lookAtSiege(siege)}>
            {t("log-watch")}
          </Button>
        </p>
      ))}
      {[...months].map((month) => (
        <section key={month}>
          <h3>{monthText(rules, screen, monthOf(rules, snapshot.tick) - month)}</h3>
          {events
            .filter(({ tick }) => monthOf(rules, tick) === month)
            .map((event) => (
              <Tidings key={event.serial} desk={desk} event={event} />
            ))}
        </section>
      ))}
    </Dialog>
  );
}

function Tidings({ desk, event }: Pick<AtDesk, "desk"> & { event: city.Event }): JSX.Element {
  const { at, tone, message } = event;
  return (
    <EventLine tone={tone} onVisit={at && (() => desk.visit(at))}>
      {say(message)}
    </EventLine>
  );
}
