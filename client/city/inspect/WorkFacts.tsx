import type { JSX } from "preact";
import { orderCity } from "../../connection";
import type { city } from "../../generated/protocol";
import { say, t } from "../../text";
import { Button, Fact, Facts } from "../../widgets";
import { goodName, percentText, shareText } from "../names";
import { Good } from "../Pictures";
import { Gauge } from "./Gauge";
import type { Inspected } from "./InspectPanel";
import { MarketSwitches, StoreOrders } from "./StoreOrders";

/** The staff and the business of a workplace, and the orders that it takes. */
export function WorkFacts(props: Inspected): JSX.Element {
  const { rules, inspection } = props;
  const { work, building, workings, shows } = inspection;
  const { producer, store, market, garrison, notes } = workings;
  return (
    <>
      {(work || garrison) && (
        <div>
          {work && <Staff work={work} />}
          {garrison && <Garrison garrison={garrison} />}
        </div>
      )}
      {shows.length > 0 && (
        <Facts>
          {shows.map(({ show, days }) => (
            <Fact key={show} name={t(`show-${rules.shows[show]?.key}`)}>
              {t("streets-show-days", { days })}
            </Fact>
          ))}
        </Facts>
      )}
      {notes.map(say).map((note) => (
        <p key={note} class="streets-small">
          {note}
        </p>
      ))}
      {producer && <Producer {...props} producer={producer} />}
      {store && building !== null && <StoreOrders rules={rules} id={building} store={store} />}
      {market && building !== null && (
        <MarketSwitches rules={rules} id={building} market={market} />
      )}
    </>
  );
}

function Staff({ work }: { readonly work: city.WorkDetails }): JSX.Element {
  const { workers, posts, progress } = work;
  return (
    <>
      <Gauge
        label={t("streets-workers")}
        value={workers}
        most={posts}
        text={shareText(workers, posts)}
      />
      {progress !== null && (
        <Gauge
          label={t("streets-progress")}
          value={progress}
          colour="var(--food)"
          text={percentText(progress)}
        />
      )}
    </>
  );
}

function Garrison({ garrison }: { readonly garrison: city.GarrisonDetails }): JSX.Element {
  const { men, trained, coming, places } = garrison;
  return (
    <>
      <Gauge
        label={t("streets-men")}
        value={men}
        target={men + coming}
        most={places}
        colour="var(--red)"
        text={shareText(men, places)}
      />
      <p class="streets-small">{t("streets-garrison", { trained, coming })}</p>
    </>
  );
}

function Producer(props: Inspected & { readonly producer: city.ProducerDetails }): JSX.Element {
  const { rules, inspection, producer } = props;
  const { makes, input, input_loads, input_room, days_per_load: days } = producer;
  const { kind: building, work } = inspection;
  const shut = work?.shut ?? false;
  return (
    <>
      <Facts>
        <Fact name={<Good rules={rules} good={makes} />}>
          {days === null ? t("streets-no-output") : t("streets-output", { days })}
        </Fact>
        {input !== null && (
          <Fact name={<Good rules={rules} good={input} />}>
            {t("streets-loads-of", { have: input_loads, most: input_room })}
          </Fact>
        )}
      </Facts>
      {building !== null && (
        <Button
          tip={t("streets-shut-tip", { good: goodName(rules, makes) })}
          onClick={() => orderCity({ type: "shut_industry", building, shut: !shut })}
        >
          {t(shut ? "streets-reopen" : "streets-shut")}
        </Button>
      )}
    </>
  );
}
