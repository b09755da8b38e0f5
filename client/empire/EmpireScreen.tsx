import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { game } from "../generated/protocol";
import { t } from "../text";
import { Panel } from "../widgets";
import { RatesDialog } from "./bar/RatesDialog";
import { RealmBar } from "./bar/RealmBar";
import { BuildPanel } from "./cities/BuildPanel";
import { CaptureDialog } from "./cities/CaptureDialog";
import { CityPanel } from "./cities/CityPanel";
import { useCityPanel } from "./cities/use-city-panel";
import { CultureSwitch } from "./culture/CultureSwitch";
import { OfferDialog } from "./diplomacy/OfferDialog";
import { RivalsDialog } from "./diplomacy/RivalsDialog";
import { Ending } from "./ending/Ending";
import { HistoryDialog } from "./history/HistoryDialog";
import { HandOver } from "./news/HandOver";
import { Hint } from "./news/Hint";
import { LogDialog, News } from "./news/log";
import { BallotDialog } from "./realm/BallotDialog";
import { CityList } from "./realm/CityList";
import { GovernmentDialog } from "./realm/GovernmentDialog";
import { VictoryDialog } from "./realm/VictoryDialog";
import { ResearchDialog } from "./research/ResearchDialog";
import { Minimap } from "./scene";
import { type AtTable, type Seats, selectedUnit, type Table, townOf } from "./seat";
import { TurnPanel } from "./TurnPanel";
import { StreetsPanel } from "./towns/StreetsPanel";
import { UnitPanel } from "./units/UnitPanel";
import { VentureDialog } from "./units/VentureDialog";
import { WorldView } from "./WorldView";
import "./empire.css";

interface EmpireScreenProps {
  readonly screen: game.WorldScreen;
  readonly rules: game.Rules;
  readonly seats: Seats;
}

export function EmpireScreen({ screen, rules, seats }: EmpireScreenProps): JSX.Element {
  const { snapshot } = screen;
  const table: Table = {
    ...screen,
    rules: rules.empire,
    allRules: rules,
    seat: seats.of(snapshot),
  };
  const shared = snapshot.players.filter(({ human, alive }) => human && alive).length > 1;
  if (shared && snapshot.my_turn && seats.present.value !== snapshot.player) {
    const sit = (): void => {
      seats.present.value = snapshot.player;
    };
    return <HandOver table={table} onReady={sit} />;
  }
  return <Realm key={snapshot.player} table={table} />;
}

function Realm({ table }: AtTable): JSX.Element {
  const { rules, snapshot, seat } = table;
  const unit = selectedUnit(table);
  const city = useCityPanel(table);
  const town = townOf(table, city?.marker.id);

  useLayoutEffect(() => {
    if (!seat.watching.peek() && seat.turnBegun.peek() !== snapshot.turn) {
      seat.turnBegun.value = snapshot.turn;
      seat.select(undefined);
      if (seat.city.peek() === undefined) {
        seat.selectNext(snapshot);
      }
    }
  }, [seat, snapshot, seat.watching.value]);

  return (
    <div class="screen empire">
      <RealmBar table={table} />
      <div class="stage">
        <WorldView table={table} city={city} />
        <div class="dock left">
          {city ? (
            <CityPanel table={table} city={city} />
          ) : (
            <>
              <News table={table} />
              <div class="at-bottom">
                <CultureSwitch table={table} />
              </div>
              <Panel class="minimap">
                <Minimap
                  rules={rules}
                  snapshot={snapshot}
                  camera={seat.camera}
                  label={t("minimap")}
                />
              </Panel>
            </>
          )}
        </div>
        <div class="dock centre">
          <Hint table={table} />
          {unit && <UnitPanel table={table} unit={unit} />}
          {town && <StreetsPanel table={table} town={town} />}
        </div>
        <div class="dock right">
          {city && <BuildPanel table={table} city={city} />}
          <TurnPanel table={table} />
        </div>
      </div>
      <Dialogs table={table} />
    </div>
  );
}

function Dialogs({ table }: AtTable): JSX.Element | null {
  const { snapshot, seat } = table;
  const captured = snapshot.cities.find(({ id }) => id === snapshot.captured);
  const over = snapshot.winner !== null || !snapshot.players[snapshot.player]?.alive;
  if (captured) {
    // It waits for the fight that took the city.
    return seat.watching.value ? null : <CaptureDialog table={table} city={captured} />;
  }
  if (over && !seat.endingSeen.value) {
    return <Ending table={table} />;
  }
  if (seat.venture.value) {
    return <VentureDialog table={table} plan={seat.venture.value} />;
  }
  const reports = {
    research: ResearchDialog,
    history: HistoryDialog,
    rates: RatesDialog,
    rivals: RivalsDialog,
    log: LogDialog,
    government: GovernmentDialog,
    cities: CityList,
    victories: VictoryDialog,
    offer: OfferDialog,
    ballot: BallotDialog,
  };
  const Shown = seat.report.value && reports[seat.report.value];
  return Shown ? <Shown table={table} /> : null;
}
