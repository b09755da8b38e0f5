#include "empire/support/games.hpp"

namespace limes::empire::testing {
namespace {

// E-SAVE-1
TEST(Saves, AGameReloadedBetweenEveryTwoCommandsEndsTheSame) {
  const empire::Setup setup{.seed = 7, .size = 60, .humans = 1};
  Tabletop plain(setup);
  Tabletop reloaded(setup);
  autoplay(plain, 15);
  autoplay(reloaded, 15, [&] { reloaded.reload(); });
  ASSERT_EQ(hash_of(reloaded.state), hash_of(plain.state));

  // Wars come later, and there a sample keeps the test quick.
  int changes = 0;
  autoplay(plain, 170);
  autoplay(reloaded, 170, [&] {
    if (++changes % 61 != 0) return;
    const State before = reloaded.state;
    reloaded.reload();
    EXPECT_TRUE(reloaded.state.occupants == before.occupants);
    for (const PlayerId id : before.players.ids()) {
      EXPECT_TRUE(reloaded.player(id).watchers == before.players[id].watchers);
    }
  });
  EXPECT_EQ(hash_of(reloaded.state), hash_of(plain.state));
}

// E-SAVE-1
TEST(Saves, LoadingAfterOneSideHasPlayedRepeatsNothing) {
  Tabletop game = lone_capital();
  game.play(Work{game.add_unit(first_player, "worker", uv(1, 0)), Job::road});
  game.play(EndTurn{});
  game.reload();
  EXPECT_EQ(whose_turn(game.state), second_player);
  game.pass_rounds();
  EXPECT_EQ(game.state.world.progress.at(0).work, 2);
  EXPECT_EQ(game.player(first_player).gold, 12);
  EXPECT_EQ(game.city(capital).shields, 1);
}

TEST(Invariants, CatchNonsenseWithoutTrippingOverIt) {
  const std::vector<void (*)(State&)> damages{
      [](State& state) { state.world.shape.width = 0; },
      [](State& state) { state.world.tiles.pop_back(); },
      [](State& state) { state.players[first_player].memory.clear(); },
      [](State& state) { state.players[first_player].stances.clear(); },
      [](State& state) { state.players[first_player].gold = -1; },
      [](State& state) {
        state.cities[capital].at = {-7, 9000};
      },
      [](State& state) { state.cities[capital].owner = PlayerId{9}; },
      [](State& state) { state.cities[capital].improvements.clear(); },
      [](State& state) { state.cities[capital].citizens[0].tile = uv(3, 0); },
      [](State& state) { state.cities[capital].citizens.clear(); },
      [](State& state) { state.units[UnitId{0}].hit_points = 0; },
      [](State& state) { state.units[UnitId{0}].at = uv(0, 0); },
      [](State& state) {
        state.units[UnitId{0}].route = {{1, 0}};
      },
      [](State& state) { state.units[UnitId{0}].activity = Activity::working; },
      [](State& state) {
        state.capture = Capture{CityId{50}, first_player};
      },
      [](State& state) {
        state.assault = Assault{first_player, capital, uv(1, 0), {}, {}};
      }};
  for (std::size_t index = 0; index < damages.size(); ++index) {
    Tabletop game = lone_capital();
    game.add_unit(second_player, "warrior", uv(5, 0));
    game.expect_sound();
    damages[index](game.state);
    EXPECT_FALSE(game.faults().empty()) << index;
  }
}

}  // namespace
}  // namespace limes::empire::testing
