#include "city/government/emperor.hpp"
#include "city/governor/duties.hpp"
#include "city/houses/residents.hpp"
#include "city/houses/sentiment.hpp"
#include "city/work/labour.hpp"

namespace limes::city {
namespace {

/// The highest rate, up to the one he wants, that some wage makes bearable; and the least such
/// wage.
void set_tax_and_wage(Round& round) {
  const Rules& rules = round.rules;
  const State& state = round.state;
  const GoverningRules& governing = rules.governing;
  const int people = population(state);
  const int idle = unemployment(rules, state);
  const int sentiment = city_sentiment(rules, state);
  // A fed house gains a point by itself.
  int least_feeling = sentiment >= governing.good_sentiment ? -1 : 0;
  if (sentiment < rules.difficulties[state.difficulty].sentiment) least_feeling = 1;

  round.purse = Purse::surplus;
  const int wanted = round.spendable() < 0 ? governing.highest_tax : round.focus.tax_rate;
  const int highest_wage = state.finance.rome_wage + rules.sentiment.wage.back().from;
  Finance terms = state.finance;
  const auto is_bearable = [&] {
    return common_feeling(rules, terms, people, idle).sum() + state.charter.sentiment >=
           least_feeling;
  };
  terms.wage = std::min(highest_wage, rules.finance.most_wage);
  terms.tax_rate = wanted;
  while (terms.tax_rate > 0 && !is_bearable()) --terms.tax_rate;
  terms.wage = state.finance.rome_wage;
  while (terms.wage < highest_wage && !is_bearable()) ++terms.wage;
  round.order(SetTaxRate{terms.tax_rate});
  round.order(SetWage{terms.wage});
}

/// When workers are short, a town can least do without its fountains, prefects and engineers.
void rank_sectors(Round& round) {
  if (!round.state.labour.ranked.empty()) return;
  RankSectors order;
  for (const BuildingType& type : round.rules.buildings) {
    if ((keeps_watch(type) || type.waterwork == Waterwork::fountain) &&
        std::ranges::find(order.sectors, *type.sector) == order.sectors.end()) {
      order.sectors.push_back(*type.sector);
    }
  }
  round.order(order);
}

void appease_gods(Round& round) {
  const Rules& rules = round.rules;
  const Religion& religion = round.state.religion;
  if (religion.festival || religion.gods.empty() || rules.festivals.empty()) return;
  const auto sorest = std::ranges::min_element(religion.gods, {}, &Temper::mood);
  const bool neglected = sorest->months_since_festival >= rules.time.months_per_year;
  if (sorest->mood >= rules.religion.sullen_below || !neglected) return;
  const HoldFestival festival{GodId::at(static_cast<std::size_t>(sorest - religion.gods.begin())),
                              Id<Festival>{0}};
  const Checked<int> cost = check(rules, round.state, festival);
  if (cost && *cost <= round.spendable()) round.order(festival);
}

void please_emperor(Round& round) {
  const Rules& rules = round.rules;
  const State& state = round.state;
  for (const OpenRequest& request : state.career.requests) {
    const Request& terms = request.terms;
    const int means =
        terms.demand == Demand::money ? round.spendable() : means_for(rules, state, terms);
    if (!request.arrives && means >= terms.amount) round.order(SendRequested{request.serial});
  }

  const int wanted = std::max(rules.governing.least_favour, state.goals.ratings.favour);
  if (state.ratings.favour >= wanted || !state.career.gifts.empty()) return;
  std::optional<Id<Gift>> best;
  for (const Id<Gift> gift : rules.gifts.ids()) {
    if (gift_cost(rules.gifts[gift], state.career) <= state.career.savings) best = gift;
  }
  if (best) round.order(SendGift{*best});
}

}  // namespace

void keep_accounts(Round& round) {
  if (round.focus.grows) set_tax_and_wage(round);
  round.purse = Purse::savings;
  rank_sectors(round);
  appease_gods(round);
  please_emperor(round);
}

}  // namespace limes::city
