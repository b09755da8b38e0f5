import cloneIcon from "icon:eyedropper";
import type { JSX } from "preact";
import type { city } from "../../generated/protocol";
import { SpriteIcon } from "../../map";
import { say, t } from "../../text";
import { Button, Panel } from "../../widgets";
import { mayBuild } from "../build/tools";
import type { AtDesk } from "../desk";
import { buildingName, levelName, percentText, purposeOf, walkerName } from "../names";
import { Picture } from "../Pictures";
import { houseLook } from "../scene/looks";
import { riskColour } from "../scene/overlays";
import { Gauge } from "./Gauge";
import { HouseFacts, HouseSummary } from "./HouseFacts";
import { WorkFacts } from "./WorkFacts";

const PORTRAIT = 72;

export interface Inspected extends AtDesk {
  readonly inspection: city.Inspection;
}

export function InspectPanel(props: Inspected): JSX.Element {
  const { rules, desk, inspection } = props;
  const { house, risks, trouble, kind, routes, footprint } = inspection;
  const { title, purpose } = describe(props);
  return (
    <Panel title={title} surface="parchment" class="streets-office" onClose={desk.closePanel}>
      {trouble && <p class="warning streets-trouble">{say(trouble)}</p>}
      {/* A warehouse needs all the room for its orders. */}
      {!rules.buildings[kind ?? -1]?.bays && (
        <div class="row-of">
          {house && (
            <SpriteIcon {...houseLook(rules, house.level, footprint.width)} size={PORTRAIT} />
          )}
          {!house && kind !== null && <Picture rules={rules} type={kind} size={PORTRAIT} />}
          {house ? <HouseSummary house={house} /> : <p class="grow">{purpose}</p>}
        </div>
      )}
      {house && <HouseFacts {...props} house={house} />}
      <WorkFacts {...props} />
      {risks && (
        <div>
          <Risk label={t("streets-overlay-fire")} percent={risks.fire} />
          <Risk label={t("streets-overlay-damage")} percent={risks.damage} />
        </div>
      )}
      {routes.length > 0 && (
        <p class="faint streets-small">{t("streets-routes", { others: routes.length - 1 })}</p>
      )}
      {inspection.building === null && <Passers {...props} />}
      {!house && inspection.building !== null && mayBuild(props, kind) && (
        <Button kind="quiet" class="faint" icon={cloneIcon} onClick={() => desk.take(kind)}>
          {t("streets-build-another")}
        </Button>
      )}
    </Panel>
  );
}

function describe({ rules, inspection }: Inspected): { title: string; purpose: string } {
  const { house, kind, lot, tile } = inspection;
  const type = rules.buildings[kind ?? -1];
  if (kind !== null && type) {
    const title = house ? levelName(rules, house.level) : buildingName(rules, kind);
    return { title, purpose: purposeOf(rules, type) };
  }
  const terrain = tile.meadow && tile.terrain === "open" ? "meadow" : tile.terrain;
  const ground = lot.cover === "none" ? terrain : lot.cover;
  return { title: t(`streets-ground-${ground}`), purpose: t(`streets-about-${ground}`) };
}

function Risk({ label, percent }: { label: string; percent: number }): JSX.Element {
  return (
    <Gauge label={label} value={percent} colour={riskColour(percent)} text={percentText(percent)} />
  );
}

/** Whoever is on or beside a tile, since a walker is a small thing to click. */
function Passers({ rules, snapshot, desk, inspection }: Inspected): JSX.Element | null {
  const { x, y } = inspection.footprint;
  const near = snapshot.walkers.filter(({ at }) => Math.hypot(at.x / 100 - x, at.y / 100 - y) <= 1);
  if (near.length === 0) {
    return null;
  }
  return (
    <section>
      <h3>{t("streets-passing")}</h3>
      {near.map(({ serial, type }) => (
        <Button key={serial} kind="row" onClick={() => desk.follow(serial)}>
          {walkerName(rules, type)}
        </Button>
      ))}
    </section>
  );
}
