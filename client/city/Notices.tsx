import warningIcon from "icon:hazard-sign";
import newsIcon from "icon:scroll-unfurled";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { base, city } from "../generated/protocol";
import type { Cell } from "../map";
import { say, t } from "../text";
import { Button, Panel } from "../widgets";
import { Picture } from "./BuildMenu";
import { buildingName } from "./names";

const MOST_EVENTS = 3;
const MONTHS_OF_NEWS = 2;

interface NoticesProps {
  readonly rules: city.Rules;
  readonly snapshot: city.Snapshot;
  onPick(type: number): void;
  onVisit(cell: Cell): void;
}

/** What to do next, what is wrong, and what has just happened. */
export function Notices(props: NoticesProps): JSX.Element {
  const { rules, snapshot, onVisit } = props;
  const [advised, setAdvised] = useState(true);
  const { ticks_per_day, days_per_month } = rules.time;
  const since = snapshot.tick - MONTHS_OF_NEWS * days_per_month * ticks_per_day;
  const news = snapshot.events.filter(({ tick }) => tick > since).slice(-MOST_EVENTS);

  const line = (key: string | number, icon: string, message: base.Message, at: Cell | null) => (
    <Button key={key} kind="row" icon={icon} onClick={() => at && onVisit(at)}>
      {say(message)}
    </Button>
  );
  return (
    <>
      {advised && <Advice {...props} onClose={() => setAdvised(false)} />}
      {snapshot.warnings.length + news.length > 0 && (
        <Panel label={t("streets-notices")} class="streets-notices">
          <div class="bad">
            {snapshot.warnings.map(({ message, at }) => line(message.id, warningIcon, message, at))}
          </div>
          {news.map(({ serial, message, at }) => line(serial, newsIcon, message, at))}
        </Panel>
      )}
    </>
  );
}

function Advice(props: NoticesProps & { onClose(): void }): JSX.Element | null {
  const { rules, snapshot } = props;
  const { next_step: step, hindrance } = snapshot;
  const type = rules.buildings[step ?? -1];
  const hide = (
    <Button kind="quiet" class="faint" onClick={props.onClose}>
      {t("streets-advice-hide")}
    </Button>
  );
  if (step !== null && type) {
    const topic = type.worshippers > 0 ? "temple" : type.key;
    return (
      <Panel label={t("streets-advice")} surface="parchment" class="streets-advice">
        <div class="row-of">
          <Picture rules={rules} type={step} size={56} />
          <p class="grow">{t(`streets-step-${topic}`)}</p>
        </div>
        <div class="row-of">
          <Button onClick={() => props.onPick(step)}>
            {t("streets-advice-build", { building: buildingName(rules, step) })}
          </Button>
          {hide}
        </div>
      </Panel>
    );
  }
  if (!hindrance) {
    return null;
  }
  return (
    <Panel label={t("streets-advice")} surface="parchment" class="streets-advice">
      <p>
        {t("streets-hindrance", { houses: hindrance.houses })} {t(`streets-need-${hindrance.need}`)}
      </p>
      <div class="row-of">
        <Button onClick={() => props.onVisit(hindrance.at)}>{t("streets-advice-show")}</Button>
        {hide}
      </div>
    </Panel>
  );
}
