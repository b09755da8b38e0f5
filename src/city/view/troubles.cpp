#include "city/view/troubles.hpp"

#include "city/government/finance.hpp"
#include "city/houses/needs.hpp"
#include "city/houses/residents.hpp"
#include "city/houses/sentiment.hpp"
#include "city/layout/doors.hpp"
#include "city/layout/layout.hpp"
#include "city/work/hauling.hpp"
#include "city/work/labour.hpp"

namespace limes::city {
namespace {

using Trouble = std::optional<Message>;

Trouble staffing_trouble(const Rules& rules, const State& state, const Building& building) {
  const BuildingType& type = rules.buildings[building.type];
  const Workplace& work = *building.work;
  if (needs_access(type) && !building.doors) return Message("city-idle-no-road");
  if (state.labour.shut_down.contains(building.type)) return Message("city-idle-shut");
  if (needs_access(type) && work.access == 0) {
    return Message("city-idle-no-access").number("tiles", rules.labour.recruiter_limit);
  }
  const bool too_few =
      type.stores_food > 0 && staffing_of(rules, building) < rules.supply.staff_to_accept;
  if (work.workers > 0 && !too_few) return std::nullopt;
  if (workforce(rules, state) > employed(state)) return Message("city-idle-hiring");
  return Message(work.workers == 0 ? "city-idle-no-workers" : "city-idle-understaffed");
}

Trouble carting_trouble(const Rules& rules, const State& state, const Building& farm) {
  const auto stands_by = [&](const Walker& walker) {
    return walker.home == farm.id && walker.task == Task::deliver && walker.cargo && !walker.goal;
  };
  if (!farm.work->hauler_out || std::ranges::none_of(state.walkers, stands_by)) return std::nullopt;
  if (state.caches.stores.empty()) return Message("city-idle-no-granary");
  const GoodId good = *rules.buildings[farm.type].produces;
  const bool some_accept = std::ranges::any_of(state.caches.stores, [&](BuildingId id) {
    return accepts(rules, state.buildings[id], good);
  });
  return Message(some_accept ? "city-idle-granary-unreachable" : "city-idle-granaries-full");
}

Trouble market_trouble(const Rules& rules, const State& state, const Building& market) {
  if (units_in(market.work->stock) > 0 || market.work->hauler_out) return std::nullopt;
  return Message(state.caches.stores.empty() ? "city-idle-no-granary" : "city-idle-no-food")
      .number("tiles", rules.supply.buyer_range);
}

const Building* first_where(const State& state, const auto& holds) {
  const auto found = std::ranges::find_if(state.buildings, holds);
  return found == state.buildings.end() ? nullptr : &*found;
}

/// Advice is no use where the rules hold nothing that would meet the need.
bool can_be_met(const Rules& rules, Need need) {
  return need == Need::desirability || need == Need::water || need == Need::food ||
         std::ranges::find(rules.services, need, &Service::meets) != rules.services.end();
}

int posts_on_offer(const Rules& rules, const State& state) {
  int posts = 0;
  for (const Building& building : state.buildings) {
    if (building.work && is_hiring(rules, state, building))
      posts += rules.buildings[building.type].posts;
  }
  return posts;
}

}  // namespace

Trouble trouble_of(const Rules& rules, const State& state, const Building& building) {
  if (building.house && !building.doors) return Message("city-house-no-road");
  if (building.cut_off) return Message("city-house-cut-off");

  const BuildingType& type = rules.buildings[building.type];
  const Water water = state.caches.water[building.footprint.corner()];
  if (type.waterwork == Waterwork::reservoir && !water.full) return Message("city-idle-dry");
  if (type.waterwork == Waterwork::fountain && !water.pipes) return Message("city-idle-no-pipes");
  if (!building.work) return std::nullopt;

  if (Trouble trouble = staffing_trouble(rules, state, building)) return trouble;
  if (type.produces) return carting_trouble(rules, state, building);
  if (type.has_duty(Duty::selling)) return market_trouble(rules, state, building);
  return std::nullopt;
}

Trouble caution_for(const Rules& rules, const State& state, TypeId type, Rect site) {
  const BuildingType& kind = rules.buildings[type];
  if (kind.waterwork == Waterwork::reservoir && !touches_water(state, site)) {
    return Message("city-caution-dry");
  }
  if (kind.waterwork == Waterwork::fountain && !state.caches.water[site.corner()].pipes) {
    return Message("city-caution-no-pipes");
  }
  if (kind.posts > 0 && needs_access(kind) && !doors_beside(state, site)) {
    return Message("city-caution-no-road");
  }
  if (kind.form == Form::plot && state.caches.reachable[*road_for_house(rules, state, site)] == 0) {
    return Message("city-caution-cut-off");
  }
  return std::nullopt;
}

std::optional<Hindrance> chief_hindrance(const Rules& rules, const State& state) {
  std::array<Hindrance, Amounts::count> all;
  for (const Building& home : state.buildings) {
    if (!home.inhabited() || !next_level(rules, *home.house)) continue;
    const Amounts has = supplies_of(rules, state, home);
    const Amounts asked = asked_to_rise(rules, *home.house);
    for (std::size_t index = 0; index < Amounts::count; ++index) {
      const auto need = static_cast<Need>(index);
      if (has[need] >= asked[need] || !can_be_met(rules, need)) continue;
      all[index] = {need, all[index].houses + 1, home.footprint.corner()};
    }
  }
  const Hindrance& chief = *std::ranges::max_element(all, {}, &Hindrance::houses);
  return chief.houses > 0 ? std::optional{chief} : std::nullopt;
}

std::vector<Warning> warnings_of(const Rules& rules, const State& state) {
  std::vector<Warning> warnings;
  if (!state.fires.empty()) warnings.push_back({Message("city-warning-fire"), state.fires[0].at});
  if (const Building* home = first_where(state, [](const Building& b) { return b.cut_off; })) {
    warnings.push_back({Message("city-warning-cut-off"), home->footprint.corner()});
  }
  const auto has_no_road = [](const Building& b) { return b.house && !b.doors; };
  if (const Building* home = first_where(state, has_no_road)) {
    warnings.push_back({Message("city-warning-no-road"), home->footprint.corner()});
  }
  const int short_by = posts_on_offer(rules, state) - workforce(rules, state);
  if (short_by > 0)
    warnings.push_back({Message("city-warning-labour").number("workers", short_by)});

  const int flow = band_value(rules.migration.by_sentiment, city_sentiment(rules, state));
  if (flow <= 0) {
    warnings.push_back({Message(flow < 0 ? "city-warning-unhappy" : "city-warning-no-settlers")});
    const int idle = unemployment(rules, state);
    if (band_value(rules.sentiment.unemployment, idle) < 0) {
      warnings.push_back({Message("city-warning-unemployment").number("percent", idle)});
    }
  }
  if (population(state) > state.charter.population_cap.value_or(population(state))) {
    warnings.push_back({Message("city-warning-over-cap")});
  }
  if (state.finance.treasury() < 0) {
    warnings.push_back({Message(can_spend(rules, state) ? "city-warning-debt" : "city-no-credit")});
  }
  return warnings;
}

}  // namespace limes::city
