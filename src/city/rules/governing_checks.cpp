#include "city/rules/bounds.hpp"

namespace limes::city {

void check_governing_rules(Faults& faults, const Rules& rules) {
  for (const Focus& focus : rules.focuses) {
    faults.each_within(0, 1000, focus.culture, focus.industry, focus.defence);
    faults.within(focus.tax_rate, 0, 100);
  }
  for (const Amenity& amenity : rules.amenities) {
    faults.each_within(0, 1'000'000, amenity.from, amenity.people_each);
    faults.within(amenity.reach, 0, 200);
    const auto is_building = [&](TypeId type) {
      return rules.buildings[type].form == Form::building;
    };
    faults.expect(std::ranges::all_of(amenity.buildings, is_building), amenity.buildings,
                  "may name only buildings, and no roads, plots, gardens or walls");
  }
  // A governor follows each good back to what it is first made from.
  for (const Good& good : rules.goods) {
    std::optional<GoodId> source = good.input;
    for (std::size_t step = 0; source && step < rules.goods.size(); ++step) {
      source = rules.goods[*source].input;
    }
    faults.expect(!source, good.input, "leads round in a circle");
  }
  const GoverningRules& governing = rules.governing;
  faults.each_within(0, most_money, governing.open_population, governing.credit, governing.wealthy);
  faults.each_within(0, 100, governing.spare_room, governing.spare_food, governing.highest_tax,
                     governing.good_sentiment, governing.least_favour, governing.payback_years,
                     governing.loads_kept);
  faults.each_within(1, 200, governing.longest_commute, governing.longest_rest);
  faults.each_within(1, 1'000'000, governing.people_per_denarius_kept, governing.people_per_export,
                     governing.people_per_tower);
}

}  // namespace limes::city
