#include "city/state/labels.hpp"

namespace limes::city {

std::string label_of(const Rules& rules, const Building& building) {
  if (building.inhabited()) return "house-" + rules.houses[building.house->level].key;
  return "building-" + rules.buildings[building.type].key;
}

Message naming(Message message, const Rules& rules, const Building& building) {
  message.arguments.push_back({.name = "what", .term = label_of(rules, building)});
  return message;
}

}  // namespace limes::city
