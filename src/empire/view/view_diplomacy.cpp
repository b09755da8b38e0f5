#include "empire/diplomacy/deals.hpp"
#include "empire/diplomacy/relations.hpp"
#include "empire/diplomacy/worth.hpp"
#include "empire/turn/vote.hpp"
#include "empire/view/view.hpp"

namespace limes::empire {

std::vector<PlayerId> View::contacts() const {
  std::vector<PlayerId> met;
  for (const PlayerId other : state_.players.ids()) {
    if (are_contacts(state_, player_, other)) met.push_back(other);
  }
  return met;
}

bool View::are_at_war(PlayerId contact, PlayerId other) const {
  const auto is_known = [&](PlayerId id) {
    return id == player_ || are_contacts(state_, player_, id);
  };
  return is_known(contact) && is_known(other) && state_.are_fighting(contact, other);
}

std::vector<Treaty> View::treaties() const {
  std::vector<Treaty> own = state_.treaties;
  std::erase_if(own, [&](const Treaty& treaty) { return !treaty.binds(player_); });
  return own;
}

std::vector<Offer> View::offers() const {
  std::vector<Offer> open = state_.offers;
  std::erase_if(open, [&](const Offer& offer) {
    return offer.deal.with != player_ || !check_deal(rules_, state_, offer.from, offer.deal);
  });
  return open;
}

int View::attitude_of(PlayerId contact) const {
  return attitude_between(rules_, state_, contact, player_).total();
}

std::vector<Term> View::can_give(PlayerId contact) const {
  if (!are_contacts(state_, player_, contact)) return {};
  return terms_on_offer(rules_, state_, player_, contact, player_);
}

std::vector<Term> View::can_get(PlayerId contact) const {
  if (!are_contacts(state_, player_, contact)) return {};
  return terms_on_offer(rules_, state_, contact, player_, player_);
}

int View::their_margin(const Deal& deal) const {
  return margin_of(rules_, state_, deal.with, player_, deal);
}

int View::my_margin(const Deal& deal) const {
  return margin_of(rules_, state_, player_, player_, deal);
}

int View::my_margin(const Offer& offer) const {
  return margin_of(rules_, state_, player_, offer.from, offer.deal);
}

int View::gold_to_ask(PlayerId contact, int margin) const {
  return scaled(margin, 100, std::max(100, rules_.deals.asking_percent - attitude_of(contact)));
}

std::optional<PlayerId> View::favourite_candidate() const {
  return favourite_of(rules_, state_, *state_.vote, player_);
}

}  // namespace limes::empire
