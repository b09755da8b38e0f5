#pragma once

#include <variant>

#include "base/parallel.hpp"
#include "game/campaign/assault_order.hpp"
#include "game/game.hpp"

namespace limes::game {

struct EmpireOrder {
  empire::Command command;
};
LIMES_FIELDS(EmpireOrder, command)

struct CityOrder {
  std::optional<Id<empire::City>> city;  ///< None in `city` mode.
  city::Command command;
};
LIMES_FIELDS(CityOrder, city, command)

struct SiegeOrder {
  siege::Command command;
};
LIMES_FIELDS(SiegeOrder, command)

/// An edit of the castle designer's, made to a town's defences.
struct DefenceOrder {
  std::optional<Id<empire::City>> city;  ///< None in `city` mode.
  siege::Command command;
};
LIMES_FIELDS(DefenceOrder, city, command)

/// Gold from the realm's treasury, as denarii in a town's.
struct GrantGold {
  Id<empire::City> city;
  int gold = 0;
};
LIMES_FIELDS(GrantGold, city, gold)

/// Takes back the last order (see undo.hpp).
struct Undo {};
BOOST_DESCRIBE_STRUCT(Undo, (), ())

/// Every change to a game. In the modes with an empire it is given by the player whose turn it is.
using Command = std::variant<EmpireOrder, CityOrder, SiegeOrder, DefenceOrder, GrantGold,
                             AssaultOrder, Undo, GuideOrder>;

Checked<> check(const Game& game, const Command& command);

/// The command must have passed its check. All that follows from it happens here too: a siege is
/// fought, and the last player to end their turn closes the round.
void apply(Game& game, const Command& command, const Parallel& parallel);

}  // namespace limes::game
