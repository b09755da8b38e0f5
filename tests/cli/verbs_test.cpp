#include "cli/program.hpp"

namespace limes::cli {
namespace {

void expect_keys(const boost::json::value& object, std::initializer_list<const char*> keys) {
  for (const char* key : keys) EXPECT_TRUE(object.as_object().contains(key)) << key;
}

TEST_F(Program, SummarisesACampaign) {
  const auto made = json("new campaign -o a.limes --size 60 --players 3 --seed 4 --json");
  EXPECT_EQ(json("show a.limes --json"), made);
  EXPECT_EQ(made.at("mode"), "campaign");
  EXPECT_TRUE(made.at("winner").is_null());
  EXPECT_EQ(made.at("players").as_array().size(), 3U);
  expect_keys(made.at("players").at(0), {"name", "alive", "cities", "units", "techs", "culture",
                                         "tiles", "street_population"});
  expect_keys(made.at("totals"), {"cities_captured", "culture_flips", "sieges"});

  const auto played = json("run a.limes --turns 5 --auto -o b.limes --json");
  EXPECT_EQ(played.at("turn"), 5);
  EXPECT_EQ(played.at("players").at(0).at("cities"), 1);
  EXPECT_EQ(json("show b.limes --json"), played);
  EXPECT_EQ(json("show a.limes --json"), made);
}

TEST_F(Program, LeavesAHumanSeatIdleWithoutAuto) {
  json("new empire -o a.limes --size 60 --json");
  const auto played = json("run a.limes --turns 5 --json");
  EXPECT_EQ(played.at("players").at(0).at("cities"), 0);
  EXPECT_EQ(played.at("players").at(1).at("cities"), 1);
}

TEST_F(Program, SummarisesACity) {
  const auto made = json("new city -o a.limes --json");
  expect_keys(made, {"hash", "year", "month", "population", "treasury", "outcome"});
  expect_keys(made.at("ratings"), {"culture", "prosperity", "peace", "favour"});
  EXPECT_EQ(made.at("house_levels").as_array().size(), 20U);

  const auto played = json("run a.limes --months 14 --json");
  EXPECT_EQ(played.at("year").as_int64(), made.at("year").as_int64() + 1);
  EXPECT_EQ(played.at("month"), 2);
  EXPECT_EQ(json("run a.limes --months 14 --reload --json"), played);
  EXPECT_EQ(error("run a.limes"), "limes: this city has no time limit; give --months\n");
}

TEST_F(Program, FightsASiegeToItsEnd) {
  const auto made = json("new siege -o a.limes --json");
  EXPECT_TRUE(made.at("outcome").is_null());

  const auto fought = json("run a.limes --json");
  EXPECT_TRUE(fought.at("outcome") == "taken" || fought.at("outcome") == "held");
  EXPECT_LT(fought.at("attackers").as_int64(), made.at("attackers").as_int64());
  EXPECT_EQ(json("run a.limes --reload --json"), fought);
}

TEST_F(Program, PrintsPlainWordsWithoutJson) {
  const Output made = limes("new empire -o a.limes --size 60");
  EXPECT_TRUE(made.out.starts_with("empire, turn 0, 4000 BC\n")) << made.out;
  EXPECT_EQ(made.err, "");
}

TEST_F(Program, TheSeedDecidesTheGame) {
  const auto played = [&](const std::string& seed) {
    json("new empire -o a.limes --size 60 --json --seed " + seed);
    return json("run a.limes --auto --turns 30 --json");
  };
  EXPECT_EQ(played("7"), played("7"));
  EXPECT_NE(played("7").at("players"), played("8").at("players"));
}

TEST_F(Program, WrongUsageIsStatusTwo) {
  for (const char* arguments :
       {"", "conquer", "new campaign", "new chess -o a", "new empire -o a --size 70",
        "run a --turns -1", "run a --turns 1 --months 1", "trace borders a --model far"}) {
    const Output output = limes(arguments);
    EXPECT_EQ(output.status, 2) << arguments;
    EXPECT_NE(output.err, "") << arguments;
  }
  EXPECT_EQ(limes("--help").status, 0);
}

TEST_F(Program, ADamagedSaveIsRefusedAndNothingIsWritten) {
  json("new empire -o good.limes --size 60 --json");
  const std::string good = contents("good.limes");
  std::string flipped = good;
  flipped[flipped.size() / 2] ^= 1;

  for (const std::string& bytes : {flipped, good.substr(0, good.size() - 1), std::string()}) {
    scratch.write("bad.limes", bytes);
    const std::string message = error("run bad.limes --turns 1 -o good.limes");
    EXPECT_TRUE(message.starts_with("limes: cannot open bad.limes: it is damaged")) << message;
    EXPECT_EQ(contents("bad.limes"), bytes);
    EXPECT_EQ(contents("good.limes"), good);
  }
  EXPECT_EQ(error("show none.limes"), "limes: cannot read none.limes: No such file or directory\n");
}

TEST_F(Program, ARunThatCouldNotBeSavedIsRefusedBeforeItPlays) {
  json("new city -o a.limes --json");
  EXPECT_EQ(error("run a.limes -o missing/b.limes"),
            "limes: cannot write missing/b.limes: No such file or directory\n");
}

TEST_F(Program, AModChangesTheRulesAndTheSaveOpensWithoutIt) {
  scratch.write("my mod/empire/short.toml", "\xEF\xBB\xBF[calendar]\r\nturn_limit = 3\r\n");
  json("new empire -o a.limes --size 60 --mod 'my mod' --json");
  std::filesystem::remove_all(scratch.path("my mod"));

  const auto ended = json("run a.limes --auto --json");
  EXPECT_EQ(ended.at("turn"), 3);
  EXPECT_EQ(ended.at("winner").at("victory"), "time");
}

TEST_F(Program, ABadRulesFileIsNamedAndNothingIsWritten) {
  scratch.write("mod/empire/units.toml", "[units.warrior]\natack = 2\n");
  EXPECT_EQ(error("new empire -o a.limes --mod mod"),
            "limes: mod/empire/units.toml:2: units.warrior.atack is not a known field; "
            "did you mean \"attack\"?\n");
  EXPECT_FALSE(std::filesystem::exists(scratch.path("a.limes")));
}

// E-SAVE-3
TEST_F(Program, AFieldWithNoMeaningIsFlaggedKeptAndChangesNoPlay) {
  const auto report = json("check --json");
  EXPECT_EQ(report.at("rules_version"), 1);
  EXPECT_EQ(report.at("save_format"), 1);
  std::vector<std::string> uninterpreted;
  for (const auto& field : report.at("fields").as_array()) {
    if (field.at("interpreted") == false) uninterpreted.emplace_back(field.at("path").as_string());
  }
  EXPECT_EQ(uninterpreted, std::vector<std::string>{"empire.borders.multiplier"});

  scratch.write("mod/empire.toml", "borders.multiplier = 7");
  json("new empire -o a.limes --size 60 --json");
  json("new empire -o b.limes --size 60 --mod mod --json");
  const auto plain = json("run a.limes --auto --turns 30 --json");
  const auto modded = json("run b.limes --auto --turns 30 --json");
  EXPECT_EQ(modded.at("players"), plain.at("players"));
  EXPECT_NE(modded.at("hash"), plain.at("hash"));
}

TEST_F(Program, CheckFindsTheFaultsOfEveryOverlayAndTellsEachOnce) {
  scratch.write("mod/siege.toml", "field.blow = true");
  scratch.write("mod/overlays/caesar3/city.toml", "time.tick_per_day = 1");
  EXPECT_EQ(error("check mod"),
            "limes: mod/siege.toml:1: field.blow must be a whole number\n"
            "mod/overlays/caesar3/city.toml:1: time.tick_per_day is not a known field; "
            "did you mean \"ticks_per_day\"?\n");
}

TEST_F(Program, TheAgentAnswersEachLine) {
  const auto made = json("new siege -o a.limes --json");
  scratch.write("lines",
                "nonsense\r\n\r\n"
                R"({"id":7,"body":{"type":"play","request":{"type":"hash_query"}}})");
  const Output output = limes("agent a.limes <lines");
  const std::vector<std::string_view> replies = lines_of(output.out);

  ASSERT_EQ(replies.size(), 3U);
  EXPECT_EQ(boost::json::parse(replies[0]).at("opened").at("mode"), "siege");
  EXPECT_EQ(boost::json::parse(replies[1]).at("refusal").at("id"), "server-bad-request");
  EXPECT_EQ(boost::json::parse(replies[2]).at("answer").at("hash"), made.at("hash"));
}

}  // namespace
}  // namespace limes::cli
