#include "empire/commands/handlers.hpp"
#include "empire/diplomacy/deals.hpp"
#include "empire/diplomacy/worth.hpp"
#include "empire/state/events.hpp"
#include "empire/turn/vote.hpp"

namespace limes::empire {
namespace {

auto is_offer(PlayerId from, PlayerId to) {
  return [=](const Offer& offer) { return offer.from == from && offer.deal.with == to; };
}

}  // namespace

Checked<> check(const Asking& asking, const Propose& command) {
  const Deal& deal = command.deal;
  if (auto legal = check_deal(asking.rules, asking.state, asking.player, deal); !legal) {
    return legal;
  }
  if (asking.state.players[deal.with].human) return {};
  if (margin_of(asking.rules, asking.state, deal.with, asking.player, deal) >= 0) return {};
  return refuse(about(asking.rules, asking.state, deal.with, "empire-deal-declined"));
}

void apply(const Acting& acting, const Propose& command) {
  State& state = acting.state;
  if (!state.players[command.deal.with].human) {
    return execute_deal(acting.rules, state, acting.player, command.deal);
  }
  std::erase_if(state.offers, is_offer(acting.player, command.deal.with));
  state.offers.push_back({acting.player, command.deal});
}

Checked<> check(const Asking& asking, const AnswerOffer& command) {
  const auto offer =
      std::ranges::find_if(asking.state.offers, is_offer(command.from, asking.player));
  if (offer == asking.state.offers.end()) return refuse("empire-no-such-offer");
  if (!command.accept) return {};
  return check_deal(asking.rules, asking.state, offer->from, offer->deal);
}

void apply(const Acting& acting, const AnswerOffer& command) {
  State& state = acting.state;
  const Offer offer = *std::ranges::find_if(state.offers, is_offer(command.from, acting.player));
  std::erase_if(state.offers, is_offer(command.from, acting.player));
  if (command.accept) return execute_deal(acting.rules, state, offer.from, offer.deal);
  notify(state, offer.from, Tone::plain, std::nullopt,
         about(acting.rules, state, acting.player, "empire-deal-declined"));
}

Checked<> check(const Asking& asking, const CallVote& /*command*/) {
  return check_calling_vote(asking.rules, asking.state, asking.player);
}

void apply(const Acting& acting, const CallVote& /*command*/) {
  call_vote(acting.rules, acting.state, acting.player);
}

Checked<> check(const Asking& asking, const CastBallot& command) {
  const std::optional<Vote>& vote = asking.state.vote;
  if (!vote) return refuse("empire-no-vote");
  if (command.candidate && !vote->candidates.contains(*command.candidate)) {
    return refuse("empire-no-such-candidate");
  }
  return {};
}

void apply(const Acting& acting, const CastBallot& command) {
  acting.state.players[acting.player].ballot = command.candidate;
}

}  // namespace limes::empire
