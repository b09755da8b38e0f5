import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { askCity, orderCity, revision, useAnswer } from "../connection";
import type { city, game } from "../generated/protocol";
import { StreetsGuide } from "../guide/StreetsGuide";
import { say, t } from "../text";
import { Button, type Pace, Panel, useHotkeys, usePace } from "../widgets";
import { Advisers } from "./advisers/Advisers";
import { queryFor } from "./advisers/pages";
import { DraftDialog, usePastedBlueprints } from "./blueprints/DraftDialog";
import { Shelf } from "./blueprints/Shelf";
import { BuildMenu } from "./build/BuildMenu";
import { CityMap } from "./CityMap";
import { type AtDesk, deskFor, leaveTown } from "./desk";
import { CityBar } from "./hud/CityBar";
import { GovernorPanel } from "./hud/GovernorPanel";
import { MapPanel } from "./hud/MapPanel";
import { Chronicle, Notices } from "./hud/Notices";
import { Legend } from "./hud/OverlayPicker";
import { TownPanel } from "./hud/TownPanel";
import { InspectPanel } from "./inspect/InspectPanel";
import { WalkerPanel } from "./inspect/WalkerPanel";
import { BriefingDialog, Ending } from "./mission/dialogs";
import { GoalsPanel } from "./mission/Goals";
import { Hint } from "./mission/Hint";
import "./style/hud.css";
import "./style/inspect.css";
import "./style/advisers.css";
import "./style/shelf.css";

/** Ticks a second. */
const SPEEDS = [20, 60, 200, 800] as const;
const OWN_COLOUR = "#c0392b";

const NO_THREATS: readonly city.Threat[] = [];

const DIALOGS = {
  advisers: Advisers,
  chronicle: Chronicle,
  briefing: BriefingDialog,
  shelf: Shelf,
  draft: DraftDialog,
} as const;

interface CityScreenProps {
  readonly screen: game.StreetsScreen;
  readonly rules: game.Rules;
}

/** The streets of a town of its own, or of a campaign's city. */
export function CityScreen({ screen, rules }: CityScreenProps): JSX.Element {
  const { snapshot, town } = screen;
  const desk = useMemo(() => deskFor(rules, screen), []);
  const threats = useThreats(snapshot);
  const at: AtDesk = { rules: rules.city, allRules: rules, screen, snapshot, threats, desk };
  const yearIsOver = town?.ticks_left === 0;
  const pace = usePace({
    speeds: SPEEDS,
    paused: true,
    held: yearIsOver,
    advance: (ticks) => orderCity({ type: "pass_time", ticks }),
  });
  const leave = town ? leaveTown : undefined;
  useHotkeys({ cancel: desk.tool.value === undefined ? leave : () => desk.take(undefined) });
  usePastedBlueprints(desk);

  // An order to a store changes nothing that the snapshot shows.
  const subject = desk.subject.value;
  const inspected = useAnswer(askCity, subject, subject && revision.value);
  const inspection = inspected?.answer?.type === "inspection" ? inspected.answer : undefined;
  const walker = inspected?.answer?.type === "walker_details" ? inspected.answer : undefined;
  const OpenDialog = desk.dialog.value && DIALOGS[desk.dialog.value];

  // The menu is large, and is not drawn again as time passes.
  const menu = useMemo(
    () => (
      <BuildMenu
        rules={rules.city}
        withheld={snapshot.withheld}
        desk={desk}
        whyWithheld={(type) => whyWithheld(screen.charter, type)}
      />
    ),
    [snapshot.withheld, screen.charter?.withheld],
  );

  return (
    <div class="screen streets">
      <CityBar {...at} pace={pace} />
      <div class="stage">
        <CityMap
          {...at}
          colour={rules.empire.civilizations[town?.civilization ?? -1]?.colour ?? OWN_COLOUR}
          inspection={inspection}
          walker={walker}
        />
        <div class="dock left">
          {screen.guide ? <StreetsGuide {...at} card={screen.guide} /> : <Hint {...at} />}
          <Notices {...at} />
          <MapPanel {...at} />
        </div>
        <div class="dock centre">
          {yearIsOver && <Panel class="streets-banner">{t("streets-year-over")}</Panel>}
          {!yearIsOver && <Unpause pace={pace} />}
          <Legend {...at} />
        </div>
        <div class="dock right">
          {town && <TownPanel {...at} town={town} brief={inspected !== undefined} />}
          {!inspected && <GoalsPanel {...at} />}
          {!inspected && <GovernorPanel {...at} />}
          {inspection && <InspectPanel {...at} inspection={inspection} />}
          {inspected?.query.type === "walker_query" && <WalkerPanel {...at} walker={walker} />}
        </div>
        <div class="dock bottom build-dock">{menu}</div>
      </div>
      {OpenDialog && <OpenDialog {...at} />}
      <Ending {...at} />
    </div>
  );
}

/** The armies on their way, asked for once a month. */
function useThreats({ date }: city.Snapshot): readonly city.Threat[] {
  const report = useAnswer(askCity, queryFor("military"), date.month)?.answer;
  return report?.type === "military_report" ? report.threats : NO_THREATS;
}

function Unpause({ pace: { paused } }: { readonly pace: Pace }): JSX.Element | null {
  function unpause(): void {
    paused.value = false;
  }
  return paused.value ? (
    <Button kind="primary" onClick={unpause}>
      {t("streets-unpause")}
    </Button>
  ) : null;
}

function whyWithheld(charter: game.CharterCard | null, type: number): string {
  const awaited = charter?.withheld.find(({ building }) => building === type);
  return awaited ? say(awaited.waits_for) : t("city-withheld");
}
