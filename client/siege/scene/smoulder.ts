import type { siege } from "../../generated/protocol";
import { blaze, middleOf, type Placed, scatter, smoke } from "../../map";
import { conditionOf, formOf, isRampart } from "./works";

/** One ruin in so many smokes or burns: all of them would hide the fight. */
const RUINS_TO_A_FIRE = 3;
const BLAZE_SCALE = 0.75;

/** The smoke of broken ramparts and the flames of fallen buildings, at any moment. */
export function smoulderOf(
  rules: siege.Rules,
  works: readonly siege.WorkView[],
): (now: number) => Placed[] {
  const ruins = works.filter((work) => {
    const { x, y, width } = work.footprint;
    return conditionOf(work) === "fallen" && (width > 1 || scatter(x, y) % RUINS_TO_A_FIRE === 0);
  });
  const smoking = ruins
    .filter((work) => isRampart(formOf(rules, work)))
    .map(({ footprint }) => ({ ...middleOf(footprint), lift: 0.1 }));
  const burning = ruins
    .filter((work) => ["building", "ballista"].includes(formOf(rules, work)))
    .map(({ footprint }) => ({ ...middleOf(footprint), scale: BLAZE_SCALE }));
  return (now) => [
    ...smoking.map((source) => smoke(source, now)),
    ...burning.flatMap((source) => blaze(source, now)),
  ];
}
