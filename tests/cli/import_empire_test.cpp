#include "civ3/made_files.hpp"
#include "cli/program.hpp"

namespace limes::cli {
namespace {

namespace conquests = import::civ3::made;

// E-SAVE-3
TEST_F(Program, ImportsAScenarioWithItsReport) {
  scratch.write("Two Realms.BIQ", conquests::imploded(conquests::two_realms().bytes()));
  const Output output = limes("import 'Two Realms.BIQ' -o a.limes --seat 'land 1' --json");
  const boost::json::object summary = boost::json::parse(output.out).as_object();
  EXPECT_EQ(summary.at("mode"), "empire");
  EXPECT_EQ(summary.at("players").at(1).at("name"), "Land 2");
  EXPECT_EQ(summary.at("offer").at("seat"), "land_1");
  EXPECT_NE(output.out.find(R"({"key":"unit_blitz","values":[{"row":"guard")"), std::string::npos);
  EXPECT_NE(output.out.find("import-left-out-aircraft"), std::string::npos);
  EXPECT_NE(output.err.find("kept, not interpreted: unit blitz: guard\n"), std::string::npos);
  EXPECT_NE(output.err.find("left out aircraft: Glider\n"), std::string::npos) << output.err;
  EXPECT_EQ(json("show a.limes --json").at("hash"), summary.at("hash"));
  EXPECT_EQ(json("run a.limes --auto --turns 3 --reload --json").at("turn"), 3);
}

TEST_F(Program, WritesAScenariosRulesAsAModThatCanBeEdited) {
  scratch.write("a.biq", conquests::two_realms().bytes());
  EXPECT_EQ(json("import a.biq --as-mod -o rules --json").at("mod"), "rules");
  EXPECT_EQ(limes("check rules").err, "");
  EXPECT_EQ(json("new campaign --mod rules --players 2 --size 60 -o c.limes --json")
                .at("players")
                .at(0)
                .at("name"),
            "Land 1");

  const std::string peoples = "rules/empire/civilizations.toml";
  std::string text = contents(peoples);
  scratch.write(peoples, text.replace(text.find("\"Land 2\""), 8, "\"Avalon\""));
  EXPECT_EQ(json("import a.biq --mod rules -o a.limes --json").at("players").at(1).at("name"),
            "Avalon");
}

TEST_F(Program, GivesASaveTheStandardRulesOrOurs) {
  scratch.write("a.sav", conquests::save(false));
  scratch.write("standard.biq", conquests::Scenario().with_rules().bytes());
  EXPECT_EQ(json("import a.sav -o a.limes --json").at("offer").at("seat"), "egypt");
  EXPECT_EQ(json("import a.sav -o a.limes --rules standard.biq --json").at("offer").at("seat"),
            "land_2");
  EXPECT_NE(error("import a.limes -o b.limes --rules standard.biq").find("only a file of Civ"),
            std::string::npos);
}

TEST_F(Program, RefusesAnOldScenarioByName) {
  scratch.write("old.bic", conquests::Scenario().bytes("BIC "));
  EXPECT_TRUE(
      error("import old.bic -o a.limes").starts_with("limes: cannot open old.bic: it is a .bic"));
  EXPECT_FALSE(std::filesystem::exists(scratch.path("a.limes")));
}

}  // namespace
}  // namespace limes::cli
