#include "city/rules/bounds.hpp"

namespace limes::city {
namespace {

void check_act(Faults& faults, const Act& act) {
  const Effect effect = act.effect;
  const bool shifts_wage = effect == Effect::raise_rome_wage || effect == Effect::lower_rome_wage;
  faults.within(act.amount, shifts_wage ? 1 : 0, 1000);
  faults.within(act.limit, 0, shifts_wage ? 100 : most_money);
  if (effect == Effect::gloom || effect == Effect::pestilence || effect == Effect::foul_water) {
    check_bands(faults, act.health);
  }
  faults.expect(act.building || effect != Effect::lose_building, act, "needs a building");
}

void check_religion(const Rules& rules, Faults& faults) {
  faults.expect(!rules.gods.empty(), rules.gods, "needs at least one god");
  for (const God& god : rules.gods) {
    for (const Act* act : {&god.blessing, &god.curse, &god.fury}) check_act(faults, *act);
  }
  const ReligionRules& religion = rules.religion;
  faults.each_within(0, 100, religion.content_mood, religion.most_wrath, religion.sullen_below,
                     religion.curse_wrath, religion.curse_months, religion.fury_months,
                     religion.uprising, religion.festival_cooldown, religion.festival_memory);
  faults.each_within(-100, 100, religion.fresh_festival, religion.most_temples,
                     religion.fewest_temples, religion.after_blessing, religion.after_curse,
                     religion.after_fury);
  faults.each_within(1, 10'000, religion.most_coverage, religion.draws);
  faults.within(religion.blessed_pace, 1, 10);
  check_all_bands(faults, religion.floor, religion.wrath_by_mood);
  for (const Band& band : religion.floor) faults.within(band.value, 0, 100);
  for (const Band& band : religion.wrath_by_mood) faults.within(band.value, 0, 100);
  for (const Festival& festival : rules.festivals) {
    faults.each_within(0, 10'000, festival.cost, festival.people_per_load);
    faults.each_within(1, 1000, festival.people_per_denarius, festival.months);
    for (const int& gain : festival.gains) faults.within(gain, 0, 100);
  }
}

void check_crime(const CrimeRules& crime, Faults& faults) {
  faults.each_within(0, 100, crime.content_from, crime.riot_city_below, crime.riot_house_below,
                     crime.theft_city_below, crime.theft_house_below, crime.theft_percent,
                     crime.riot_relief);
  faults.each_within(1, 1000, crime.draws, crime.wrecking_ticks, crime.riot_days, crime.call_range);
  faults.each_within(1, most_money, crime.theft_above, crime.most_stolen);
  faults.within(crime.most_stolen_spread, 1, crime.most_stolen);
  faults.within(crime.protest_days, 1, 10);
  check_all_bands(faults, crime.restraint, crime.rioters);
  for (const Band& band : crime.rioters) faults.within(band.value, 0, 25);
}

void check_emperor(const Rules& rules, Faults& faults) {
  faults.expect(!rules.ranks.empty(), rules.ranks, "needs at least one rank");
  for (const Rank& rank : rules.ranks) faults.within(rank.salary, 0, 10'000);
  for (const Gift& gift : rules.gifts) {
    faults.each_within(1, 10'000, gift.cost, gift.savings_divisor);
    check_bands(faults, gift.favour);
  }
  const EmperorRules& emperor = rules.emperor;
  faults.each_within(1, 1000, emperor.gift_memory, emperor.journey_months, emperor.grace_months,
                     emperor.late_divisor, emperor.debt_months);
  faults.each_within(-100, 100, emperor.modest_salary, emperor.salary_per_rank, emperor.missed,
                     emperor.withdrawn, emperor.first_debt, emperor.long_debt);
  faults.within(emperor.debtor_ceiling, 0, 100);
}

}  // namespace

void check_civic_rules(Faults& faults, const Rules& rules) {
  for (const Show& show : rules.shows) {
    for (const int& wait : show.waits) faults.within(wait, 1, 1000);
  }
  for (const RandomEvent& event : rules.events) {
    faults.within(event.chance, 0, rules.hazards.event_draws);
    check_act(faults, event.act);
  }
  faults.each_within(1, 1000, rules.entertainment.show_days, rules.entertainment.bonus_divisor,
                     rules.wildlife.range, rules.wildlife.rest_ticks, rules.wildlife.hunting_range);
  check_religion(rules, faults);
  check_crime(rules.crime, faults);
  check_emperor(rules, faults);
}

}  // namespace limes::city
