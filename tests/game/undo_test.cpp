#include "city/commands/siting.hpp"
#include "game/save.hpp"
#include "game/session/session.hpp"
#include "game/support/games.hpp"

namespace limes::game::testing {
namespace {

class Undoing : public ::testing::Test {
 protected:
  void order(const empire::Command& command) { must(session.handle(EmpireOrder{command})); }
  std::string undo() { return refusal_of(session.handle(Undo{})); }
  std::vector<empire::UnitId> army() const { return game.empire->occupants[uv(4, 0)].units; }

  Game game = army_at_the_walls(1);
  Session session{game, one_by_one};
};

TEST_F(Undoing, RestoresEachEarlierStateExactly) {
  const std::string first = hash_of_game(game);
  order(empire::SetRates{{.science = 20}});
  const std::string second = hash_of_game(game);
  order(empire::Disband{army()[0]});
  EXPECT_TRUE(std::get<WorldScreen>(session.screen()).can_undo);

  undo();
  EXPECT_EQ(hash_of_game(game), second);
  undo();
  EXPECT_EQ(hash_of_game(game), first);
  EXPECT_EQ(undo(), "game-nothing-to-undo");
}

TEST_F(Undoing, StopsAtADiscovery) {
  order(empire::SetRates{{.science = 20}});
  order(empire::Move{army(), uv(3, -1)});
  EXPECT_EQ(undo(), "game-nothing-to-undo");
}

TEST_F(Undoing, StopsAtASiege) {
  order(empire::Attack{army(), uv(5, 0)});
  EXPECT_EQ(undo(), "game-nothing-to-undo");
}

TEST_F(Undoing, StopsWhenTimePassesAtEitherScale) {
  order(empire::SetRates{{.science = 20}});
  must(session.handle(CityOrder{empire::CityId{0}, city::PassTime{1}}));
  EXPECT_EQ(undo(), "game-nothing-to-undo");

  order(empire::EndTurn{});
  EXPECT_EQ(undo(), "game-nothing-to-undo");
}

TEST_F(Undoing, TakesBackBuildingAndItsCost) {
  const empire::CityId town{0};
  const Point door = city::doorstep_of(*game.streets_of(town).keep);
  must(session.handle(LookAtStreets{town}));
  const std::string before = hash_of_game(game);
  must(session.handle(CityOrder{town, city::ClearLand{door, door + Point{0, 3}}}));
  EXPECT_NE(hash_of_game(game), before);
  EXPECT_TRUE(std::get<StreetsScreen>(session.screen()).can_undo);

  undo();
  EXPECT_EQ(hash_of_game(game), before);
}

TEST_F(Undoing, NeverReachesIntoAnotherScale) {
  order(empire::SetRates{{.science = 20}});
  must(session.handle(CityOrder{empire::CityId{0}, city::SetTaxRate{3}}));
  EXPECT_FALSE(std::get<WorldScreen>(session.screen()).can_undo);
  EXPECT_EQ(undo(), "not refused");
  EXPECT_EQ(undo(), "game-nothing-to-undo");
}

}  // namespace
}  // namespace limes::game::testing
