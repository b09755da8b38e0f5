#include "empire/cities/improvements.hpp"

#include "empire/turn/turn.hpp"

namespace limes::empire {

void remove_all(const Rules& rules, City& city, bool Improvement::*effect) {
  std::erase_if(city.improvements, [&](const Built& building) {
    return rules.improvements[building.improvement].*effect;
  });
}

const City* city_with(const Rules& rules, const State& state, PlayerId player,
                      bool Improvement::*effect) {
  for (const CityId id : state.players[player].cities) {
    if (has_a(rules, state.cities[id], effect)) return &state.cities[id];
  }
  return nullptr;
}

void ensure_capital(const Rules& rules, State& state, PlayerId player) {
  const IdSet<City>& cities = state.players[player].cities;
  if (cities.empty() || city_with(rules, state, player, &Improvement::palace) != nullptr) return;
  const CityId largest =
      *std::ranges::max_element(cities, {}, [&](CityId id) { return state.cities[id].size(); });
  const Improvement& palace = *std::ranges::find_if(rules.improvements, &Improvement::palace);
  state.cities[largest].improvements.push_back(
      {rules.improvements.id_of(palace), year_of(rules, state.turn)});
}

int garrison_of(const Rules& rules, const State& state, const City& city) {
  const auto is_soldier = [&](UnitId id) { return rules.units[state.units[id].type].is_soldier(); };
  return static_cast<int>(std::ranges::count_if(state.occupants[city.at].units, is_soldier));
}

Id<Tier> tier_of(const Rules& rules, int size) {
  Id<Tier> reached{0};
  for (const Id<Tier> tier : rules.tiers.ids()) {
    if (size >= rules.tiers[tier].from_size) reached = tier;
  }
  return reached;
}

}  // namespace limes::empire
