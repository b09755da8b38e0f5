#pragma once

#include "game/commands.hpp"

namespace limes::game {

/// A command that would be accepted now.
struct Legal {
  Command command;

  /// The fields that have too many values to list, such as a place. Others may be legal too.
  std::vector<std::string> open;
};
LIMES_FIELDS(Legal, command, open)

/// Gathers the commands that pass a check, so that nothing else can ever be listed.
class Listing {
 public:
  using Check = std::function<Checked<>(const Command&)>;

  explicit Listing(Check check) : check_(std::move(check)) {}

  Checked<> offer(const Command& command);
  std::vector<Legal> take() { return std::move(listed_); }

 private:
  Check check_;
  std::vector<Legal> listed_;
};

// Each counts through its scale's described commands, so a new one is listed with no more code
// unless it needs a place, a text or a certain number.

/// For the player whose turn it is.
void list_empire_orders(const Game& game, Listing& listing);
void list_city_orders(const Game& game, std::optional<empire::CityId> town, Listing& listing);
void list_siege_orders(const siege::Rules& rules, const siege::State& state, Listing& listing);

}  // namespace limes::game
