#pragma once

#include "empire/support/tabletop.hpp"
#include "game/commands.hpp"
#include "game/rules/rule_folders.hpp"

/// Whole games for tests, here and in the browser.
namespace limes::game::testing {

using namespace limes::testing;
using empire::testing::first_player;
using empire::testing::second_player;
using empire::testing::Tabletop;
using empire::testing::uv;

const RuleFolders& base_folders();

/// Each file's path within its mod, and its text.
using ModFiles = std::vector<std::pair<std::string, std::string>>;
RuleFolders with_mod(const ModFiles& files);

/// Makes a game of a table that was laid out by hand. A campaign's cities get their towns.
Game game_on(const Tabletop& table, Mode mode);

/// Gives a command that must be legal, and checks every invariant afterwards.
void give(Game& game, const Command& command);

/// Every player that is left ends their turn, so that the round closes.
void end_round(Game& game);

/// The human's army stands at uv(4, 0), at war with the walled city at uv(5, 0).
/// Its owner also has a capital, far away.
Game army_at_the_walls(int swordsmen = 5, int humans = 1);

/// The human's city at uv(0, 0) is building a horseman. Its only horses are at uv(2, 0), where a
/// citizen works and a worker digs, and that tile passes to the rival as this round closes.
Game contested_frontier();

inline constexpr int highway_row = 32;
inline constexpr Point senate_site{30, 27};

/// A city of 64×64 open cells, whose highway runs from the west to its senate, past a few plots and
/// a full fort of legionaries. Ten raiders come down that road after two months.
Game threatened_city();

}  // namespace limes::game::testing
