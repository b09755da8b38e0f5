import { useMemo } from "preact/hooks";
import { middleOf, type Scene } from "../../map";
import type { AtTable } from "../table";
import { Battle } from "./battle";
import { groundOf, keyOf, wildsOf } from "./board";
import { isDevice } from "./devices";
import { smoulderOf } from "./smoulder";
import { conditionOf, spritesOfWorks } from "./works";

/** The board and all that stands on it. `cycleMs` is how long a cycle takes at the present speed. */
export function useScene(at: AtTable, cycleMs: number): { scene: Scene; battle: Battle } {
  const { rules, allRules, snapshot, colours } = at;
  const battle = useMemo(() => new Battle(rules, colours, snapshot), []);
  useMemo(() => battle.update(snapshot, cycleMs), [snapshot]);

  // Every blow makes a new list of works, and few of them change how the board looks.
  const works = battle.works.value;
  const [layout, conditions] = useMemo(
    () => [
      works.map(({ kind, footprint }) => `${kind} ${keyOf(footprint)}`).join(),
      works.map(conditionOf).join(),
    ],
    [works],
  );
  const ground = useMemo(() => groundOf(rules, snapshot), [snapshot.ground, layout]);
  const wilds = useMemo(() => wildsOf(snapshot), [snapshot.ground]);
  const banners = snapshot.report?.outcome === "taken" ? colours.attack : colours.defence;
  const scenery = useMemo(() => {
    const still = works.filter((work) => !isDevice(rules, work));
    return [
      ...wilds,
      ...spritesOfWorks(allRules, still).map((sprite) => ({ ...sprite, colour: colours.defence })),
      {
        name: "building/keep",
        ...middleOf(snapshot.keep),
        colour: banners,
        scale: snapshot.keep.width / rules.play.keep_size,
      },
    ];
  }, [wilds, banners, layout, conditions]);
  const smoulder = useMemo(() => smoulderOf(rules, works), [layout, conditions]);

  const scene: Scene = {
    ground,
    scenery,
    figures: (now) => [...battle.figures(now), ...smoulder(now)],
    moving: (now) => battle.moving(now),
  };
  return { scene, battle };
}
