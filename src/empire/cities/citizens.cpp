#include "empire/cities/citizens.hpp"

#include "empire/cities/mood.hpp"
#include "empire/cities/output.hpp"
#include "empire/land/yields.hpp"

namespace limes::empire {
namespace {

void release_illegal(State& state, City& city) {
  for (Citizen& citizen : city.citizens) {
    if (citizen.tile && status_of(state, city, *citizen.tile) != PlotStatus::worked) {
      release(state, citizen);
    }
  }
}

struct Vacancy {
  Point at;
  int worth = 0;
};

/// By distance and then bearing, which is how ties are broken.
std::vector<Vacancy> vacancies_of(const Rules& rules, const State& state, const City& city) {
  const std::vector<Point> area = state.world.shape.within(city.at, work_radius);
  std::vector<Vacancy> vacancies;
  vacancies.reserve(area.size());
  for (const Point at : area) {
    if (status_of(state, city, at) != PlotStatus::free) continue;
    const int worth = worth_of(rules, yield_for(rules, state, city, at));
    if (worth > 0) vacancies.push_back({at, worth});
  }
  return vacancies;
}

}  // namespace

PlotStatus status_of(const State& state, const City& city, Point at) {
  if (at == city.at) return PlotStatus::centre;
  const std::optional<PlayerId> owner = state.world[at].owner;
  if (owner != city.owner) return owner ? PlotStatus::foreign : PlotStatus::unclaimed;
  const Occupants& occupants = state.occupants[at];
  if (occupants.city) return PlotStatus::other_city;
  const std::optional<PlayerId> occupier = state.occupier_of(at);
  if (occupier && state.players[city.owner].at_war_with(*occupier)) return PlotStatus::enemy;
  if (!occupants.worked_by) return PlotStatus::free;
  return occupants.worked_by == city.id ? PlotStatus::worked : PlotStatus::other_city;
}

void release(State& state, Citizen& citizen) {
  if (citizen.tile) state.occupants[*citizen.tile].worked_by.reset();
  citizen = {.nation = citizen.nation, .resisting = citizen.resisting};
}

void assign(State& state, const City& city, Citizen& citizen, Point tile) {
  release(state, citizen);
  citizen.tile = tile;
  state.occupants[tile].worked_by = city.id;
}

void arrange_citizens(const Rules& rules, State& state, City& city) {
  release_illegal(state, city);
  for (Citizen& citizen : city.citizens) {
    if (!citizen.pinned) release(state, citizen);
  }
  std::vector<Vacancy> vacancies = vacancies_of(rules, state, city);
  for (Citizen& citizen : city.citizens) {
    if (citizen.pinned || citizen.resisting || vacancies.empty()) continue;
    const auto best = std::ranges::max_element(vacancies, {}, &Vacancy::worth);
    assign(state, city, citizen, best->at);
    vacancies.erase(best);
  }
  keep_order(rules, state, city);
}

void arrange_realm(const Rules& rules, State& state, PlayerId player) {
  for (const CityId id : state.players[player].cities) {
    arrange_citizens(rules, state, state.cities[id]);
  }
}

void arrange_all_citizens(const Rules& rules, State& state) {
  for (City& city : state.cities) release_illegal(state, city);
  for (City& city : state.cities) arrange_citizens(rules, state, city);
}

void rearrange_worker_of(const Rules& rules, State& state, Point at) {
  if (const auto id = state.occupants[at].worked_by) {
    arrange_citizens(rules, state, state.cities[*id]);
  }
}

void keep_order(const Rules& rules, State& state, City& city) {
  if (!city.keeps_order) return;
  // Placement fills the list from the best tile to the worst.
  for (auto citizen = city.citizens.rbegin(); citizen != city.citizens.rend(); ++citizen) {
    if (citizen->pinned || !citizen->tile) continue;
    if (!mood_of(rules, state, city).riots()) return;
    release(state, *citizen);
  }
}

void resize_city(const Rules& rules, State& state, City& city, int size) {
  while (city.size() > size) {
    release(state, city.citizens.back());
    city.citizens.pop_back();
  }
  city.citizens.resize(size, {.nation = city.owner});
  city.greatest_size = std::max(city.greatest_size, size);
  arrange_citizens(rules, state, city);
}

}  // namespace limes::empire
