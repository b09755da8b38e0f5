#include "game/start/missions.hpp"

#include "base/schema/json.hpp"
#include "game/headless/run.hpp"
#include "game/missions/walkthrough.hpp"
#include "game/save.hpp"
#include "game/session/session.hpp"
#include "game/start/new_game.hpp"
#include "game/support/games.hpp"
#include "support/files.hpp"

namespace limes::game::testing {
namespace {

constexpr std::array<const char*, 9> mission_keys{
    "first_furrows", "sweet_water",  "potters_ford", "salt_harbour", "northern_watch",
    "second_rome",   "marble_oasis", "amber_isles",  "last_frontier"};

Game mission(const std::string& key, std::optional<int> difficulty = std::nullopt) {
  return must(
      new_game(base_folders(), {.mode = Mode::city, .difficulty = difficulty, .scenario = key}));
}

MissionCard card_in(Game& game) {
  return std::get<StreetsScreen>(Session(game, one_by_one).screen()).mission.value();
}

Result<> walk_through(Game& game) {
  const std::string path = "tests/game/missions/" + game.mission->key + ".toml";
  return follow(game, must(read_walkthrough(game.rules, {path, read_file(path)})));
}

std::string error_in(const Setup& setup, const RuleFolders& folders = base_folders()) {
  const Result<Game> game = new_game(folders, setup);
  return game ? "none" : game.error().text;
}

RuleFolders with_mission(const std::string& text) {
  RuleFolders folders = base_folders();
  folders.push_back({{"scenarios/city/mine.toml", {"mine.toml", text}}});
  return folders;
}

class WholeGameMission : public ::testing::TestWithParam<const char*> {};

// C-RATE-4
TEST_P(WholeGameMission, IsWonByItsWalkthrough) {
  Game game = mission(GetParam());
  const Result<> followed = walk_through(game);
  const city::Snapshot end = city::snapshot_of(game.rules.city, *game.city);
  SCOPED_TRACE(to_json(end.date) + to_json(end.people) + to_json(end.ratings));
  ASSERT_TRUE(followed) << followed.error().text;
  EXPECT_EQ(end.outcome, city::Outcome::won);
  EXPECT_EQ(game.city->finance.times_rescued, 0);
  must(check_game(game));
}

INSTANTIATE_TEST_SUITE_P(, WholeGameMission, ::testing::ValuesIn(mission_keys),
                         [](const auto& key) { return std::string(key.param); });

// G-GOV-1
TEST(WholeGameMissions, TheFirstFourAreWonByTheGovernor) {
  for (const char* key : {"first_furrows", "sweet_water", "potters_ford", "salt_harbour"}) {
    Game game = mission(key);
    for (int year = 0; year < 15 && !game.city->outcome; ++year) {
      must(run(game, {.months = 12, .automatic = true}, one_by_one, [](int, int) {}));
    }
    EXPECT_EQ(game.city->outcome, city::Outcome::won) << key;
  }
}

TEST(Missions, AreListedInOrderAndEachLeadsToTheNext) {
  const MissionList list =
      must(list_missions(base_folders(), must(read_rules(base_folders(), "city")).city));
  ASSERT_EQ(list.missions.size(), mission_keys.size());
  for (std::size_t place = 0; place < mission_keys.size(); ++place) {
    EXPECT_EQ(list.missions[place].key, mission_keys[place]);
    EXPECT_EQ(list.missions[place].veteran, place >= 6);
  }
  EXPECT_EQ(mission("first_furrows").mission->next, "sweet_water");
  EXPECT_EQ(mission("last_frontier").mission->next, std::nullopt);
}

TEST(Missions, TheFirstIsNotWonByTentsAlone) {
  Game game = mission("first_furrows");
  const city::Rules& rules = game.rules.city;
  give(game, CityOrder{{}, city::Build{rules.type_of(city::Form::plot), {2, 19}, {24, 23}}});
  give(game, CityOrder{{}, city::PassTime{rules.time.ticks_per_month() * 4}});
  EXPECT_GE(city::population(*game.city), game.city->goals.population);
  EXPECT_EQ(game.city->outcome, std::nullopt);
}

TEST(Missions, LessonsAreDoneAsTheTownShowsThem) {
  Game game = mission("first_furrows");
  const auto done = [&] {
    return std::ranges::count_if(card_in(game).lessons, &city::LessonView::done);
  };
  EXPECT_EQ(done(), 0);
  EXPECT_EQ(card_in(game).lessons.front().build, game.rules.city.type_of(city::Form::plot));
  must(walk_through(game));
  EXPECT_EQ(done(), count_of(game.mission->lessons) - 1) << "the last is only there to be read";
}

// C-TIME-4
TEST(Missions, StartAgainFromASaveAtTheSameDifficulty) {
  Game game = mission("first_furrows", 4);
  EXPECT_EQ(game.city->finance.treasury(), game.scenario->funds);
  const std::string beginning = hash_of_game(game);
  give(game, CityOrder{{}, city::SetTaxRate{12}});
  give(game, CityOrder{{}, city::PassTime{500}});
  EXPECT_EQ(hash_of_game(must(restarted(must(read_save(write_save(game)))))), beginning);
}

TEST(Missions, TheSandboxTakesItsChoices) {
  game::Setup setup{.mode = Mode::city,
                    .seed = 5,
                    .size = 60,
                    .difficulty = 4,
                    .climate = city::Climate::desert,
                    .funds = 777,
                    .invasions = "few"};
  const city::State town = *must(new_game(base_folders(), setup)).city;
  EXPECT_EQ(town.bounds(), (Rect{0, 0, 60, 60}));
  EXPECT_EQ(town.climate, city::Climate::desert);
  EXPECT_EQ(town.finance.treasury(), 777);
  EXPECT_FALSE(town.region.invasions.empty());
  EXPECT_FALSE(town.region.partners.empty());
  EXPECT_FALSE(town.region.fishing_grounds.empty());

  setup.seed = 6;
  setup.invasions = "none";
  const city::State other = *must(new_game(base_folders(), setup)).city;
  EXPECT_NE(to_json(other.land), to_json(town.land));
  EXPECT_TRUE(other.region.invasions.empty());
}

TEST(Missions, AChoiceThatCannotBeMetIsNamed) {
  EXPECT_EQ(error_in({.mode = Mode::city, .scenario = "sweetwater"}),
            R"(there is no city scenario "sweetwater"; did you mean "sweet_water"?)");
  EXPECT_EQ(error_in({.mode = Mode::city, .scenario = "sweet_water", .funds = 1}),
            "a mission has its own size, climate, funds and invasions");
  EXPECT_EQ(error_in({.mode = Mode::city, .invasions = "fw"}),
            R"(the invasions cannot be "fw"; did you mean "few"?)");
  EXPECT_TRUE(error_in({.mode = Mode::city, .difficulty = 6}).starts_with("a city's difficulty"));
  EXPECT_EQ(error_in({.mode = Mode::siege, .funds = 1}), "siege mode has no funds to choose");
}

TEST(Missions, AModAddsItsOwnAndIsToldOfItsFaults) {
  const game::Setup setup{.mode = Mode::city, .scenario = "mine"};
  const std::string map = "[map]\r\nwidth = 20\r\nheight = 16\r\n";
  const std::string sound = map + "highway = [[0, 3], [19, 3]]\r\n";
  EXPECT_EQ(error_in(setup, with_mission("\xEF\xBB\xBF" + sound)), "none");
  EXPECT_EQ(error_in(setup, with_mission(map + "highway = [[0, 3], [19, 4]]")),
            "mine.toml:4: map.highway[1] must share its x or its y with the point before");
  EXPECT_EQ(error_in(setup, with_mission("allowed = ['road']\n"
                                         "lessons = [{ key = 'a', build = ['well'] }]\n" +
                                         sound)),
            "mine.toml:2: lessons[0].build[0] cannot be built in this mission");
  EXPECT_EQ(error_in(setup, with_mission(sound + "[town.region]\n"
                                                 "fishing_grounds = [{ at = { x = 1, y = 1 } }]")),
            "mine.toml:6: town.region.fishing_grounds[0].at is not on water");
}

}  // namespace
}  // namespace limes::game::testing
