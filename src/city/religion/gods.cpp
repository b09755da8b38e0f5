#include "city/religion/gods.hpp"

#include "city/government/ratings.hpp"
#include "city/hazards/acts.hpp"
#include "city/houses/coverage.hpp"
#include "city/houses/residents.hpp"
#include "city/time/calendar.hpp"

namespace limes::city {
namespace {

/// The award goes to the one god with this many temples, and to none if there are more.
void award_sole(const Rules& rules, ById<God, Regard>& regards, int temples, int award) {
  if (std::ranges::count(regards, temples, &Regard::temples) != 1) return;
  for (const GodId god : regards.ids()) {
    if (regards[god].temples == temples && rules.gods[god].jealous) regards[god].jealousy += award;
  }
}

void drift(const ReligionRules& religion, Temper& temper, int target) {
  temper.mood += sign(target - temper.mood);
  if (temper.mood < religion.content_mood) temper.may_bless = true;
  if (temper.mood > religion.content_mood) temper.may_curse = true;
}

void brood(const ReligionRules& religion, Temper& temper) {
  const int wrath = temper.wrath + band_value(religion.wrath_by_mood, temper.mood);
  temper.wrath = temper.mood >= religion.content_mood ? 0 : std::min(wrath, religion.most_wrath);
}

std::optional<GodId> most_aggrieved(const Rules& rules, const ById<God, Temper>& gods) {
  const auto angriest = std::ranges::max_element(gods, {}, &Temper::wrath);
  if (angriest->wrath > 0) return GodId::at(angriest - gods.begin());
  const auto glummest = std::ranges::min_element(gods, {}, &Temper::mood);
  if (glummest->mood < rules.religion.sullen_below) return GodId::at(glummest - gods.begin());
  return std::nullopt;
}

void act_and_tell(const Rules& rules, State& state, const God& god, const Act& act, Tone tone,
                  std::string_view news) {
  Deed deed = perform(rules, state, act);
  announce(state, tone, Message(news).term("god", god.key), deed.at);
  if (deed.message) announce(state, tone, std::move(*deed.message), deed.at);
}

}  // namespace

ById<God, Regard> regards_of(const Rules& rules, const State& state) {
  const ReligionRules& religion = rules.religion;
  const Provision provision = provision_of(rules, state);
  const int floor = band_value(religion.floor, population(state));
  ById<God, Regard> regards(rules.gods.size());
  for (const GodId god : rules.gods.ids()) {
    Regard& regard = regards[god];
    const Id<Service> service = rules.gods[god].service;
    bool can_be_honoured = false;
    for (const TypeId type : state.caches.providers[service]) {
      regard.temples += count_of(state.caches.by_type[type]);
      can_be_honoured = can_be_honoured || !state.charter.withheld.contains(type);
    }
    regard.coverage =
        std::min(religion.most_coverage, percent(provision[service], population(state)));
    regard.festivals =
        religion.fresh_festival -
        std::min(religion.festival_memory, state.religion.gods[god].months_since_festival);
    regard.floor = can_be_honoured ? floor : std::max(floor, religion.content_mood);
  }
  const auto [fewest, most] = std::ranges::minmax(regards, {}, &Regard::temples);
  award_sole(rules, regards, most.temples, religion.most_temples);
  award_sole(rules, regards, fewest.temples, religion.fewest_temples);
  return regards;
}

void run_gods(const Rules& rules, State& state) {
  const ReligionRules& religion = rules.religion;
  ById<God, Temper>& gods = state.religion.gods;
  const ById<God, Regard> regards = regards_of(rules, state);
  for (const GodId god : gods.ids()) drift(religion, gods[god], regards[god].target());

  const GodId drawn{state.random.below(religion.draws)};
  if (gods.contains(drawn)) brood(religion, gods[drawn]);
  if (day_of_month(rules, state) != 0) return;

  if (gods.contains(drawn)) {
    if (religion.drawn_god_acts) let_god_act(rules, state, drawn);
  } else if (const std::optional<GodId> aggrieved = most_aggrieved(rules, gods)) {
    let_god_act(rules, state, *aggrieved);
  } else if (!religion.drawn_god_acts) {
    let_god_act(rules, state, GodId{state.random.below(count_of(gods))});
  }
}

void let_god_act(const Rules& rules, State& state, GodId id) {
  const ReligionRules& religion = rules.religion;
  const God& god = rules.gods[id];
  Temper& temper = state.religion.gods[id];
  const int neglect = temper.months_since_festival;
  if (temper.mood == 100 && temper.may_bless) {
    temper.may_bless = false;
    change_rating(temper.mood, religion.after_blessing);
    act_and_tell(rules, state, god, god.blessing, Tone::good, "city-god-blesses");
  } else if (temper.wrath >= religion.curse_wrath && temper.may_curse &&
             neglect >= religion.curse_months) {
    temper.may_curse = false;
    temper.wrath = 0;
    change_rating(temper.mood, religion.after_curse);
    act_and_tell(rules, state, god, god.curse, Tone::bad, "city-god-curses");
  } else if (temper.wrath >= religion.most_wrath && neglect >= religion.fury_months) {
    temper.wrath = 0;
    change_rating(temper.mood, religion.after_fury);
    act_and_tell(rules, state, god, god.fury, Tone::bad, "city-god-rages");
  }
}

}  // namespace limes::city
