#include "city/work/surveys.hpp"

namespace limes::city {

Survey& survey_from(State& state, Footing least, Point from) {
  constexpr std::size_t most_remembered = 4096;
  std::map<int, Survey>& surveys = state.caches.supply.surveys;
  if (surveys.size() >= most_remembered) surveys.clear();
  return surveys[(static_cast<int>(least) * longest_side + from.y) * longest_side + from.x];
}

void widen(State& state, Footing least, Point from, Survey& survey,
           const std::function<bool(BuildingId)>& is_sought) {
  // Each look begins afresh, so it goes some way beyond the last.
  const int least_radius = survey.radius * 3 / 2;
  Caches& caches = state.caches;
  Scratch& scratch = caches.scratch;
  const std::uint32_t stamp = begin_search(scratch, state.bounds());
  std::uint32_t* const seen = scratch.seen.data();
  const Footing* const footings = caches.footing.cells.data();
  const BuildingId* const occupants = caches.occupant.cells.data();
  seen[caches.footing.index_of(from)] = stamp;
  scratch.queue.assign(1, from);

  std::vector<BuildingId>& depots = survey.depots;
  depots.clear();
  std::vector<std::uint8_t> met(caches.supply.depots.size());
  const auto look_at = [&](Heading /*heading*/, Point at, int tile) {
    if (std::exchange(seen[tile], stamp) == stamp) return;
    if (footings[tile] >= least) scratch.queue.push_back(at);
    const BuildingId id = occupants[tile];
    if (id == BuildingId{} || std::exchange(met[id.index()], 1) != 0) return;
    if (caches.supply.depots[id.index()].role != Role::none) depots.push_back(id);
  };

  std::size_t head = 0;
  bool found = false;
  for (survey.radius = 0; head < scratch.queue.size() && !(found && survey.radius > least_radius);
       ++survey.radius) {
    const int nearer = count_of(depots);
    for (const std::size_t ring_end = scratch.queue.size(); head < ring_end; ++head) {
      for_each_side(caches.footing, scratch.queue[head], look_at);
    }
    if (count_of(depots) == nearer) continue;
    std::sort(depots.begin() + nearer, depots.end());
    found = found || std::any_of(depots.begin() + nearer, depots.end(), std::cref(is_sought));
  }
  survey.complete = head == scratch.queue.size();
}

void forget_surveys_through(State& state, Footing least, Rect changed) {
  std::erase_if(state.caches.supply.surveys, [&](const auto& known) {
    const int key = known.first;
    const Point from{key % longest_side, key / longest_side % longest_side};
    return key / longest_side / longest_side == static_cast<int>(least) &&
           steps_along(Rect::cell(from), changed) <= known.second.radius + 1;
  });
}

}  // namespace limes::city
