#include "empire/diplomacy/deals.hpp"

#include "empire/cities/capture.hpp"
#include "empire/cities/citizens.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/diplomacy/relations.hpp"
#include "empire/diplomacy/treaties.hpp"
#include "empire/land/network.hpp"
#include "empire/realm/finances.hpp"
#include "empire/realm/research.hpp"
#include "empire/state/events.hpp"
#include "empire/state/sight.hpp"
#include "empire/units/roster.hpp"
#include "empire/view/view.hpp"

namespace limes::empire {
namespace {

/// One direction of a deal.
class Giving {
 public:
  Giving(const Rules& rules, const State& state, PlayerId giver, PlayerId taker, PlayerId asker)
      : rules_(rules), state_(state), giver_(giver), taker_(taker), asker_(asker) {}

  int most_gold() const { return state_.players[giver_].gold; }
  int most_payment() const { return budget_of(rules_, state_, giver_, Rates{}).net; }

  bool allows(const Term& term) const {
    return std::visit([&](const auto& kind) { return can(kind); }, term);
  }

 private:
  bool can(GoldTerm term) const { return term.gold > 0 && term.gold <= most_gold(); }
  bool can(PaymentTerm term) const { return term.gold > 0 && term.gold <= most_payment(); }
  static bool can(MapTerm /*term*/) { return true; }
  bool can(PeaceTerm /*term*/) const { return state_.are_fighting(giver_, taker_); }
  bool can(PassageTerm /*term*/) const { return !has_passage(state_, taker_, giver_); }
  bool can(DefenceTerm term) const { return !is_running(state_, giver_, taker_, term); }
  bool can(AllianceTerm term) const {
    // One who had sworn to defend the target would be drawn into war with its new ally.
    const auto defends_it = [&](PlayerId side) {
      return is_running(state_, side, term.against, DefenceTerm{});
    };
    return both_know(term.against) && !is_running(state_, giver_, taker_, term) &&
           !defends_it(giver_) && !defends_it(taker_);
  }
  bool can(EmbargoTerm term) const {
    return both_know(term.against) && !is_running(state_, giver_, taker_, term);
  }

  bool can(TechTerm term) const {
    return rules_.techs.contains(term.tech) && state_.players[giver_].knows(term.tech) &&
           check_study(rules_, state_.players[taker_], term.tech);
  }

  bool can(ContactTerm term) const {
    return state_.players.contains(term.player) && are_contacts(state_, giver_, term.player) &&
           state_.players[taker_].stances[term.player] == Stance::unmet;
  }

  bool can(WorkerTerm term) const {
    const Unit* unit = state_.units.find(term.unit);
    const City* capital = capital_of(giver_);
    return unit != nullptr && capital != nullptr && unit->at == capital->at &&
           rules_.units[unit->type].works && capital_of(taker_) != nullptr && !unit->carrier &&
           state_.players[asker_].watchers[unit->at] > 0;
  }

  bool can(CityTerm term) const {
    const City* city = state_.cities.find(term.city);
    return city != nullptr && city->owner == giver_ && city != capital_of(giver_) &&
           View(rules_, state_, taker_).rival_at(city->at) == giver_;
  }

  bool can(ResourceTerm term) const {
    if (!rules_.resources.contains(term.resource) ||
        spare_sources(state_, giver_, term.resource) <= 0) {
      return false;
    }
    const City* capital = capital_of(taker_);
    return capital != nullptr && !capital->resources.contains(term.resource) &&
           state_.players[taker_].knows(rules_.resources[term.resource].revealed_by) &&
           state_.players[giver_].trade_links.contains(taker_) &&
           !under_embargo(state_, giver_, taker_);
  }

  bool both_know(PlayerId third) const {
    return state_.players.contains(third) && are_contacts(state_, giver_, third) &&
           are_contacts(state_, taker_, third);
  }

  const City* capital_of(PlayerId player) const {
    return city_with(rules_, state_, player, &Improvement::palace);
  }

