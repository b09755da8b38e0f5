#include "game/save.hpp"
#include "game/session/session.hpp"
#include "game/start/new_game.hpp"
#include "game/support/games.hpp"
#include "game/turns.hpp"

namespace limes::game::testing {
namespace {

using TileOwners = std::vector<std::optional<empire::PlayerId>>;

TileOwners owners_now(const Game& game) {
  TileOwners owners;
  for (const empire::Tile& tile : game.empire->world.tiles) owners.push_back(tile.owner);
  return owners;
}

Checked<WorldHistory> ask_history(Game& game) {
  return Session(game, one_by_one).handle(HistoryQuery{}).map([](const Handled& handled) {
    return std::get<WorldHistory>(*handled.answer);
  });
}

TEST(BorderHistory, KeepsOnlyWhatChanged) {
  Game game = contested_frontier();
  end_round(game);
  end_round(game);
  ASSERT_EQ(game.borders.size(), 1U);
  EXPECT_EQ(game.borders[0].turn, 1);
  EXPECT_EQ(count_of(game.borders[0].changes),
            std::ranges::count_if(owners_now(game), [](auto owner) { return owner.has_value(); }));
  EXPECT_EQ(std::ranges::count(game.borders[0].changes, true, &Holding::city), 2);
}

TEST(BorderHistory, IsToldOnlyOnceTheGameIsOverForTheSeat) {
  Tabletop table(3, 1);
  const empire::UnitId settler = table.add_unit(first_player, "settler", uv(0, 0));
  table.add_city(second_player, uv(8, 0));
  table.add_city(empire::testing::third_player, uv(0, 8));
  Game game = game_on(table, Mode::campaign);
  EXPECT_EQ(refusal_of(ask_history(game)), "game-not-over");

  give(game, EmpireOrder{empire::Disband{settler}});
  const WorldHistory history = must(ask_history(game));
  ASSERT_EQ(history.frames.size(), 1U);
  EXPECT_EQ(std::ranges::count(history.frames[0].changes, true, &Holding::city), 2);
  EXPECT_EQ(history.standings.back().player, first_player);
  EXPECT_FALSE(history.standings.back().alive);
}

TEST(BorderHistory, ASaveWithATileOffTheMapIsRefused) {
  Game game = contested_frontier();
  end_round(game);
  game.borders[0].changes.back().tile = count_of(game.empire->world.tiles);
  EXPECT_NE(error_of(read_save(write_save(game))).find("borders"), std::string::npos);
}

TEST(WholeGameBorders, TheFramesGiveEveryTurnsBordersAgain) {
  Game game = must(new_game(base_folders(), {.mode = Mode::empire, .size = 60, .humans = 0}));
  game.rules.empire.calendar.turn_limit = 60;
  std::vector<TileOwners> seen;
  while (!game.empire->winner) {
    const int turn = game.empire->turn;
    take_turn(game, Conduct::ai, one_by_one);
    if (game.empire->turn != turn) seen.push_back(owners_now(game));
  }
  game = must(read_save(write_save(game)));

  const WorldHistory history = must(ask_history(game));
  ASSERT_EQ(history.frames.size(), seen.size());
  EXPECT_NE(seen.front(), seen.back());
  TileOwners replayed(history.terrain.size());
  for (const BorderFrame& frame : history.frames) {
    for (const Holding& change : frame.changes) replayed[change.tile] = change.owner;
    ASSERT_EQ(replayed, seen[frame.turn - 1]) << "turn " << frame.turn;
  }
  EXPECT_EQ(history.standings.front().player, game.empire->winner->player);
}

}  // namespace
}  // namespace limes::game::testing
