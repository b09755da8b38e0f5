#include "city/governor/governor.hpp"

#include "city/governor/aqueducts.hpp"
#include "city/governor/blocks.hpp"
#include "city/governor/duties.hpp"
#include "city/governor/sites.hpp"
#include "city/houses/residents.hpp"
#include "city/time/calendar.hpp"

namespace limes::city {
namespace {

/// A change of this percentage in the population wakes a governor.
constexpr int notable_change = 10;

/// After a round that builds nothing he rests so many times as long as before.
constexpr int rest_growth = 4;

/// It changes with whatever a governor should answer at once.
int digest_of_terms(const State& state) {
  Seed digest = state.charter.population_cap.value_or(0);
  const auto mix = [&](int number) { digest = derive_seed(digest, number); };
  mix(count_of(state.charter.withheld));
  mix(count_of(state.region.partners));
  mix(state.career.requests_made);
  mix(count_of(state.governor.ruins));

  mix(state.circuit ? 1 : 0);
  return static_cast<int>(digest & std::numeric_limits<int>::max());
}

bool is_due(const Rules& rules, const State& state) {
  const Governor& governor = state.governor;
  const int change = magnitude(population(state) - governor.people_seen);
  const bool stirred =
      governor.rest > shortest_rest && percent(change, governor.people_seen) >= notable_change;
  return months_passed(rules, state) >= governor.next_round || stirred ||
         digest_of_terms(state) != governor.terms_seen;
}

/// What a town cannot live without, on credit if need be.
void keep_alive(Round& round) {
  round.purse = Purse::credit;
  provide_food(round);
  provide_water(round);
  provide_amenities(round, Tier::vital);
}

/// In order of urgency: once he must save for one thing, he buys none of those after it.
void improve(Round& round) {
  round.purse = Purse::savings;
  provide_amenities(round, Tier::comfort);
  tend_gardens(round);
  provide_goods(round);
  raise_towers(round);
  found_town(round);
  house_newcomers(round);
}

Message state_of_affairs(const Round& round) {
  if (std::optional<Message> news = round.news()) return std::move(*news);
  if (!round.focus.grows) return Message("city-governor-caretaking");
  if (percent(population(round.state), round.target) < 100 - notable_change) {
    return Message("city-governor-awaiting-settlers");
  }
  return Message("city-governor-content");
}

void look_over(Round& round) {
  count_heads(round);
  round.purse = Purse::credit;
  rebuild_ruins(round);
  clear_derelicts(round);
  keep_alive(round);
  if (round.focus.grows) improve(round);
  if (round.has_built()) keep_alive(round);
  round.purse = Purse::credit;
  keep_walls(round);
  round.purse = Purse::surplus;
  if (round.focus.grows) adorn(round);
  round.settle();

  Governor& governor = round.state.governor;
  const int longest = round.rules.governing.longest_rest;
  governor.rest = std::max(shortest_rest,
                           round.has_built() ? 0 : std::min(rest_growth * governor.rest, longest));
  governor.next_round = months_passed(round.rules, round.state) + governor.rest;
  governor.people_seen = population(round.state);
  governor.terms_seen = digest_of_terms(round.state);
  governor.doing = state_of_affairs(round);
}

}  // namespace

void govern(const Rules& rules, State& state) {
  if (!state.governor.focus) return;
  Round round(rules, state, *state.governor.focus);
  keep_accounts(round);
  // What is built during a fire only feeds it, and keeps the prefects from their rounds.
  if (state.fires.empty() && is_due(rules, state)) {
    look_over(round);
  } else if (is_anything_in_danger(rules, state)) {
    round.purse = Purse::credit;
    count_heads(round);
    provide_amenities(round, Tier::watch);
  }
}

bool endow(const Rules& rules, State& state, TypeId type) {
  Round round(rules, state, state.governor.focus.value_or(rules.governing.focus));
  round.purse = Purse::empire;
  if (state.governor.focus) found_town(round);
  const bool placed = rules.buildings[type].waterwork == Waterwork::reservoir
                          ? place_on_shore(round, type)
                          : place(round, type);
  round.settle();
  state.governor.next_round = 0;
  return placed;
}

}  // namespace limes::city