  const Rules& rules_;
  const State& state_;
  PlayerId giver_;
  PlayerId taker_;
  PlayerId asker_;  ///< Whichever of the two is to be told no more than it can see.
};

bool repeats(const Term& a, const Term& b) {
  const bool is_sum = std::holds_alternative<GoldTerm>(a) || std::holds_alternative<PaymentTerm>(a);
  return is_sum ? a.index() == b.index() : a == b;
}

Checked<> check_terms(const Giving& giving, const std::vector<Term>& terms) {
  for (auto term = terms.begin(); term != terms.end(); ++term) {
    const auto is_repeat = [&](const Term& earlier) { return repeats(earlier, *term); };
    if (!giving.allows(*term) || std::any_of(terms.begin(), term, is_repeat)) {
      return refuse("empire-term-impossible");
    }
  }
  return {};
}

bool mentions(const Deal& deal, const Term& term) {
  return std::ranges::count(deal.gives, term) + std::ranges::count(deal.gets, term) > 0;
}

void sign_treaty(const Rules& rules, State& state, PlayerId giver, PlayerId taker,
                 const Term& term) {
  if (binds_both(term) && is_running(state, giver, taker, term)) return;
  state.treaties.push_back({giver, taker, term, state.turn + rules.deals.turns - 1});
  if (const auto* alliance = std::get_if<AllianceTerm>(&term)) {
    for (const PlayerId ally : {giver, taker}) {
      if (!state.are_fighting(ally, alliance->against)) {
        declare_war(rules, state, ally, alliance->against);
      }
    }
  }
  if (const auto* embargo = std::get_if<EmbargoTerm>(&term)) {
    refresh_network(rules, state, embargo->against);
  }
}

void hand_over(const Rules& rules, State& state, PlayerId giver, PlayerId taker, const Term& term) {
  if (const auto* gold = std::get_if<GoldTerm>(&term)) {
    state.players[giver].gold -= gold->gold;
    state.players[taker].gold += gold->gold;
  } else if (const auto* tech = std::get_if<TechTerm>(&term)) {
    learn(rules, state, taker, tech->tech);
  } else if (std::holds_alternative<MapTerm>(term)) {
    share_map(rules, state, giver, taker);
  } else if (const auto* contact = std::get_if<ContactTerm>(&term)) {
    meet(rules, state, taker, contact->player, std::nullopt);
  } else if (const auto* worker = std::get_if<WorkerTerm>(&term)) {
    const Point capital = city_with(rules, state, taker, &Improvement::palace)->at;
    const UnitTypeId type = state.units[worker->unit].type;
    const UnitId captive = add_unit(rules, state, taker, type, capital, rules.war.recruit);
    state.units[captive].captive = true;
    remove_unit(rules, state, worker->unit);
  } else if (const auto* city = std::get_if<CityTerm>(&term)) {
    cede_city(rules, state, state.cities[city->city], taker);
  } else {
    sign_treaty(rules, state, giver, taker, term);
  }
}

}  // namespace

std::vector<Term> terms_on_offer(const Rules& rules, const State& state, PlayerId giver,
                                 PlayerId taker, PlayerId asker) {
  const Giving giving(rules, state, giver, taker, asker);
  std::vector<Term> terms{PeaceTerm{}, GoldTerm{giving.most_gold()},
                          PaymentTerm{giving.most_payment()}};
  for (const TechId tech : state.players[giver].techs) terms.emplace_back(TechTerm{tech});
  for (const ResourceId resource : rules.resources.ids()) {
    terms.emplace_back(ResourceTerm{resource});
  }
  terms.insert(terms.end(), {MapTerm{}, PassageTerm{}, DefenceTerm{}});
  for (const PlayerId third : state.players.ids()) {
    terms.insert(terms.end(), {ContactTerm{third}, AllianceTerm{third}, EmbargoTerm{third}});
  }
  if (const City* capital = city_with(rules, state, giver, &Improvement::palace)) {
    for (const UnitId unit : state.occupants[capital->at].units) {
      terms.emplace_back(WorkerTerm{unit});
    }
  }
  for (const CityId city : state.players[giver].cities) terms.emplace_back(CityTerm{city});
  std::erase_if(terms, [&](const Term& term) { return !giving.allows(term); });
  return terms;
}

Checked<> check_deal(const Rules& rules, const State& state, PlayerId proposer, const Deal& deal) {
  if (!state.players.contains(deal.with) || !are_contacts(state, proposer, deal.with)) {
    return refuse("empire-no-such-rival");
  }
  if (deal.gives.empty() && deal.gets.empty()) return refuse("empire-deal-empty");
  if (auto gives = check_terms({rules, state, proposer, deal.with, proposer}, deal.gives); !gives) {
    return gives;
  }
  if (auto gets = check_terms({rules, state, deal.with, proposer, proposer}, deal.gets); !gets) {
    return gets;
  }
  const auto is_gold = [](const Term& term) { return std::holds_alternative<GoldTerm>(term); };
  if (std::ranges::any_of(deal.gives, is_gold) && std::ranges::any_of(deal.gets, is_gold)) {
    return refuse("empire-gold-for-gold");
  }
  if (state.are_fighting(proposer, deal.with) && !mentions(deal, PeaceTerm{})) {
    return refuse("empire-deal-needs-peace");
  }
  return {};
}

void execute_deal(const Rules& rules, State& state, PlayerId proposer, const Deal& deal) {
  if (mentions(deal, PeaceTerm{})) make_peace(rules, state, proposer, deal.with);
  for (const Term& term : deal.gives) hand_over(rules, state, proposer, deal.with, term);
  for (const Term& term : deal.gets) hand_over(rules, state, deal.with, proposer, term);
  for (const PlayerId player : {proposer, deal.with}) {
    refresh_network(rules, state, player);
    arrange_realm(rules, state, player);
  }
  notify(state, proposer, Tone::good, std::nullopt,
         about(rules, state, deal.with, "empire-deal-made"));
  notify(state, deal.with, Tone::good, std::nullopt,
         about(rules, state, proposer, "empire-deal-made"));
}

}  // namespace limes::empire
