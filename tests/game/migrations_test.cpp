#include "game/migrations.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "game/save.hpp"
#include "game/support/games.hpp"

// A made-up past, in which format 1 called the turn `round` and format 2 had no `famine_months`.
namespace limes::game::testing {
namespace {

namespace json = boost::json;

void rename_field(json::value& record, std::string_view from, std::string_view to) {
  json::value moved = record.at(from);
  record.as_object().erase(from);
  record.as_object()[to] = std::move(moved);
}

json::object& report_rules(json::value& game) {
  return game.at_pointer("/rules/campaign/report").as_object();
}

const Migrations made_up_chain{
    [](json::value& game) { rename_field(game.at("empire"), "round", "turn"); },
    [](json::value& game) { report_rules(game)["famine_months"] = 6; }};

std::string save_in_format(const Game& game, int format) {
  json::value save = json::parse(write_save(game));
  save.at("format") = format;
  if (format <= 2) report_rules(save.at("game")).erase("famine_months");
  if (format <= 1) rename_field(save.at_pointer("/game/empire"), "turn", "round");
  return json::serialize(save);
}

// E-SAVE-2
TEST(Migrations, BringEachOlderFormatToTheSameGame) {
  const Game game = contested_frontier();
  for (const int format : {1, 2, 3}) {
    const Game opened = must(read_save_through(made_up_chain, save_in_format(game, format)));
    EXPECT_EQ(hash_of_game(opened), hash_of_game(game)) << format;
  }
}

TEST(Migrations, RefuseASaveThatIsNotOfItsFormat) {
  EXPECT_EQ(error_of(read_save_through(made_up_chain, R"({"format":1,"game":{"empire":7}})")),
            "it is damaged (it lacks a field of save format 1)");
  EXPECT_EQ(error_of(read_save_through(made_up_chain, R"({"format":4,"game":{}})")),
            "it is in save format 4, and this Limes reads up to format 3");
}

}  // namespace
}  // namespace limes::game::testing
