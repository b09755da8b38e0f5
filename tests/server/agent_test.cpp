#include "server/agent.hpp"

#include "base/schema/json.hpp"
#include "game/save.hpp"
#include "game/start/new_game.hpp"
#include "game/turns.hpp"
#include "server/limits.hpp"
#include "server/rule_files.hpp"
#include "support/expect.hpp"

namespace limes::server {
namespace {

game::Game small_world(game::Mode mode, int humans = 1) {
  return testing::must(game::new_game(testing::must(read_rule_folders()),
                                      {.mode = mode, .size = 60, .players = 3, .humans = humans}));
}

std::string playing(std::string_view request) {
  return R"({"id":1,"body":{"type":"play","request":)" + std::string(request) + "}}";
}

std::string empire_order(std::string_view command) {
  return playing(R"({"type":"empire_order","command":)" + std::string(command) + "}");
}

std::string refusal_to(Agent& agent, std::string_view line) {
  const Reply reply = testing::must(from_json<Reply>(agent.reply_to(line)));
  return reply.refusal ? reply.refusal->id : "not refused";
}

TEST(Agent, RefusesEveryRequestButPlayAndTheLegalList) {
  game::Game game = small_world(game::Mode::empire);
  Agent agent(game, one_by_one);
  Request request;
  const schema::MutableRef body = schema::mutable_ref_to(request.body);
  for (std::size_t index = 0; index < body.type->members.size(); ++index) {
    const std::string& kind = body.type->members[index].name;
    if (kind == "play" || kind == "list_legal") continue;
    body.type->set_extent(body.address, index);
    EXPECT_EQ(refusal_to(agent, to_json(request)), "server-not-for-agents") << kind;
  }
}

TEST(Agent, AMalformedOrIllegalLineIsRefusedAndChangesNothing) {
  game::Game game = small_world(game::Mode::campaign);
  Agent agent(game, one_by_one);
  const std::string before = game::hash_of_game(game);
  const std::string rival = std::to_string(std::prev(game.empire->units.end())->id.value);
  const std::vector<std::pair<std::string, std::string>> lines{
      {"end turn", "server-bad-request"},
      {"\xFF\xFE{", "server-bad-request"},
      {"[]", "server-bad-request"},
      {std::string(100, '['), "server-bad-request"},
      {std::string(most_message_bytes + 1, '1'), "server-message-too-large"},
      {empire_order(R"({"type":"end_turn","player":1})"), "server-bad-request"},
      {empire_order(R"({"type":"study","tech":1e99})"), "server-bad-request"},
      {empire_order(R"({"type":"study","tech":9999})"), "empire-no-such-item"},
      {empire_order(R"({"type":"disband","unit":)" + rival + "}"), "empire-no-such-unit"},
      {empire_order(R"({"type":"move","units":[0],"to":{"x":-9,"y":2000000000}})"),
       "empire-off-the-map"},
      {playing(R"({"type":"look_at_streets","city":0})"), "game-not-your-city"},
      {playing(R"({"type":"undo"})"), "game-nothing-to-undo"},
  };
  for (const auto& [line, refusal] : lines) {
    EXPECT_EQ(refusal_to(agent, line), refusal) << line.substr(0, 200);
  }
  EXPECT_EQ(game::hash_of_game(game), before);
}

TEST(Agent, KeepsItsSeatInAGameMadeForSeveralHumans) {
  for (const int humans : {0, 3}) {
    game::Game game = small_world(game::Mode::empire, humans);
    testing::must(keep_one_seat(game, 1, one_by_one));
    Agent agent(game, one_by_one);
    for (int turn = 0; turn < 3; ++turn) {
      EXPECT_EQ(game::seat_of(*game.empire), empire::PlayerId{1});
      EXPECT_EQ(refusal_to(agent, empire_order(R"({"type":"end_turn"})")), "not refused");
    }
    EXPECT_EQ(game.empire->turn, 3);
    EXPECT_FALSE(game.empire->players[empire::PlayerId{0}].cities.empty());
    EXPECT_EQ(testing::error_of(game::check_game(game)), "no error");
    EXPECT_EQ(testing::error_of(keep_one_seat(game, 3, one_by_one)),
              "the seat must be from 0 to 2, not 3");
  }
}

/// All that a bot can learn without acting, but for the hash.
std::vector<std::string> all_that_is_told(game::Game game) {
  Agent agent(game, one_by_one);
  std::vector<std::string> told{agent.greeting({}),
                                agent.reply_to(to_json(Request{1, ListLegal{}}))};
  const auto ask = [&](game::Request request) {
    told.push_back(agent.reply_to(to_json(Request{1, Play{std::move(request)}})));
  };
  const auto query = [&](empire::Query asked) { ask(game::EmpireQuery{std::move(asked)}); };
  query(empire::BorderQuery{});
  query(empire::TechQuery{});
  query(empire::HistoryQuery{});
  query(empire::VictoryQuery{});
  for (int id = 0; id < 12; ++id) {
    query(empire::CityQuery{{id}});
    query(empire::OrdersQuery{{id}});
    query(empire::TradeQuery{{.with = {id}}});
    ask(game::LookAtStreets{{id}});
    ask(game::LookAtSiege{{id}});
  }
  const std::vector<Point> tiles = game.empire->world.shape.all_tiles();
  for (std::size_t index = 0; index < tiles.size(); index += 23) {
    query(empire::TileQuery{tiles[index]});
    query(empire::PlanQuery{{empire::UnitId{0}}, tiles[index]});
  }
  for (const empire::City& city : game.empire->cities) ask(game::LookAtRival{city.at});
  return told;
}

TEST(Agent, IsToldTheSameWhateverLiesHidden) {
  game::Game game = small_world(game::Mode::campaign);
  for (int turn = 0; turn < 2; ++turn) {
    game::take_turn(game, game::Conduct::idle, one_by_one);
    game::play_until_a_seat_acts(game, one_by_one);
  }
  const empire::PlayerId seat{0};
  const empire::Rules& rules = game.rules.empire;
  const empire::View view(rules, *game.empire, seat);
  ASSERT_TRUE(view.contacts().empty());
  ASSERT_FALSE(game.campaign->towns.empty());

  game::Game other = game;
  empire::State& hidden = *other.empire;
  for (const Point at : hidden.world.shape.all_tiles()) {
    if (view.explored(at)) continue;
    empire::Tile& tile = hidden.world[at];
    tile.terrain = rules.terrains[tile.terrain].is_land() ? rules.world.ocean : rules.world.hills;
    tile.road = true;
  }
  for (empire::Player& rival : hidden.players) {
    if (rival.human) continue;
    rival.gold += 500;
    rival.techs.add(empire::TechId{5});
  }
  for (empire::City& city : hidden.cities) city.name = "Elsewhere";
  ASSERT_NE(game::hash_of_game(other), game::hash_of_game(game));

  const std::vector<std::string> told = all_that_is_told(game);
  const std::vector<std::string> told_of_other = all_that_is_told(other);
  for (std::size_t reply = 0; reply < told.size(); ++reply) {
    EXPECT_TRUE(told[reply] == told_of_other[reply]) << reply << ": " << told[reply].substr(0, 300);
  }
}

}  // namespace
}  // namespace limes::server
