#include "empire/diplomacy/treaties.hpp"

#include "empire/diplomacy/relations.hpp"
#include "empire/land/network.hpp"
#include "empire/state/events.hpp"

namespace limes::empire {

bool have_treaty(const State& state, PlayerId a, PlayerId b) {
  return std::ranges::any_of(state.treaties,
                             [&](const Treaty& treaty) { return treaty.joins(a, b); });
}

bool is_running(const State& state, PlayerId a, PlayerId b, const Term& term) {
  return std::ranges::any_of(state.treaties, [&](const Treaty& treaty) {
    return treaty.joins(a, b) && treaty.term == term;
  });
}

bool has_passage(const State& state, PlayerId guest, PlayerId host) {
  return guest == host || std::ranges::any_of(state.treaties, [&](const Treaty& treaty) {
           return treaty.giver == host && treaty.taker == guest &&
                  std::holds_alternative<PassageTerm>(treaty.term);
         });
}

bool under_embargo(const State& state, PlayerId a, PlayerId b) {
  return std::ranges::any_of(state.treaties, [&](const Treaty& treaty) {
    return (treaty.binds(a) && treaty.term == Term{EmbargoTerm{b}}) ||
           (treaty.binds(b) && treaty.term == Term{EmbargoTerm{a}});
  });
}

int payments_to(const State& state, PlayerId player) {
  int gold = 0;
  for (const Treaty& treaty : state.treaties) {
    const auto* payment = std::get_if<PaymentTerm>(&treaty.term);
    if (payment != nullptr && treaty.binds(player)) {
      gold += treaty.taker == player ? payment->gold : -payment->gold;
    }
  }
  return gold;
}

int spare_sources(const State& state, PlayerId player, ResourceId resource) {
  const auto exports = std::ranges::count_if(state.treaties, [&](const Treaty& treaty) {
    return treaty.giver == player && treaty.term == Term{ResourceTerm{resource}};
  });
  return static_cast<int>(std::ranges::count(state.players[player].sources, resource) - exports);
}

void record_breach(const Rules& rules, State& state, PlayerId breaker) {
  for (const PlayerId other : state.players.ids()) {
    if (!are_contacts(state, other, breaker)) continue;
    ++state.players[other].relations[breaker].breaches;
    notify(state, other, Tone::plain, std::nullopt, about(rules, state, breaker, "empire-breach"));
  }
}

void end_treaties(const Rules& rules, State& state,
                  const std::function<bool(const Treaty&)>& is_over) {
  // One at a time, since ending one can save or doom another.
  while (true) {
    const auto found = std::ranges::find_if(state.treaties, is_over);
    if (found == state.treaties.end()) return;
    const Treaty treaty = *found;
    state.treaties.erase(found);
    for (const PlayerId player : {treaty.giver, treaty.taker}) {
      if (std::holds_alternative<ResourceTerm>(treaty.term)) refresh_network(rules, state, player);
      if (std::holds_alternative<PeaceTerm>(treaty.term)) continue;
      notify(state, player, Tone::plain, std::nullopt,
             about(rules, state, treaty.partner_of(player), "empire-treaty-ended"));
    }
  }
}

}  // namespace limes::empire
