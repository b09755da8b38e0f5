#pragma once

#include "city/governor/round.hpp"

/// The steps of a governor's round. Each does nothing where nothing is wanting.
namespace limes::city {

/// Works out the round's `target` and `expected`.
void count_heads(Round& round);

/// Builds again what fire, collapse or a siege has taken.
void rebuild_ruins(Round& round);

/// Takes down those of his own workplaces that a new block has cut off from all workers.
void clear_derelicts(Round& round);

/// Plots for more people, when those who are here are provided for.
void house_newcomers(Round& round);

void provide_water(Round& round);
void provide_food(Round& round);

/// The vital amenities that guard against fire and collapse, all the vital, or the others.
enum class Tier : std::uint8_t { watch, vital, comfort };
void provide_amenities(Round& round, Tier tier);

inline bool keeps_watch(const BuildingType& type) {
  return type.has_duty(Duty::fire_watch) || type.has_duty(Duty::repairs);
}

/// Whether a building is about to burn or fall.
bool is_anything_in_danger(const Rules& rules, const State& state);

/// Workshops for the houses' wares, the crown's requests and export, with all that they need.
void provide_goods(Round& round);

/// Whether the charter and the routes leave any way to make a good.
bool can_make(const Round& round, GoodId good);

/// The gardens of the housing blocks, and more for houses that want nothing else.
void tend_gardens(Round& round);

/// The plazas and statues of the plan.
void adorn(Round& round);

/// Whether the town has walls, or is going to be invaded.
bool is_threatened(const State& state);

/// Keeps a closed wall round the town as it grows.
void keep_walls(Round& round);
void raise_towers(Round& round);

/// A tower, with the wall that it must stand on.
bool build_on_wall(Round& round, TypeId tower, Rect site);

/// Tax and wages, festivals, requests and gifts.
void keep_accounts(Round& round);

}  // namespace limes::city
