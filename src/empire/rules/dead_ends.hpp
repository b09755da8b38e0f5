#pragma once

#include "empire/rules/rules.hpp"

/// Ways in which sound rules can hold something that is never built.
namespace limes::empire {

/// The technology, and all that leads to it.
inline IdSet<Tech> known_with(const Rules& rules, std::optional<TechId> tech) {
  IdSet<Tech> known;
  std::vector<TechId> pending;
  if (tech) pending.push_back(*tech);
  while (!pending.empty()) {
    const TechId id = pending.back();
    pending.pop_back();
    const IdSet<Tech>& needs = rules.techs[id].needs;
    if (known.add(id)) pending.insert(pending.end(), needs.begin(), needs.end());
  }
  return known;
}

/// Whoever could build this type could build its successor, and so is never offered it.
inline bool is_replaced_at_once(const Rules& rules, const UnitType& unit) {
  if (!unit.replaced_by) return false;
  const UnitType& successor = rules.units[*unit.replaced_by];
  return &successor != &unit && !successor.built_by &&
         (!successor.tech || known_with(rules, unit.tech).contains(*successor.tech)) &&
         std::ranges::includes(unit.resources, successor.resources);
}

/// Its `needs` lead round to itself.
inline bool needs_itself(const Rules& rules, const Improvement& improvement) {
  std::optional<ImprovementId> needed = improvement.needs;
  for (std::size_t hops = 0; needed && hops < rules.improvements.size(); ++hops) {
    if (&rules.improvements[*needed] == &improvement) return true;
    needed = rules.improvements[*needed].needs;
  }
  return false;
}

inline bool lies_on_any_terrain(const Rules& rules, ResourceId resource) {
  return std::ranges::any_of(
      rules.terrains, [&](const Terrain& terrain) { return terrain.resources.contains(resource); });
}

}  // namespace limes::empire
