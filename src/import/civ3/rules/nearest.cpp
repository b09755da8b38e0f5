#include "import/civ3/rules/draft.hpp"

namespace limes::import::civ3 {
namespace {

/// `british_archer` is named after `archer`, and `wines` after `wine`.
bool is_named_after(const std::string& key, const std::string& ours) {
  return ("_" + key).find("_" + ours) != std::string::npos;
}

bool lies_in_water(const empire::Rules& rules, empire::ResourceId id) {
  return std::ranges::any_of(rules.terrains, [&](const empire::Terrain& terrain) {
    return !terrain.is_land() && terrain.resources.contains(id);
  });
}

/// How many of our terrains bear one of two resources and not the other.
int difference_in_ground(const Draft& draft, empire::ResourceId foreign, empire::ResourceId ours) {
  int count = 0;
  for (const empire::TerrainId id : draft.ours.terrains.ids()) {
    const bool bears_foreign = draft.rules.terrains[id].resources.contains(foreign);
    if (bears_foreign != draft.ours.terrains[id].resources.contains(ours)) ++count;
  }
  return count;
}

}  // namespace

const empire::UnitType& nearest_unit(const empire::Rules& ours, const empire::UnitType& type) {
  // The weightiest difference comes first.
  const auto differences = [&](const empire::UnitType& other) {
    return std::tuple(
        other.sails != type.sails, other.key != type.key, other.founds_cities != type.founds_cities,
        other.is_soldier() != type.is_soldier(), other.works != type.works,
        other.engine != type.engine, (other.moves > 1) != (type.moves > 1),
        !is_named_after(type.key, other.key), other.wheeled != type.wheeled,
        (other.attack > other.defence) != (type.attack > type.defence),
        magnitude(other.attack - type.attack) + magnitude(other.defence - type.defence) +
            magnitude(other.bombard - type.bombard) + magnitude(other.capacity - type.capacity));
  };
  return *std::ranges::min_element(ours.units, {}, differences);
}

const empire::Resource& nearest_resource(const Draft& draft, empire::ResourceId id) {
  const empire::Resource& resource = draft.rules.resources[id];
  const bool in_water = lies_in_water(draft.rules, id);
  const auto differences = [&](const empire::Resource& other) {
    const empire::ResourceId other_id = draft.ours.resources.id_of(other);
    return std::tuple(!is_named_after(resource.key, other.key),
                      lies_in_water(draft.ours, other_id) != in_water, other.kind != resource.kind,
                      difference_in_ground(draft, id, other_id),
                      magnitude(other.yield.food - resource.yield.food) +
                          magnitude(other.yield.shields - resource.yield.shields) +
                          magnitude(other.yield.commerce - resource.yield.commerce));
  };
  return *std::ranges::min_element(draft.ours.resources, {}, differences);
}

}  // namespace limes::import::civ3
