#pragma once

#include "city/view/troubles.hpp"

/// Why goods are not moving, in words for the player.
namespace limes::city {

/// Why a building that has the workers it needs is not making, taking or sending what it should.
std::optional<Trouble> stoppage_of(const Rules& rules, const State& state,
                                   const Building& building);

/// Why a market's buyer cannot get a good, if she cannot.
std::optional<Message> market_shortage(const Rules& rules, const State& state,
                                       const Building& market, GoodId good);

/// Why a fort or tower that has room gets no men, if it gets none.
std::optional<Message> manning_trouble(const Rules& rules, const State& state,
                                       const Building& post);

}  // namespace limes::city
