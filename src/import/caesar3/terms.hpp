#pragma once

#include "base/message.hpp"
#include "city/ground/scenario.hpp"
#include "import/caesar3/bytes.hpp"

/// The scenario block: the terms on which a city is governed.
namespace limes::import::caesar3 {

/// Fills in the briefing, climate, year, money, goals and forbidden buildings.
Result<> read_terms(const city::Rules& rules, Bytes terms, city::Scenario& scenario);

/// What the block asks for that a Limes scenario does not hold.
std::vector<Message> terms_left_out(Bytes terms);

}  // namespace limes::import::caesar3
