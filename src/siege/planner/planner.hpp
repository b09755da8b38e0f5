#pragma once

#include "base/message.hpp"
#include "siege/state/battle.hpp"

/// The rule of thumb: S-PLAY-5 with a budget of 0.
///
/// `from` is the side that the attackers come from, as a step on the board: {-1, 0} is the left
/// edge and {1, 1} the bottom right corner. Troops for whom there is no room are left unposted.
namespace limes::siege {

/// Posts all the attackers afresh: on that side or as near it as has a way to the keep, or with no
/// side given, where the way is lightest.
void post_attackers(const Rules& rules, Battle& battle, std::optional<Point> from);

/// Posts the defenders who have no post yet. With no side given they face the attackers as they
/// stand, or all ways when there are none.
void post_garrison(const Rules& rules, Battle& battle, std::optional<Point> from);

/// Aims each engine at one of the strongpoints near where its own march would meet the castle.
void aim_at_strongpoints(const Rules& rules, Battle& battle);

/// The companies that an army was given, and with them `hire`. When that is empty, they are all its
/// companies as they are; and when it has no troops either, they are `suggested`.
Checked<std::vector<Company>> muster(const Rules& rules, const Army& army,
                                     const std::vector<Company>& hire,
                                     const std::vector<Company>& suggested);

}  // namespace limes::siege
