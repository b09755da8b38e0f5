#include "caesar3/made_files.hpp"
#include "cli/program.hpp"

namespace limes::cli {
namespace {

namespace made = import::caesar3::made;

TEST_F(Program, ImportsASaveAndSaysWhatItLeftOut) {
  made::SaveFile save;
  save.building(88, {1, 1}, 1);
  save.city().number(18'080, 777);
  scratch.write("OSTIA.SAV", save.bytes());

  const Output output = limes("import OSTIA.SAV -o a.limes --json");
  boost::json::object summary = boost::json::parse(output.out).as_object();
  EXPECT_EQ(summary.at("treasury"), 777);
  EXPECT_EQ(summary.at("left_out").at(0).at("id"), "import-left-out-natives");
  EXPECT_NE(output.err.find("left out natives: 1"), std::string::npos) << output.err;
  summary.erase("left_out");
  EXPECT_EQ(json("show a.limes --json"), summary);
}

TEST_F(Program, DrawsOnTheFilesBesideAScenario) {
  made::MapFile map;
  map.terms().word(4, 3);
  scratch.write("game/a.map", map.bytes);
  EXPECT_EQ(limes("show game/a.map").err, "left out trade cities\n");

  scratch.write("game/C32.emp", made::layouts_file());
  scratch.write("game/c3.eng", made::strings_file({{21, {"Roma", "Capua", "Tarsus"}}}));
  EXPECT_EQ(limes("show game/a.map").err, "left out later trade cities: 1\n");
}

TEST_F(Program, MakesAModOfABalanceTable) {
  scratch.write("c3_model.txt", made::model_file({{31, "55,3,1,-1,2,9,0,0"}}));
  scratch.write("a.map", made::MapFile().bytes);
  EXPECT_EQ(json("import c3_model.txt --json").at("mod"), "c3_model");
  EXPECT_EQ(limes("check c3_model").status, 0);
  EXPECT_NE(json("import a.map -o a.limes --mod c3_model --json").at("hash"),
            json("show a.map --json").at("hash"));

  EXPECT_EQ(error("import c3_model.txt"), "limes: c3_model is there already; name one with -o\n");
  EXPECT_NE(error("run c3_model.txt").find("it is a balance table"), std::string::npos);
  scratch.write("c3_model.txt", made::model_file({{31, "-5,3,1,-1,2,9,0,0"}}));
  EXPECT_NE(error("import c3_model.txt -o b").find("buildings.theatre.cost"), std::string::npos);
}

TEST_F(Program, TurnsATextArchiveIntoJson) {
  scratch.write("c3.eng", made::strings_file({{21, {"Roma", "Capua"}}}));
  EXPECT_EQ(json("import c3.eng").at("groups").at("21").at(1), "Capua");
  EXPECT_EQ(limes("import c3.eng -o texts.json").status, 0);
  EXPECT_EQ(contents("texts.json"), limes("import c3.eng").out);
}

TEST_F(Program, WritesNothingForAFileThatItRefuses) {
  scratch.write("cut.sav", made::SaveFile().bytes().substr(0, 9000));
  EXPECT_EQ(error("import cut.sav -o a.limes"),
            "limes: cannot open cut.sav: it is truncated: it ends in piece 3 of 83\n");
  EXPECT_FALSE(std::filesystem::exists(scratch.path("a.limes")));
}

}  // namespace
}  // namespace limes::cli
