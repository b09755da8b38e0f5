#include "empire/cities/mood.hpp"

#include "empire/cities/citizens.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/cities/output.hpp"
#include "empire/realm/difficulty.hpp"
#include "empire/realm/effects.hpp"
#include "empire/realm/weariness.hpp"
#include "empire/state/events.hpp"

namespace limes::empire {
namespace {

/// One for every two nationals of a wartime enemy.
int resentment_in(const State& state, const City& city) {
  const auto is_enemy = [&](const Citizen& citizen) {
    return state.are_fighting(city.owner, citizen.nation);
  };
  return static_cast<int>(std::ranges::count_if(city.citizens, is_enemy)) / 2;
}

int joy_of(const Rules& rules, const State& state, const City& city) {
  int from_luxuries = static_cast<int>(std::ranges::count_if(city.resources, [&](ResourceId id) {
    return rules.resources[id].kind == ResourceKind::luxury;
  }));
  if (from_luxuries > 0 && has_a(rules, city, &Improvement::market)) {
    const std::vector<int>& joy = rules.city.market_joy;
    from_luxuries = joy[std::min(from_luxuries, count_of(joy)) - 1];
  }
  // The full output is costly, and at a luxury rate of 0 only the entertainers matter.
  if (state.players[city.owner].rates.luxury == 0) {
    return from_luxuries +
           city.specialists(Specialist::entertainer) * rules.city.entertainer_luxury;
  }
  return from_luxuries + output_of(rules, state, city).luxury;
}

void cheer(Mood& mood, int joy) {
  const int cheered = std::min(joy, mood.content);
  const int won_over = std::min((joy - cheered) / 2, mood.unhappy);
  const int soothed = std::min(joy - cheered - 2 * won_over, mood.unhappy - won_over);
  mood.happy += cheered + won_over;
  mood.content += soothed - cheered;
  mood.unhappy -= won_over + soothed;
}

Temper temper_of(const Rules& rules, const State& state, const City& city) {
  const Mood mood = mood_of(rules, state, city);
  if (mood.riots()) return Temper::disorder;
  const bool festive = city.size() >= rules.city.celebration_size && mood.unhappy == 0 &&
                       2 * mood.happy >= city.size() && output_of(rules, state, city).food >= 0;
  return festive ? Temper::celebration : Temper::calm;
}

void announce_temper(State& state, const City& city, Temper former) {
  const auto tell = [&](Tone tone, std::string_view id) {
    notify(state, city.owner, tone, city.at, Message(id).text("city", city.name));
  };
  if (former == Temper::disorder) tell(Tone::good, "empire-order-restored");
  if (city.temper == Temper::disorder) tell(Tone::bad, "empire-disorder");
  if (city.temper == Temper::celebration) tell(Tone::good, "empire-celebration");
}

}  // namespace

MoodCauses mood_causes(const Rules& rules, const State& state, const City& city) {
  const int police = rules.governments[state.players[city.owner].government].police;
  const WarSpirit spirit = war_spirit(rules, state, city.owner);
  return {.born_content = level_for(rules, state, city.owner).born_content,
          .buildings = sum_of(rules, city, &Improvement::calms) +
                       wonder_effect(rules, state, city.owner, &Improvement::realm_calms),
          .police = std::min(garrison_of(rules, state, city), police),
          .streets = city.boon.calm,
          .hurrying = divide_up(city.anger, rules.city.hurry_anger_turns),
          .weariness = scaled(city.size(), spirit.weary, 100),
          .foreigners = resentment_in(state, city),
          .joy = joy_of(rules, state, city) + scaled(city.size(), spirit.rallied, 100) +
                 wonder_effect(rules, state, city.owner, &Improvement::realm_joy)};
}

Mood mood_of(const Rules& rules, const State& state, const City& city) {
  const int workers = static_cast<int>(std::ranges::count_if(
      city.citizens, [](const Citizen& citizen) { return citizen.tile.has_value(); }));
  const MoodCauses causes = mood_causes(rules, state, city);
  const int calm = causes.born_content + causes.buildings + causes.police + causes.streets;
  const int penalties = causes.hurrying + causes.weariness + causes.foreigners;
  const int unhappy = std::clamp(workers - calm + penalties, 0, workers);
  Mood mood{.content = workers - unhappy,
            .unhappy = unhappy,
            .specialists = city.size() - workers - city.resisters(),
            .resisters = city.resisters()};
  cheer(mood, causes.joy);
  return mood;
}

void settle_moods(const Rules& rules, State& state, PlayerId player) {
  update_weariness(rules, state, player);
  for (const CityId id : state.players[player].cities) {
    City& city = state.cities[id];
    city.anger = std::max(0, city.anger - 1);
    keep_order(rules, state, city);
    const Temper former = std::exchange(city.temper, temper_of(rules, state, city));
    if (city.temper != former) announce_temper(state, city, former);
  }
}

}  // namespace limes::empire
