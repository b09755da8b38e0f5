import ideaIcon from "icon:scroll-quill";
import type { game } from "../generated/protocol";
import { type Arguments, t } from "../text";
import type { Scale, Shelf } from "./article";

/** The subjects of each scale, with the figures that their texts quote from the rules. */
function subjectsOf(rules: game.Rules): Record<Scale | "campaign", Record<string, Arguments>> {
  const { empire, city, siege, campaign } = rules;
  return {
    empire: {
      turns: { limit: empire.calendar.turn_limit },
      growth: { eaten: empire.city.food_per_citizen },
      production: { gold: empire.city.hurry_gold_per_shield },
      commerce: {},
      happiness: {},
      corruption: {},
      culture: { years: empire.borders.doubling_years },
      defection: {},
      research: {},
      workers: { steps: empire.land.road_steps_per_move },
      combat: { fortified: empire.war.fortified_percent, river: empire.war.river_percent },
      diplomacy: { turns: empire.deals.turns },
      victory: { land: empire.victory.land_percent, people: empire.victory.population_percent },
    },
    campaign: {
      scales: {},
      charter: { people: campaign.charter.people_per_size, grant: campaign.charter.founding_grant },
      report: { rate: campaign.report.denarii_per_gold },
      governor: {},
      assault: { men: campaign.assault.troops_per_hit_point },
    },
    city: {
      walkers: { reach: city.walking.reach },
      housing: { reach: city.housing.road_reach, levels: city.houses.length },
      desirability: {},
      water: {},
      supply: { range: city.supply.buyer_range },
      labour: {},
      sentiment: {},
      hazards: {},
      money: { tribute: city.finance.tribute_percent },
      trade: {},
      religion: {},
      ratings: {},
    },
    siege: {
      siege: { stall: siege.play.stall_cycles },
      field: {},
      castles: { cover: siege.fight.cover_percent },
      formations: {},
      planner: {},
    },
  };
}

/** A blank line parts the paragraphs of a text. */
export function conceptsOf(rules: game.Rules, part: Scale | "campaign"): Shelf {
  const articles = Object.entries(subjectsOf(rules)[part]).map(([subject, figures]) => ({
    id: `concept-${subject}`,
    name: t(`concept-${subject}`),
    text: t(`concept-text-${subject}`, figures).split("\n\n"),
  }));
  return {
    title: t(part === "campaign" ? "mode-campaign" : "encyclopedia-concepts"),
    scale: part === "campaign" ? "empire" : part,
    icon: ideaIcon,
    articles,
  };
}
