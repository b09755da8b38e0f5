#include "empire/borders/claims.hpp"

#include <limits>

namespace limes::empire {
namespace {

using Holders = TileMap<const Claimant*>;

constexpr int ocean_reach = 2;

/// E-BORDER-13: the `civ3` model's rings are bands of squared distance.
int ring_of(Point offset, BorderModel model) {
  if (model == BorderModel::nearest) return distance_of(offset);
  constexpr std::array limits{0, 2, 5, 10, 18, 26, 41};
  const Point logical = to_logical(offset);
  const int squared = logical.x * logical.x + logical.y * logical.y;
  return static_cast<int>(std::ranges::lower_bound(limits, squared) - limits.begin());
}

/// E-BORDER-13: the offsets from a tile, in the order that its claimants are met.
/// The `nearest` model comes to the same result in any order.
std::vector<Point> meeting_order() {
  using namespace compass;
  std::vector<Point> order{{},         north_east, east,       south_east, south,
                           south_west, west,       north_west, north};
  for (int steps = 2; steps <= last_culture_level; ++steps) {
    const std::array corners{north * steps, east * steps, south * steps, west * steps};
    const std::array sides{south_east, south_west, north_west, north_east};
    for (std::size_t side = 0; side < sides.size(); ++side) {
      for (int along = 1; along < 2 * steps; ++along) {
        order.push_back(corners[side] + sides[side] * along);
      }
    }
    order.insert(order.end(), corners.begin(), corners.end());
  }
  return order;
}

bool takes_from(const BorderCase& borders, Point tile, const Claimant& later,
                const Claimant& holder) {
  if (borders.model == BorderModel::nearest) return outranks(borders.shape, tile, later, holder);
  const auto ring = [&](const Claimant& city) {
    return ring_of(borders.shape.offset(tile, city.at), borders.model);
  };
  if (ring(later) > ring(holder)) return false;
  if (later.culture != holder.culture) return later.culture > holder.culture;
  return later.founded <= holder.founded;
}

/// E-BORDER-3 and E-BORDER-4.
Holders direct_claims(const BorderCase& borders) {
  std::vector<int> levels;
  levels.reserve(borders.claimants.size());
  for (const Claimant& city : borders.claimants) {
    levels.push_back(culture_level(city.culture, borders.factor));
  }

  Holders holders(borders.shape, nullptr);
  for (const Point to_city : meeting_order()) {
    const int ring = ring_of(to_city, borders.model);
    for (std::size_t index = 0; index < levels.size(); ++index) {
      if (ring > levels[index]) continue;
      const Claimant& city = borders.claimants[index];
      const std::optional<Point> tile = borders.shape.step(city.at, to_city * -1);
      // On a tiny map several offsets wrap to one tile, and only the shortest counts.
      if (!tile || borders.shape.offset(*tile, city.at) != to_city) continue;
      if (ring > ocean_reach && borders.ocean[*tile]) continue;

      const Claimant*& holder = holders[*tile];
      if (holder == nullptr || takes_from(borders, *tile, city, *holder)) holder = &city;
    }
  }
  return holders;
}

/// The holder of a gap whose neighbours both ways along `axis` belong to one civilization.
const Claimant* bridged_by(const MapShape& shape, const Holders& holders, Point gap, Point axis) {
  const std::optional<Point> before = shape.step(gap, axis);
  if (!before || holders[*before] == nullptr) return nullptr;
  const std::optional<Point> after = shape.step(gap, axis * -1);
  if (!after || holders[*after] == nullptr) return nullptr;

  const Claimant* first = holders[*before];
  const Claimant* second = holders[*after];
  if (first->owner != second->owner) return nullptr;
  return outranks(shape, gap, *second, *first) ? second : first;
}

/// E-BORDER-8: one pass, which reads only what came before it. True if it filled anything.
bool fill_gaps(const BorderCase& borders, Holders& holders) {
  std::vector<std::pair<Point, const Claimant*>> fills;
  for (const Point tile : borders.shape.all_tiles()) {
    if (holders[tile] != nullptr) continue;
    if (borders.model == BorderModel::civ3 && borders.ocean[tile]) continue;
    const Claimant* holder = bridged_by(borders.shape, holders, tile, compass::north_west);
    if (holder == nullptr) holder = bridged_by(borders.shape, holders, tile, compass::north_east);
    if (holder != nullptr) fills.emplace_back(tile, holder);
  }
  for (const auto& [tile, holder] : fills) holders[tile] = holder;
  return !fills.empty();
}

}  // namespace

std::optional<std::int64_t> next_threshold(int level, int factor) {
  if (level >= last_culture_level) return std::nullopt;
  std::int64_t threshold = 1;
  for (int power = 0; power < level; ++power) {
    // No culture can reach a threshold past the largest number.
    if (threshold > std::numeric_limits<std::int64_t>::max() / factor) return std::nullopt;
    threshold *= factor;
  }
  return threshold;
}

int culture_level(std::int64_t culture, int factor) {
  for (int level = 1;; ++level) {
    const std::optional<std::int64_t> threshold = next_threshold(level, factor);
    if (!threshold || culture < *threshold) return level;
  }
}

bool outranks(const MapShape& shape, Point tile, const Claimant& a, const Claimant& b) {
  const Point to_a = shape.offset(tile, a.at);
  const Point to_b = shape.offset(tile, b.at);
  if (distance_of(to_a) != distance_of(to_b)) return distance_of(to_a) < distance_of(to_b);
  if (a.culture != b.culture) return a.culture > b.culture;
  if (a.founded != b.founded) return a.founded < b.founded;
  if (to_a != to_b) return earlier_bearing(to_a, to_b);
  return a.id < b.id;
}

bool claims_directly(const BorderCase& borders, const Claimant& city, Point tile) {
  const int ring = ring_of(borders.shape.offset(tile, city.at), borders.model);
  if (ring > last_culture_level || (ring > ocean_reach && borders.ocean[tile])) return false;
  return ring <= culture_level(city.culture, borders.factor);
}

TileMap<const Claimant*> holders_of(const BorderCase& borders) {
  Holders holders = direct_claims(borders);
  bool filled = fill_gaps(borders, holders);
  while (filled && borders.model == BorderModel::civ3) filled = fill_gaps(borders, holders);
  return holders;
}

Owners owners_of(const BorderCase& borders) {
  const Holders holders = holders_of(borders);
  Owners owners(borders.shape);
  for (const Point tile : borders.shape.all_tiles()) {
    if (holders[tile] != nullptr) owners[tile] = holders[tile]->owner;
  }
  return owners;
}

}  // namespace limes::empire
