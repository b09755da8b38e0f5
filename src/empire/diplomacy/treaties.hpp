#pragma once

#include <functional>

#include "empire/state/state.hpp"

/// E-DIP-2: the lasting parts of deals.
namespace limes::empire {

bool have_treaty(const State& state, PlayerId a, PlayerId b);

/// Whether two players have a treaty with this term, whichever gave it.
bool is_running(const State& state, PlayerId a, PlayerId b, const Term& term);

/// True in one's own land.
bool has_passage(const State& state, PlayerId guest, PlayerId host);

/// Whether either has agreed with a third party not to trade resources with the other.
bool under_embargo(const State& state, PlayerId a, PlayerId b);

/// Gold received each turn, less gold paid.
int payments_to(const State& state, PlayerId player);

/// How many of its own sources of a resource a player does not export.
int spare_sources(const State& state, PlayerId player, ResourceId resource);

/// All of the breaker's contacts come to know of it.
void record_breach(const Rules& rules, State& state, PlayerId breaker);

/// Ends the treaties that a test picks, and tells both sides.
void end_treaties(const Rules& rules, State& state,
                  const std::function<bool(const Treaty&)>& is_over);

}  // namespace limes::empire
