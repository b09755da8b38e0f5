import { useLayoutEffect, useState } from "preact/hooks";
import type { empire } from "../../generated/protocol";
import type { Painter } from "../../map";
import { makeBoard } from "../../map/board";
import { clamp } from "../../map/geometry";
import { prefersStillness } from "../../map/motion";
import { tilePoint } from "../scene";
import { shapeOf } from "../scene/world";
import type { Table } from "../seat";
import { drawMoment } from "./actors";
import { type Act, scriptOf, scriptOfAttack } from "./script";

/** The rivals' doings, or the player's own attack, while they are being played. */
export interface Replay {
  readonly act: Act;
  readonly own: boolean;
  /** The units that the replay draws, in place of the map. */
  readonly cast: ReadonlySet<number>;
  draw(painter: Painter): void;
  skip(): void;
}

interface Playing {
  readonly acts: readonly Act[];
  readonly index: number;
  readonly start: number;
}

/**
 * Plays what the rivals were seen to do as a turn begins, and then each attack that the player
 * makes. The player's next order ends it.
 */
export function useReplay(table: Table): Replay | undefined {
  const { snapshot, seat } = table;
  const [playing, setPlaying] = useState<Playing>();
  const act = playing?.acts[playing.index];

  function play(acts: readonly Act[], index: number): void {
    seat.watching.value = index < acts.length;
    setPlaying(index < acts.length ? { acts, index, start: performance.now() } : undefined);
  }

  useLayoutEffect(() => {
    const fresh = snapshot.my_turn && seat.turnReplayed !== snapshot.turn;
    if (fresh) {
      seat.turnReplayed = snapshot.turn;
    }
    const unseen = snapshot.sightings.slice(fresh ? 0 : seat.sightingsShown);
    seat.sightingsShown = snapshot.sightings.length;
    const matters = (move: empire.Sighting) =>
      isHostile(snapshot, move) || seat.camera.shows(tilePoint(move.to));
    const script = fresh ? scriptOf(unseen, matters) : scriptOfAttack(unseen, snapshot);
    const acts = prefersStillness() ? [] : script;
    if (fresh && acts.length > 0) {
      // Last turn's unit would keep its panel over the banner.
      seat.select(undefined);
    }
    play(acts, 0);
  }, [snapshot]);

  useLayoutEffect(() => {
    if (!playing || !act) {
      return;
    }
    // A friend's march is not worth taking the camera from the player.
    const focus = act.deeds.find((deed) => act.kind === "fight" || isHostile(snapshot, deed));
    if (focus) {
      seat.reveal(focus.to);
    }
    const timer = setTimeout(() => play(playing.acts, playing.index + 1), act.ms);
    return () => clearTimeout(timer);
  }, [playing]);

  useLayoutEffect(() => () => play([], 0), []);

  if (!playing || !act) {
    return undefined;
  }
  const { acts, index, start } = playing;
  const board = makeBoard(shapeOf(snapshot.shape));
  return {
    act,
    own: act.deeds[0]?.owner === snapshot.player,
    cast: new Set(acts.flatMap(({ deeds }) => deeds.map(({ unit }) => unit))),
    draw(painter) {
      const progress = clamp((painter.now - start) / act.ms, 0, 1);
      drawMoment(painter, { world: table, board, acts, index, progress });
    },
    skip: () => play([], 0),
  };
}

function isHostile({ players }: empire.Snapshot, { owner }: empire.Sighting): boolean {
  return players[owner]?.stance === "war";
}
