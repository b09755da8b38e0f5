#include "game/save.hpp"

#include "game/session/session.hpp"
#include "game/start/new_game.hpp"
#include "game/support/games.hpp"

namespace limes::game::testing {
namespace {

void end_turn(Game& game) {
  must(Session(game, one_by_one).handle(EmpireOrder{empire::EndTurn{}}));
}

std::string with(std::string text, std::string_view old_part, std::string_view new_part) {
  return text.replace(text.find(old_part), old_part.size(), new_part);
}

// E-SAVE-1, E-TURN-2
TEST(Save, AfterOneSideHasPlayedRepeatsNothing) {
  const game::Setup two_humans{.seed = 5, .size = 60, .players = 4, .humans = 2};
  Game straight = must(new_game(base_folders(), two_humans));
  Game reloaded = straight;

  for (int turn = 0; turn < 2 * 12; ++turn) {
    end_turn(straight);
    end_turn(reloaded);
    reloaded = must(read_save(write_save(reloaded)));
    EXPECT_EQ(empire::whose_turn(*reloaded.empire), turn % 2 == 0 ? second_player : first_player);
  }
  EXPECT_EQ(reloaded.empire->turn, 12);
  EXPECT_FALSE(reloaded.campaign->towns.empty());
  EXPECT_EQ(hash_of_game(reloaded), hash_of_game(straight));
}

// E-SAVE-1
TEST(Save, LoadedAndPlayedSeveralTimesGivesTheSameResult) {
  const std::string save = write_save(contested_frontier());
  const auto hash_after_a_turn = [&] {
    Game game = must(read_save(save));
    end_turn(game);
    return hash_of_game(game);
  };
  EXPECT_EQ(hash_after_a_turn(), hash_after_a_turn());
}

// E-SAVE-2
TEST(Save, UnderNewBorderRulesKeepsItsMapUntilBordersAreNextDrawn) {
  const Game saved = contested_frontier();
  const Point second_ring = uv(-2, 0);
  Game loaded = must(read_save(with(write_save(saved), R"("factor":10)", R"("factor":50)")));
  EXPECT_EQ(to_json(loaded.empire), to_json(saved.empire));
  EXPECT_EQ(loaded.empire->world[second_ring].owner, first_player);

  end_round(loaded);
  EXPECT_EQ(loaded.empire->world[second_ring].owner, std::nullopt);
}

TEST(Save, OfANewerFormatIsRefusedByName) {
  EXPECT_EQ(error_of(read_save(R"({"format":2,"game":"anything"})")),
            "it is in save format 2, and this Limes reads up to format 1");
  EXPECT_EQ(error_of(read_save("[]")), "it is not a Limes save");
}

TEST(Save, EditedIntoNonsenseIsRefusedWithThePath) {
  const std::string save = write_save(army_at_the_walls());
  const auto error_with = [&](std::string_view old_part, std::string_view new_part) {
    return error_of(read_save(with(save, old_part, new_part)));
  };

  EXPECT_EQ(error_with(R"("mode":"campaign")", R"("mode":"city")"),
            "it is damaged (mode does not fit the game's parts)");
  EXPECT_EQ(error_with(R"("towns":[{"city":0,"owner":0)", R"("towns":[{"city":0,"owner":7)"),
            "it is damaged (campaign.towns[0].owner names row 7 of a table of 2)");
  EXPECT_EQ(error_with(R"("famine_months":6)", R"("famine_months":0)"),
            "it is damaged (rules.campaign.report.famine_months must be from 1 to 1000, not 0)");
}

}  // namespace
}  // namespace limes::game::testing
