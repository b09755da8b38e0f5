#include "cli/program.hpp"

namespace limes::cli {
namespace {

std::string as_windows_saves(std::string_view text) {
  std::string saved = "\xEF\xBB\xBF";
  for (const std::string_view line : lines_of(text)) saved.append(line).append("\r\n");
  return saved + "\r\n";
}

TEST_F(Program, TheExampleModIsSoundAndWantsNothing) {
  const auto report = json("check --json " + quoted("examples/mods/slingers"));
  EXPECT_TRUE(report.at("faults").as_array().empty());
  EXPECT_TRUE(report.at("notes").as_array().empty());
}

TEST_F(Program, AModSavedOnWindowsGivesTheSameGameAsACleanOne) {
  namespace fs = std::filesystem;
  std::vector<std::pair<fs::path, std::string>> files{
      {"scenarios/siege/осада.toml", testing::read_file("rules/scenarios/siege/attack-1.toml")},
      {"scenarios/city/город.toml", testing::read_file("rules/scenarios/city/sweet_water.toml")},
      {"city/plans.toml", "[blueprints.'улица']\ntext = '''\nr = road\n\nrrr\n'''\n"},
      {"empire/people.toml", "[civilizations.rome]\nname = 'Рим'\ncities = ['Рим', 'Остия']\n"},
  };
  const fs::path example = "examples/mods/slingers";
  for (const auto& entry : fs::recursive_directory_iterator(example)) {
    if (!entry.is_regular_file()) continue;
    files.emplace_back(entry.path().lexically_relative(example), testing::read_file(entry.path()));
  }
  for (auto [path, bytes] : files) {
    scratch.write("clean/" + path.string(), bytes);
    const bool is_picture = path.extension() == ".png";
    if (is_picture) path.replace_extension(".PNG");
    if (path == "empire/units.toml") path = "empire/мои войска.toml";
    scratch.write("Мои моды/новая папка/" + path.string(),
                  is_picture ? bytes : as_windows_saves(bytes));
  }
  scratch.write("Мои моды/новая папка/sprites/Thumbs.db", "");

  for (const std::string game :
       {"campaign --size 60", "city --scenario город", "siege --scenario осада"}) {
    EXPECT_EQ(json("new " + game + " -o a.limes --json --mod 'Мои моды/новая папка/'").at("hash"),
              json("new " + game + " -o b.limes --json --mod clean").at("hash"));
  }
}

TEST_F(Program, WhatElseWindowsDoesToAModIsNamed) {
  scratch.write("mod/empire/a.toml.txt", "");
  scratch.write("mod/empire/b.toml", "# \xD0\xE8\xEC");
  scratch.write("mod/text/ru.ftl", std::string("\xFF\xFEz\0=\0z\0", 8));
  EXPECT_EQ(error("check mod"),
            "limes: mod/empire/a.toml.txt:1: an editor has added .txt to the name; take it off\n"
            "mod/empire/b.toml:1: the text is in another encoding; save the file as UTF-8\n"
            "mod/text/ru.ftl:1: the text is in another encoding; save the file as UTF-8\n");
}

TEST_F(Program, CheckGivesItsFaultsAsJsonToo) {
  scratch.write("mod/empire.toml", "\nunits.warrior.atack = 2");
  const Output output = limes("check mod --json");
  EXPECT_EQ(output.status, 1);
  EXPECT_EQ(boost::json::parse(output.out).at("faults"), boost::json::parse(R"([{
    "file": "mod/empire.toml", "line": 2, "text": "units.warrior.atack is not a known field",
    "suggestion": "did you mean \"attack\"?"}])"));
}

}  // namespace
}  // namespace limes::cli
