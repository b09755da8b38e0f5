#include "empire/diplomacy/worth.hpp"

#include "empire/realm/research.hpp"

namespace limes::empire {
namespace {

/// What terms are worth to one side: positive for a gain, negative for a loss.
class Appraiser {
 public:
  Appraiser(const Rules& rules, const State& state, PlayerId judge, PlayerId other)
      : rules_(rules), numbers_(rules.deals), state_(state), judge_(judge), other_(other) {}

  std::int64_t appraise(const Term& term, bool received) const {
    return std::visit([&](const auto& kind) { return worth(kind, received ? 1 : -1); }, term);
  }

 private:
  using Gold = std::int64_t;

  static Gold worth(GoldTerm term, Gold way) { return way * term.gold; }
  Gold worth(ContactTerm /*term*/, Gold way) const { return way * numbers_.contact_worth; }
  Gold worth(WorkerTerm /*term*/, Gold way) const { return way * numbers_.worker_worth; }
  Gold worth(PassageTerm /*term*/, Gold way) const { return way * numbers_.passage_worth; }

  Gold worth(PaymentTerm term, Gold way) const {
    const bool distrusted = way > 0 && relation().breaches > 0;
    return distrusted ? 0 : way * term.gold * numbers_.payment_worth;
  }

  Gold worth(ResourceTerm /*term*/, Gold way) const {
    return way * numbers_.resource_worth * count_of(state_.players[judge_].cities);
  }

  Gold worth(CityTerm term, Gold way) const {
    return (way > 0 ? 1 : -numbers_.city_reluctance) * Gold{numbers_.citizen_worth} *
           (1 + state_.cities[term.city].size());
  }

  Gold worth(TechTerm term, Gold way) const {
    const PlayerId taker = way > 0 ? judge_ : other_;
    const Research& research = state_.players[taker].research;
    const int gathered = way > 0 && research.tech == term.tech ? research.science : 0;
    return way * std::max(0, tech_cost(rules_, state_, taker, term.tech) - gathered);
  }

  Gold worth(MapTerm /*term*/, Gold way) const {
    const Packed<Memory>& given = state_.players[way > 0 ? other_ : judge_].memory;
    const Packed<Memory>& held = state_.players[way > 0 ? judge_ : other_].memory;
    int fresh = 0;
    for (std::size_t tile = 0; tile < given.size(); ++tile) {
      fresh += given[tile].explored && !held[tile].explored ? 1 : 0;
    }
    return way * (fresh / numbers_.map_tiles_per_gold);
  }

  Gold worth(AllianceTerm term, Gold /*way*/) const {
    if (!state_.are_fighting(judge_, term.against)) return -numbers_.alliance_worth;
    return state_.are_fighting(other_, term.against) ? 0 : numbers_.alliance_worth / 2;
  }

  Gold worth(EmbargoTerm term, Gold /*way*/) const {
    return state_.are_fighting(judge_, term.against) ? numbers_.embargo_worth / 2
                                                     : -numbers_.embargo_worth;
  }

  Gold worth(DefenceTerm /*term*/, Gold /*way*/) const {
    return state_.players[other_].score() > state_.players[judge_].score()
               ? 0
               : -numbers_.defence_worth;
  }

  /// The side that has lost more cities pays; one that is fresh or winning wants to be paid.
  Gold worth(PeaceTerm /*term*/, Gold /*way*/) const {
    const int behind = relation().cities_lost - relation().cities_taken;
    if (behind > 0) return Gold{numbers_.peace_worth} * behind;
    const bool stubborn = state_.turn - relation().last_success < numbers_.stubborn_turns;
    return stubborn ? Gold{numbers_.peace_worth} * behind - numbers_.stubborn_worth : 0;
  }

  const Relation& relation() const { return state_.players[judge_].relations[other_]; }

  const Rules& rules_;
  const DealRules& numbers_;
  const State& state_;
  PlayerId judge_;
  PlayerId other_;
};

}  // namespace

Attitude attitude_between(const Rules& rules, const State& state, PlayerId judge, PlayerId other) {
  const DealRules& numbers = rules.deals;
  // The treaties of one deal end together.
  std::vector<int> deals;
  for (const Treaty& treaty : state.treaties) {
    if (treaty.joins(judge, other) && std::ranges::count(deals, treaty.last_turn) == 0) {
      deals.push_back(treaty.last_turn);
    }
  }
  Attitude attitude{
      .treaties = numbers.attitude_per_deal * count_of(deals),
      .breaches = numbers.attitude_per_breach * state.players[judge].relations[other].breaches,
      .war = state.are_fighting(judge, other) ? numbers.attitude_at_war : 0};
  for (const PlayerId third : state.players.ids()) {
    if (state.is_civilization(third) && state.are_fighting(judge, third) &&
        state.are_fighting(other, third)) {
      attitude.common_enemy = numbers.attitude_for_common_enemy;
    }
  }
  return attitude;
}

int margin_of(const Rules& rules, const State& state, PlayerId judge, PlayerId proposer,
              const Deal& deal) {
  const PlayerId other = judge == proposer ? deal.with : proposer;
  const Appraiser appraiser(rules, state, judge, other);
  std::int64_t received = 0;
  std::int64_t given = 0;
  const auto count = [&](std::int64_t worth) { (worth > 0 ? received : given) += std::abs(worth); };
  for (const Term& term : deal.gives) count(appraiser.appraise(term, judge != proposer));
  for (const Term& term : deal.gets) {
    if (binds_both(term) && std::ranges::count(deal.gives, term) > 0) continue;
    count(appraiser.appraise(term, judge == proposer));
  }
  const int percent =
      std::max(rules.deals.least_asking_percent,
               rules.deals.asking_percent - attitude_between(rules, state, judge, other).total());
  const std::int64_t margin = received - divide_up<std::int64_t>(given * percent, 100);
  return static_cast<int>(std::clamp<std::int64_t>(margin, -INT32_MAX, INT32_MAX));
}

}  // namespace limes::empire
