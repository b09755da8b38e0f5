import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { orderAssault, orderSiege } from "../connection";
import type { game, siege } from "../generated/protocol";
import { SiegeGuide } from "../guide/SiegeGuide";
import { usePace } from "../widgets";
import { BattleHud } from "./battle/BattleHud";
import { focusOf } from "./battle/follow";
import { DesignHud } from "./design/DesignHud";
import { FieldLegend } from "./Legend";
import { civilizationOf } from "./names";
import { SiegeBar } from "./SiegeBar";
import { SiegeMap } from "./SiegeMap";
import { type AtTable, Table } from "./table";
import { RivalTown } from "./town/RivalTown";
import "./style/design.css";
import "./style/battle.css";

/** Cycles a second. */
const SPEEDS = [5, 10, 30, 100] as const;
const OWN_COLOURS = { attack: "#c0392b", defence: "#2f62b8" } as const;

interface SiegeScreenProps {
  readonly screen: game.SiegeScreen;
  readonly rules: game.Rules;
}

/** A siege of its own, a drill, the plan of an assault, a rival's town, or a battle's replay. */
export function SiegeScreen(props: SiegeScreenProps): JSX.Element {
  // A plan gives way at once to the replay of its battle, which begins at a clean table.
  return <Seated key={props.screen.assault !== null} {...props} />;
}

function Seated({ screen, rules }: SiegeScreenProps): JSX.Element {
  const table = useMemo(() => new Table(screen), []);
  useLayoutEffect(() => table.search.cancel, []);
  const colourOf = (side: siege.Side): string =>
    civilizationOf(rules, screen, side)?.colour ?? OWN_COLOURS[side];
  const at: AtTable = {
    rules: rules.siege,
    allRules: rules,
    screen,
    snapshot: screen.snapshot,
    colours: { attack: colourOf("attack"), defence: colourOf("defence") },
    table,
  };
  if (screen.rival) {
    return <RivalTown {...at} rival={screen.rival} />;
  }
  // The strongest attack is another battle, with its own clock, seen from the same table.
  return <Field key={screen.best_attack} {...at} />;
}

function Field(at: AtTable): JSX.Element {
  const { rules, screen, snapshot, table } = at;
  const editable = snapshot.attack !== null || snapshot.defence !== null;
  const designing = editable && snapshot.cycle === 0 && !table.watching.value;
  const canFight = !designing || snapshot.troops.some(({ side }) => side === "attack");
  const hasClock = canFight && !screen.assault;
  const pace = usePace({
    speeds: SPEEDS,
    speed: 1,
    paused: editable,
    held: snapshot.report !== null || !hasClock,
    advance: runCycles,
  });
  useFraming(at, designing);

  function begin(): void {
    if (screen.assault) {
      table.search.cancel();
      orderAssault(screen.assault.order);
    } else {
      pace.paused.value = false;
    }
  }
  function pauseAfter(cycles: number): void {
    pace.paused.value = true;
    runCycles(cycles);
  }
  const skip = (): void => pauseAfter(rules.play.most_cycles);

  return (
    <div class="screen">
      <SiegeBar
        {...at}
        designing={designing}
        pace={hasClock ? pace : undefined}
        onStep={() => pauseAfter(1)}
        onSkip={skip}
      />
      <div class="stage">
        <SiegeMap
          {...at}
          designing={designing}
          cycleMs={1000 / (SPEEDS[pace.paused.value ? 0 : pace.speed.value] ?? SPEEDS[0])}
        />
        <div class="dock centre">
          <SiegeGuide {...at} />
          {table.showField.value && <FieldLegend />}
        </div>
        {designing ? (
          <DesignHud {...at} onBegin={canFight ? begin : undefined} />
        ) : (
          <BattleHud {...at} pace={pace} onSkip={skip} />
        )}
      </div>
    </div>
  );
}

/** A plan is seen whole, and a battle from close to its front. */
function useFraming({ snapshot, table }: AtTable, designing: boolean): void {
  const opening = useRef(true);
  useLayoutEffect(() => {
    if (designing) {
      table.lookAtPlan(snapshot);
    } else {
      table.lookAtBattle();
    }
    if (opening.current && !designing) {
      table.camera.jumpTo(focusOf(snapshot));
    }
    opening.current = false;
  }, [designing]);
}

function runCycles(cycles: number): Promise<boolean> {
  return orderSiege({ type: "run_cycles", cycles });
}
