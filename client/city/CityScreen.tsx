import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { askCity, orderCity, useAnswer } from "../connection";
import type { city, game } from "../generated/protocol";
import { Camera, type Cell, centreOf } from "../map";
import { t } from "../text";
import { Button, Panel, useHotkeys, usePace } from "../widgets";
import { BuildMenu } from "./BuildMenu";
import { CityBar, type Office } from "./CityBar";
import { CityMap } from "./CityMap";
import { Notices } from "./Notices";
import { Legend, OverlayPicker } from "./OverlayPicker";
import { InspectPanel } from "./panels/InspectPanel";
import { LabourPanel } from "./panels/LabourPanel";
import { MoneyPanel } from "./panels/MoneyPanel";
import { RatingsPanel } from "./panels/RatingsPanel";
import { TownPanel } from "./panels/TownPanel";
import { heartOf } from "./scene/tiles";
import type { Tool } from "./tools";
import "./city.css";

/** Ticks a second. */
const SPEEDS = [20, 60, 200, 800] as const;
const FIRST_ZOOM = 0.5;
const OWN_COLOUR = "#c0392b";

const OFFICES = { money: MoneyPanel, labour: LabourPanel, ratings: RatingsPanel } as const;

interface CityScreenProps {
  readonly screen: game.StreetsScreen;
  readonly rules: game.Rules;
}

/** The streets of a town of its own, or of a campaign's city. */
export function CityScreen({ screen, rules }: CityScreenProps): JSX.Element {
  const { snapshot, town } = screen;
  const camera = useMemo(() => new Camera(heartOf(snapshot), FIRST_ZOOM), []);
  const [tool, setTool] = useState<Tool>();
  const [overlay, setOverlay] = useState<city.Overlay>();
  // The right-hand panel shows an office, or a tile.
  const [subject, setSubject] = useState<Office | Cell>();

  const yearIsOver = town?.ticks_left === 0;
  const pace = usePace({
    speeds: SPEEDS,
    paused: true,
    held: yearIsOver,
    advance: (ticks) => orderCity({ type: "pass_time", ticks }),
  });

  const query =
    typeof subject === "object" ? ({ type: "inspect_query", at: subject } as const) : undefined;
  const inspected = useAnswer(askCity, query, snapshot)?.answer;
  const inspection = inspected?.type === "inspection" ? inspected : undefined;
  const OfficePanel = typeof subject === "string" ? OFFICES[subject] : undefined;

  const close = () => setSubject(undefined);
  const dropTool = () => setTool(undefined);
  useHotkeys({ Escape: tool === undefined ? undefined : dropTool });

  function visit(cell: Cell): void {
    camera.glideTo(centreOf(cell));
    setSubject(cell);
  }

  function whyWithheld(type: number): string {
    if (town && rules.city.buildings[type]?.menu === "walls") {
      return t("streets-needs-walls");
    }
    const tech = town && rules.empire.techs[rules.campaign.charter.unlocked_by[type] ?? -1];
    return tech ? t("streets-needs-tech", { tech: t(`tech-${tech.key}`) }) : t("city-withheld");
  }

  const { ticks_per_day, days_per_month, months_per_year } = rules.city.time;
  return (
    <div class="screen">
      <CityBar
        screen={screen}
        pace={pace}
        onOpen={(office) => setSubject(office === subject ? undefined : office)}
      />
      <div class="stage">
        <CityMap
          rules={rules.city}
          snapshot={snapshot}
          camera={camera}
          colour={rules.empire.civilizations[town?.civilization ?? -1]?.colour ?? OWN_COLOUR}
          tool={tool}
          overlay={overlay}
          inspection={inspection}
          onInspect={setSubject}
          onDismiss={tool === undefined ? close : dropTool}
        />
        <div class="dock left">
          <Notices rules={rules.city} snapshot={snapshot} onPick={setTool} onVisit={visit} />
          <OverlayPicker overlay={overlay} onPick={setOverlay} />
        </div>
        <div class="dock centre">
          {yearIsOver && <Panel class="streets-banner">{t("streets-year-over")}</Panel>}
          {!yearIsOver && pace.paused.value && (
            <Button
              kind="primary"
              onClick={() => {
                pace.paused.value = false;
              }}
            >
              {t("streets-unpause")}
            </Button>
          )}
          {overlay && <Legend overlay={overlay} />}
        </div>
        <div class="dock centre bottom">
          <BuildMenu
            rules={rules.city}
            withheld={snapshot.withheld}
            tool={tool}
            whyWithheld={whyWithheld}
            onPick={setTool}
          />
        </div>
        <div class="dock right">
          {OfficePanel && <OfficePanel rules={rules.city} snapshot={snapshot} onClose={close} />}
          {inspection && (
            <InspectPanel
              walkers={snapshot.walkers}
              rules={rules.city}
              inspection={inspection}
              onClose={close}
            />
          )}
          {town && (
            <TownPanel
              town={town}
              ticksPerYear={ticks_per_day * days_per_month * months_per_year}
            />
          )}
        </div>
      </div>
    </div>
  );
}
