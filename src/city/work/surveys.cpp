#include "city/work/surveys.hpp"

namespace limes::city {

Survey& survey_from(State& state, Footing least, Point from) {
  constexpr std::size_t most_remembered = 4096;
  std::map<int, Survey>& surveys = state.caches.supply.surveys;
  if (surveys.size() >= most_remembered) surveys.clear();
  return surveys[(static_cast<int>(least) * longest_side + from.y) * longest_side + from.x];
}

void widen(State& state, Footing least, Point from, Survey& survey) {
  constexpr int first_radius = 20;
  survey.radius = std::max(first_radius, survey.radius * 3);

  Caches& caches = state.caches;
  const Rect bounds = state.bounds();
  Scratch& scratch = caches.scratch;
  const std::uint32_t stamp = begin_search(scratch, bounds);
  scratch.seen[caches.footing.index_of(from)] = stamp;
  scratch.queue.assign(1, from);

  std::vector<std::pair<int, BuildingId>> met;
  std::size_t head = 0;
  for (int distance = 0; distance <= survey.radius && head < scratch.queue.size(); ++distance) {
    for (const std::size_t ring_end = scratch.queue.size(); head < ring_end; ++head) {
      const Point at = scratch.queue[head];
      for (const Point step : four_steps) {
        const Point next = at + step;
        if (!bounds.contains(next)) continue;
        const std::size_t tile = caches.footing.index_of(next);
        if (std::exchange(scratch.seen[tile], stamp) == stamp) continue;
        if (caches.footing.cells[tile] >= least) scratch.queue.push_back(next);
        const BuildingId id = caches.occupant.cells[tile];
        if (id != BuildingId{} && caches.supply.depots[id.index()].role != Role::none) {
          met.emplace_back(distance, id);
        }
      }
    }
  }
  survey.complete = head == scratch.queue.size();

  std::ranges::sort(met);
  std::vector<bool> listed(caches.supply.depots.size());
  survey.depots.clear();
  for (const auto& [distance, id] : met) {
    if (!listed[id.index()]) survey.depots.push_back(id);
    listed[id.index()] = true;
  }
}

}  // namespace limes::city
