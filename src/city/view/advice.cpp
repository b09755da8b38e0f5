#include "city/view/advice.hpp"

#include "city/houses/coverage.hpp"

namespace limes::city {

void advise(std::vector<Warning>& advice, const Tell& tell, Message message) {
  if (tell.count > 0) advice.push_back({std::move(message).number("count", tell.count), tell.at});
}

Message about(const Rules& rules, std::string_view message, TypeId type) {
  return Message(message).term("building", rules.buildings[type].key);
}

void advise_on_coverage(const Rules& rules, const State& state, std::optional<Need> only,
                        std::vector<Warning>& advice) {
  const Provision provision = provision_of(rules, state);
  for (const Id<Service> id : rules.services.ids()) {
    const Service& service = rules.services[id];
    if (service.culture.empty() || only.value_or(service.meets) != service.meets) continue;
    const int uncovered = audience_of(rules, state, id) - provision[id];
    for (const TypeId type : state.caches.providers[id]) {
      const int covers = rules.buildings[type].covers;
      if (uncovered <= 0 || covers == 0 || state.charter.withheld.contains(type)) continue;
      advise(advice, {divide_up(uncovered, covers)}, about(rules, "city-advice-cover-all", type));
      break;
    }
  }
}

}  // namespace limes::city
