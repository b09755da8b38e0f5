#include "empire/barbarians/barbarians.hpp"
#include "empire/cities/founding.hpp"
#include "empire/realm/difficulty.hpp"
#include "empire/realm/research.hpp"
#include "empire/state/events.hpp"
#include "empire/state/sight.hpp"
#include "empire/units/roster.hpp"

namespace limes::empire {
namespace {

/// E-BARB-3: one player at one hut.
class Visit {
 public:
  Visit(const Rules& rules, State& state, PlayerId finder, Point at)
      : rules_(rules), numbers_(rules.barbarians), state_(state), finder_(finder), at_(at) {}

  /// Leaving out what is ineligible comes to the same as drawing again.
  HutFind draw() {
    const int ambush_percent = level_for(rules_, state_, finder_).hut_barbarians;
    std::vector<HutChance> chances;
    int ambush_weight = 0;
    for (const HutChance& chance : numbers_.huts) {
      chances.push_back({chance.find, chance.weight * (100 - ambush_percent)});
      ambush_weight += chance.weight * ambush_percent;
    }
    chances.push_back({HutFind::barbarians, ambush_weight});
    std::erase_if(chances, [&](const HutChance& chance) { return !is_eligible(chance.find); });

    int total = 0;
    for (const HutChance& chance : chances) total += chance.weight;
    int roll = total > 0 ? state_.random.below(total) : 0;
    for (const HutChance& chance : chances) {
      roll -= chance.weight;
      if (roll < 0) return chance.find;
    }
    return HutFind::gold;
  }

  void grant(HutFind find) {
    switch (find) {
      case HutFind::barbarians: return ambush();
      case HutFind::tech:
        tell(Message("empire-hut-tech"));
        return learn(rules_, state_, finder_, state_.random.pick(early_techs()));
      case HutFind::gold:
        state_.players[finder_].gold += numbers_.hut_gold;
        return tell(Message("empire-hut-gold").number("gold", numbers_.hut_gold));
      case HutFind::warrior: return recruit(numbers_.hut_warrior);
      case HutFind::settler: return recruit(numbers_.hut_settler);
      case HutFind::map:
        reveal(rules_, state_, finder_, state_.world.shape.within(at_, numbers_.hut_map_radius));
        return tell(Message("empire-hut-map"));
      case HutFind::town:
        tell(Message("empire-hut-town"));
        found_city(rules_, state_, finder_, at_);
    }
  }

 private:
  bool is_eligible(HutFind find) const {
    switch (find) {
      case HutFind::barbarians: return can_be_ambushed();
      case HutFind::tech: return !early_techs().empty();
      case HutFind::settler: return needs_a_settler();
      case HutFind::town: return check_site(View(rules_, state_, finder_), at_).has_value();
      default: return true;
    }
  }

  template <class Test>
  bool has_unit(Test test) const {
    return std::ranges::any_of(state_.units, [&](const Unit& unit) {
      return unit.owner == finder_ && test(rules_.units[unit.type]);
    });
  }

  bool can_be_ambushed() const {
    const auto is_city = [&](Point at) { return state_.city_at(at) != nullptr; };
    return state_.barbarians && !state_.players[finder_].cities.empty() &&
           has_unit([](const UnitType& type) { return type.is_soldier(); }) &&
           std::ranges::none_of(state_.world.shape.neighbours(at_), is_city);
  }

  bool needs_a_settler() const {
    const IdSet<City>& cities = state_.players[finder_].cities;
    const auto builds_one = [&](CityId id) {
      return state_.cities[id].building == Item{UnitItem{numbers_.hut_settler}};
    };
    return !has_unit([](const UnitType& type) { return type.founds_cities; }) &&
           std::ranges::none_of(cities, builds_one) &&
           count_of(cities) * state_.civilization_count() <= count_of(state_.cities);
  }

  std::vector<TechId> early_techs() const {
    std::vector<TechId> techs = tech_choices(rules_, state_.players[finder_]);
    std::erase_if(techs, [&](TechId id) { return rules_.techs[id].age != AgeId{0}; });
    return techs;
  }

  void ambush() {
    int left = numbers_.hut_raiders;
    for (const Point next : state_.world.shape.neighbours(at_)) {
      if (left == 0 || state_.holder_of(next) ||
          !rules_.terrains[state_.world[next].terrain].is_land()) {
        continue;
      }
      raise_barbarians(rules_, state_, next, 1);
      --left;
    }
    notify(state_, finder_, Tone::bad, at_, Message("empire-hut-barbarians"));
  }

  void recruit(UnitTypeId type) {
    add_unit(rules_, state_, finder_, type, at_, rules_.war.recruit);
    tell(Message("empire-hut-unit").term("unit", rules_.units[type].key));
  }

  void tell(Message message) { notify(state_, finder_, Tone::good, at_, std::move(message)); }

  const Rules& rules_;
  const BarbarianRules& numbers_;
  State& state_;
  PlayerId finder_;
  Point at_;
};

}  // namespace

void search_tile(const Rules& rules, State& state, PlayerId finder, Point at) {
  if (state.players[finder].barbarian) return;
  if (std::exchange(state.world[at].camp, false)) {
    state.players[finder].gold += rules.barbarians.camp_gold;
    notify(state, finder, Tone::good, at,
           Message("empire-camp-taken").number("gold", rules.barbarians.camp_gold));
  }
  if (std::exchange(state.world[at].hut, false)) {
    Visit visit(rules, state, finder, at);
    visit.grant(visit.draw());
  }
}

}  // namespace limes::empire
