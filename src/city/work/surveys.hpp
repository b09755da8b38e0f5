#pragma once

#include <functional>

#include "city/layout/paths.hpp"
#include "city/work/depots.hpp"

/// Finding the nearest store or workshop that suits, by the length of the way. What lies round a
/// tile is remembered until the roads near it change, and is looked for no further out than was
/// needed.
namespace limes::city {

struct Errand {
  BuildingId depot;
  Trip trip;
};

Survey& survey_from(State& state, Footing least, Point from);

/// Looks further, and on until a depot that is sought. Those already listed keep their places.
void widen(State& state, Footing least, Point from, Survey& survey,
           const std::function<bool(BuildingId)>& is_sought);

/// Forgets the surveys on this footing that may have looked at a tile of this block.
void forget_surveys_through(State& state, Footing least, Rect changed);

/// `suits` is given each depot's id and its entry in the caches.
template <class Suits>
std::optional<Errand> nearest_depot(State& state, Footing least, Point from, Role role,
                                    Suits suits) {
  const auto is_sought = [&](BuildingId id) {
    const Depot& depot = state.caches.supply.depots[id.index()];
    return depot.role == role && suits(id, depot);
  };
  if (std::ranges::none_of(all_of_role(state, role), is_sought)) return std::nullopt;
  Survey& survey = survey_from(state, least, from);
  for (std::size_t next = 0;; widen(state, least, from, survey, is_sought)) {
    for (; next < survey.depots.size(); ++next) {
      const BuildingId id = survey.depots[next];
      if (!is_sought(id)) continue;
      const Destination side = Destination::side_of(state.buildings[id].footprint);
      return Errand{id, *find_trip(state, least, from, side)};
    }
    if (survey.complete) return std::nullopt;
  }
}

/// The same over open ground where no paved way leads to any (C-WALK-1). That takes the nearest as
/// the crow flies, so that it need not search the whole map.
template <class Suits>
std::optional<Errand> nearest_depot_anyhow(State& state, Point from, Role role, Suits suits) {
  if (auto paved = nearest_depot(state, Footing::garden, from, role, suits)) return paved;
  std::vector<std::pair<int, BuildingId>> by_distance;
  for (const BuildingId id : all_of_role(state, role)) {
    if (!suits(id, state.caches.supply.depots[id.index()])) continue;
    by_distance.emplace_back(steps_between(state.buildings[id].footprint, Rect::cell(from)), id);
  }
  std::ranges::sort(by_distance);
  for (const auto& [distance, id] : by_distance) {
    const Destination side = Destination::side_of(state.buildings[id].footprint);
    if (auto trip = find_trip(state, Footing::open, from, side)) {
      return Errand{id, std::move(*trip)};
    }
  }
  return std::nullopt;
}

}  // namespace limes::city
