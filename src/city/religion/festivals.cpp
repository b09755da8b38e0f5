#include "city/religion/festivals.hpp"

#include "city/houses/sentiment.hpp"

namespace limes::city {
namespace {

void hold_festival(const Rules& rules, State& state, const PlannedFestival& planned) {
  Religion& religion = state.religion;
  const Festival& festival = rules.festivals[planned.size];
  sway_all_houses(rules, state, festival_gain(festival, religion, 0));
  if (const auto spent = std::ranges::find(religion.cooldowns, 0);
      spent != religion.cooldowns.end()) {
    *spent = rules.religion.festival_cooldown;
  }
  religion.gods[planned.god].months_since_festival = 0;
  announce(state, Tone::good,
           Message("city-festival-held")
               .term("festival", festival.key)
               .term("god", rules.gods[planned.god].key));
}

}  // namespace

int festival_cost(const Festival& festival, int people) {
  return people / festival.people_per_denarius + festival.cost;
}

int festival_wine(const Festival& festival, int people) {
  return festival.people_per_load == 0 ? 0 : people / festival.people_per_load + 1;
}

int festival_gain(const Festival& festival, const Religion& religion, int months) {
  for (std::size_t gain = 0; gain < festival.gains.size(); ++gain) {
    if (religion.cooldowns[gain] <= months) return festival.gains[gain];
  }
  return 0;
}

void count_down_festival(const Rules& rules, State& state) {
  Religion& religion = state.religion;
  for (Temper& temper : religion.gods) ++temper.months_since_festival;
  for (int& months : religion.cooldowns) months = std::max(0, months - 1);
  if (!religion.festival || --religion.festival->months_left > 0) return;
  hold_festival(rules, state, *religion.festival);
  religion.festival.reset();
}

}  // namespace limes::city
