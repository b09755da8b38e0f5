#include "empire/ai/goals.hpp"
#include "empire/cities/improvements.hpp"

namespace limes::empire::ai {
namespace {

constexpr int embassy_interval = 8;
constexpr int human_embassy_interval = 24;  // An offer interrupts a human, so they come seldom.
constexpr int stalemate_turns = 24;

int gold_among(const std::vector<Term>& terms) {
  for (const Term& term : terms) {
    if (const auto* purse = std::get_if<GoldTerm>(&term)) return purse->gold;
  }
  return 0;
}

/// One visit to a rival.
class Embassy {
 public:
  Embassy(const Council& council, PlayerId host)
      : council_(council), view_(council.view), host_(host) {}

  /// Pays for a term with whichever of our goods is nearest in worth, and settles the rest in gold.
  bool buy(const Term& wanted, int most_gold) const {
    const std::vector<Term> ours = view_.can_give(host_);
    const int purse = std::min(most_gold, gold_among(ours));
    std::optional<Deal> best;
    int best_margin = 0;
    const auto weigh = [&](const Deal& deal) {
      const int margin = view_.their_margin(deal);
      if (margin < -purse || (best && magnitude(margin) >= magnitude(best_margin))) return;
      best = deal;
      best_margin = margin;
    };
    weigh({host_, {}, {wanted}});
    for (const Term& term : ours) {
      if (is_for_sale(term)) weigh({host_, {term}, {wanted}});
    }
    return best && close(*best, best_margin);
  }

  /// Sells a technology or a spare resource to a rival that can pay most of its worth.
  bool sell() const {
    const int their_gold = gold_among(view_.can_get(host_));
    for (const Term& term : view_.can_give(host_)) {
      if (!is_for_sale(term)) continue;
      const Deal deal{host_, {term}, {}};
      const int margin = view_.their_margin(deal);
      if (margin > 0 && 3 * their_gold >= 2 * margin && close(deal, margin)) return true;
    }
    return false;
  }

 private:
  /// No treaty ties our hands with the one that we mean to attack.
  bool is_for_sale(const Term& term) const {
    const bool marked = council_.target && council_.target->owner == host_;
    if (const auto* offer = std::get_if<ResourceTerm>(&term)) {
      return !marked && council_.rules.resources[offer->resource].kind == ResourceKind::luxury &&
             std::ranges::count(view_.me().sources, offer->resource) > 1;
    }
    return std::holds_alternative<TechTerm>(term);
  }

  bool close(Deal deal, int margin) const {
    if (margin < 0) deal.gives.emplace_back(GoldTerm{-margin});
    if (margin > 0) {
      const int change =
          std::min(gold_among(view_.can_get(host_)), view_.gold_to_ask(host_, margin));
      if (change > 0) deal.gets.emplace_back(GoldTerm{change});
    }
    // A human is offered only what we would accept ourselves, or peace.
    const bool fair = view_.me().at_war_with(host_) || view_.my_margin(deal) >= 0;
    if (view_.is_human(host_) && !fair) return false;
    return view_.check(Propose{deal}) && council_.order(Propose{deal});
  }

  const Council& council_;
  const View& view_;
  PlayerId host_;
};

bool is_losing(const View& view, PlayerId enemy) {
  const Relation& war = view.me().relations[enemy];
  return war.cities_lost > war.cities_taken;
}

void seek_peace(const Council& council, PlayerId enemy) {
  const View& view = council.view;
  const Relation& war = view.me().relations[enemy];
  const bool weary = council.rules.governments[view.me().government].weary &&
                     !council.rules.weariness.bands.empty() &&
                     war.weariness > council.rules.weariness.bands.front().above;
  if (is_losing(view, enemy)) {
    Embassy(council, enemy).buy(PeaceTerm{}, view.me().gold);
  } else if (weary || view.turn() - war.last_success > stalemate_turns) {
    const Propose truce{{enemy, {}, {PeaceTerm{}}}};
    if (view.check(truce)) council.order(truce);
  }
}

/// Whether our army must cross this rival's land to reach the enemy.
bool lies_in_the_way(const Council& council, PlayerId host) {
  const View& view = council.view;
  if (!council.target || !view.me().at_war_with(council.target->owner)) return false;
  const Point base = *council.nearest_city(council.target->at);
  const int direct = view.shape().steps(base, council.target->at);
  return std::ranges::any_of(council.rival_cities, [&](const SeenCity& city) {
    return city.owner == host && view.shape().steps(base, city.at) < direct &&
           view.shape().steps(city.at, council.target->at) < direct;
  });
}

/// The most gold that we would add to get a term, or none if we do not want it.
std::optional<int> bid_for(const Council& council, PlayerId host, const Term& term) {
  const View& view = council.view;
  const int gold = view.me().gold;
  const bool marked = council.target && council.target->owner == host;
  if (std::holds_alternative<TechTerm>(term)) return gold * 3 / 4;
  if (std::holds_alternative<ResourceTerm>(term) && !marked) return gold / 2;
  if (const auto* alliance = std::get_if<AllianceTerm>(&term)) {
    if (view.me().at_war_with(alliance->against) && is_losing(view, alliance->against)) return gold;
  }
  return std::nullopt;
}

void trade(const Council& council, PlayerId host) {
  const Embassy embassy(council, host);
  if (lies_in_the_way(council, host) && embassy.buy(PassageTerm{}, council.view.me().gold)) return;
  for (const Term& term : council.view.can_get(host)) {
    const std::optional<int> bid = bid_for(council, host, term);
    if (bid && embassy.buy(term, *bid)) return;
  }
  embassy.sell();
}

/// Maps are swapped now and then, to find rivals and room overseas.
void swap_maps(const Council& council, PlayerId host) {
  const Propose swap{{host, {MapTerm{}}, {MapTerm{}}}};
  if (council.view.check(swap) && council.view.my_margin(swap.deal) > 0) council.order(swap);
}

bool holds_the_council(const View& view) {
  return std::ranges::any_of(view.me().cities, [&](CityId id) {
    return has_a(view.rules(), *view.city(id), &Improvement::council);
  });
}

/// Each running treaty warms a voter to us.
void court(const Council& council, PlayerId voter) {
  const Propose favour{{voter, {PassageTerm{}}, {}}};
  if (council.view.check(favour)) council.order(favour);
}

}  // namespace

void conduct_diplomacy(Council& council) {
  const View& view = council.view;
  for (const Offer& offer : view.offers()) {
    const AnswerOffer assent{offer.from, true};
    council.order(AnswerOffer{offer.from, view.check(assent) && view.my_margin(offer) >= 0});
  }
  for (const PlayerId rival : view.contacts()) {
    const int interval = view.is_human(rival) ? human_embassy_interval : embassy_interval;
    const int offset = 3 * rival.value;
    if (view.me().at_war_with(rival)) {
      if (council.every(interval / 2, offset)) seek_peace(council, rival);
    } else if (council.every(interval, offset)) {
      trade(council, rival);
      if (view.is_human(rival)) continue;
      if (council.every(4 * interval, offset)) swap_maps(council, rival);
      if (holds_the_council(view) && council.ambition != Ambition::conquest) court(council, rival);
    }
  }
}

}  // namespace limes::empire::ai
