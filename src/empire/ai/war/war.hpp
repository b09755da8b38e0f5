#pragma once

#include "empire/ai/council.hpp"

/// What the other goals ask of the soldiers.
namespace limes::empire::ai {

/// A city is under threat from an enemy within this many steps.
inline constexpr int alarm_steps = 3;

struct Post {
  Point at;
  int wanted = 0;
  int manned = 0;  ///< By defenders that are there or on their way.

  int vacancies() const { return wanted - manned; }
};

/// One for each of our cities, in their order.
std::vector<Post> list_posts(const Council& council);

/// How many attackers we gather before we start a war.
int army_to_declare(const Council& council);

bool has_cargo(const View& view, UnitId ship);

/// Bombards and attacks what is beside a stack, where that is promising.
void strike_from(const Council& council, Point at);

}  // namespace limes::empire::ai
