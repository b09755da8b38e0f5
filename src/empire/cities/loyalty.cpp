#include "empire/cities/loyalty.hpp"

#include "empire/borders/culture.hpp"
#include "empire/cities/capture.hpp"
#include "empire/cities/citizens.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/state/events.hpp"

namespace limes::empire {
namespace {

int resistance_in(const Rules& rules, const State& state, const City& city, PlayerId nation) {
  return resistance_percent(rules, culture_of(state, city.owner), culture_of(state, nation));
}

/// E-CULT-4.
void quell_resistance(const Rules& rules, State& state, City& city) {
  const int before = city.resisters();
  if (before == 0) return;
  int tests = garrison_of(rules, state, city);
  for (Citizen& citizen : city.citizens) {
    citizen.resisting = citizen.resisting && state.are_fighting(city.owner, citizen.nation);
    if (!citizen.resisting || tests-- <= 0) continue;
    const int percent =
        resistance_in(rules, state, city, citizen.nation) - rules.loyalty.quelling_points;
    citizen.resisting = state.random.chance(percent, 100);
  }
  if (city.resisters() < before) arrange_citizens(rules, state, city);
  if (city.resisters() > 0) return;
  notify(state, city.owner, Tone::good, city.at,
         Message("empire-resistance-ended").text("city", city.name));
}

/// E-CULT-4.
void assimilate(const Rules& rules, State& state, City& city) {
  if (state.turn - city.owned_since < rules.loyalty.assimilation_turns) return;
  for (Citizen& citizen : city.citizens) {
    if (citizen.nation == city.owner || citizen.resisting) continue;
    if (state.random.chance(rules.loyalty.assimilation_percent, 100)) citizen.nation = city.owner;
  }
}

/// The rivals with citizens in a city or tiles around it, and A and T for each.
ById<Player, Pressure> presence_in(const Rules& rules, const State& state, const City& city) {
  ById<Player, Pressure> presence(state.players.size());
  for (const Citizen& citizen : city.citizens) {
    presence[citizen.nation].nationals += citizen.resisting ? rules.loyalty.resister_weight : 1;
  }
  for (const Point at : state.world.shape.within(city.at, work_radius)) {
    if (const auto owner = state.world[at].owner) ++presence[*owner].tiles;
  }
  presence[city.owner] = {};
  return presence;
}

struct Suitor {
  const City* capital;
  Pressure pressure;
};

/// The rivals that a city might join, in order of id.
std::vector<Suitor> suitors_of(const Rules& rules, const State& state, const City& city) {
  std::vector<Suitor> suitors;
  if (has_a(rules, city, &Improvement::palace)) return suitors;
  const ById<Player, Pressure> presence = presence_in(rules, state, city);
  for (const PlayerId rival : state.players.ids()) {
    Pressure pressure = presence[rival];
    if (pressure.nationals + pressure.tiles == 0) continue;
    const City* theirs = city_with(rules, state, rival, &Improvement::palace);
    if (theirs == nullptr) continue;
    const City* ours = city_with(rules, state, city.owner, &Improvement::palace);
    pressure.remembered = city.culture_for(rival) > city.culture();
    pressure.temper = city.temper;
    pressure.rival_culture = culture_of(state, rival);
    pressure.owner_culture = culture_of(state, city.owner);
    pressure.garrison = garrison_of(rules, state, city);
    pressure.to_rival_capital = state.world.shape.distance(city.at, theirs->at);
    pressure.to_owner_capital = state.world.shape.distance(city.at, ours->at);
    suitors.push_back({theirs, pressure});
  }
  return suitors;
}

/// E-CULT-6.
void roll_for_flip(const Rules& rules, State& state, City& city) {
  if (state.turn - city.owned_since <= 1) return;
  for (const Suitor& suitor : suitors_of(rules, state, city)) {
    const int chance = flip_chance(rules, suitor.pressure);
    if (chance == 0 || !state.random.chance(chance, certain_flip)) continue;
    flip_city(rules, state, city, suitor.capital->owner);
    return;
  }
}

}  // namespace

int resistance_percent(const Rules& rules, int captor_culture, int nation_culture) {
  for (const ResistanceBand& band : rules.loyalty.resistance) {
    const bool reached =
        std::int64_t{captor_culture} * 100 >= std::int64_t{nation_culture} * band.culture_percent;
    if (captor_culture > 0 && reached) return band.percent;
  }
  return rules.loyalty.resistance.back().percent;
}

void stir_resistance(const Rules& rules, State& state, City& city) {
  for (Citizen& citizen : city.citizens) {
    citizen.resisting = state.are_fighting(city.owner, citizen.nation) &&
                        state.random.chance(resistance_in(rules, state, city, citizen.nation), 100);
  }
}

int flip_chance(const Rules& rules, const Pressure& pressure) {
  const LoyaltyRules& loyalty = rules.loyalty;
  std::int64_t percent = 100;
  if (pressure.temper == Temper::disorder) percent = loyalty.disorder_percent;
  if (pressure.temper == Temper::celebration) percent = loyalty.celebration_percent;
  if (pressure.remembered) percent *= loyalty.memory_factor;
  const std::int64_t ours = std::max(1, pressure.owner_culture);
  const std::int64_t theirs = std::max(1, pressure.rival_culture);
  const std::int64_t pull = (pressure.nationals + pressure.tiles) * percent * theirs;
  const std::int64_t excess = std::clamp<std::int64_t>(pull - 100 * ours * pressure.garrison, 0,
                                                       100 * ours * loyalty.most_inertia);

  // Z, times the distance to the owner's capital.
  const std::int64_t home = pressure.to_owner_capital;
  const std::int64_t inertia =
      std::clamp(std::int64_t{loyalty.inertia} * pressure.to_rival_capital,
                 loyalty.least_inertia * home, loyalty.most_inertia * home);
  const std::int64_t chance = excess * (certain_flip / 100) / ours * home / inertia;
  return static_cast<int>(std::min<std::int64_t>(chance, certain_flip));
}

std::vector<FlipRisk> flip_risks(const Rules& rules, const State& state, const City& city) {
  const View view(rules, state, city.owner);
  std::vector<FlipRisk> risks;
  for (const Suitor& suitor : suitors_of(rules, state, city)) {
    Pressure best = suitor.pressure;
    Pressure worst = suitor.pressure;
    best.remembered = false;
    worst.remembered = true;
    if (view.rival_at(suitor.capital->at) != suitor.capital->owner) {
      best.to_rival_capital = INT32_MAX;
      worst.to_rival_capital = 0;
    }
    const FlipRisk risk{suitor.capital->owner, flip_chance(rules, best), flip_chance(rules, worst)};
    if (risk.most > 0 && view.me().stances[risk.rival] != Stance::unmet) risks.push_back(risk);
  }
  return risks;
}

void test_loyalties(const Rules& rules, State& state) {
  for (City& city : state.cities) {
    quell_resistance(rules, state, city);
    assimilate(rules, state, city);
    roll_for_flip(rules, state, city);
  }
}

}  // namespace limes::empire
