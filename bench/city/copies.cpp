#include "copies.hpp"

#include <stdexcept>

namespace limes::bench {
namespace {

void add_copy(const city::State& town, Point corner, city::State& whole) {
  for (const Point at : town.bounds()) {
    whole.land.tiles[corner + at] = town.land.tiles[at];
    whole.lots[corner + at] = town.lots[at];
  }
  const int first_id = static_cast<int>(whole.buildings.id_limit());
  for (city::Building building : town.buildings) {
    building.footprint.x += corner.x;
    building.footprint.y += corner.y;
    if (building.annex) building.annex->value += first_id;
    whole.buildings.add(std::move(building));
  }
  for (const city::Partner& partner : town.region.partners) {
    whole.region.partners.push_back(partner);
  }
  whole.tally.arrived += town.tally.arrived;
  whole.tally.produced += town.tally.produced;
}

}  // namespace

city::State copies_of(const city::Rules& rules, const city::State& town, int copies) {
  if (!town.walkers.empty()) throw std::runtime_error("a town with boats cannot be copied");
  int columns = 1;
  while (columns * columns < copies) ++columns;
  const Point pitch{town.bounds().width + 1, town.bounds().height + 1};
  const Point size{columns * pitch.x + 1, divide_up(copies, columns) * pitch.y + 1};
  const Point margin{1, 1};

  city::State whole = town;
  whole.land = {{size.x, size.y}, town.land.entry + margin, town.land.exit + margin};
  whole.lots = {size.x, size.y};
  whole.buildings = {};
  whole.region.partners.clear();
  whole.tally = {};
  for (int copy = 0; copy < copies; ++copy) {
    add_copy(town, margin + Point{copy % columns * pitch.x, copy / columns * pitch.y}, whole);
  }
  city::rebuild_caches(rules, whole);
  return whole;
}

}  // namespace limes::bench
