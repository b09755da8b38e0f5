#include "game/mods/fluent.hpp"
#include "game/mods/rules_report.hpp"
#include "game/save.hpp"
#include "game/start/missions.hpp"
#include "game/start/new_game.hpp"
#include "game/support/games.hpp"

namespace limes::game::testing {
namespace {

using Lines = std::vector<std::string>;

const Scrutiny few_sprites{{"unit/archer", "unit/scout"}};

Lines close_mistakes(const ModFiles& files) {
  return read_all_rules(with_mod(files), "empire", &few_sprites).mistakes;
}

std::string cairn_picture() {
  return read_file("examples/mods/slingers/sprites/building/herders_cairn.png");
}

TEST(Mods, OneCheckFindsFaultsOfEveryKindWithTheirLines) {
  const RuleFolders folders = with_mod({
      {"campaign.toml", "[ground]\nside = 5"},
      {"city/a.toml", "[buildings.hut]\nmenu = 'beauty'\ncost = -1\n[buildings.well]\ncots = 1"},
      {"city/b.toml", "[blueprints.mine]\ntext = '''\nh = plott\nh'''"},
      {"empire/a.toml", "[units.warrior]\nattack = = 1\ndefence = -4\ntech = 'wheal'"},
      {"empire/b.toml", "[techs.pottery\ncost = 1\n[improvements.temple]\nneeds = 'temple'"},
      {"looks.toml", "[sprites.'unit/x']\nlike = 'unit/archr'"},
      {"scenarios/city/mine.toml", "[town]\nwithheld = ['hut']\nfnuds = 1"},
      {"scenarios/siege/mine.toml", "\npicture = 7"},
      {"siege.toml", "troops.levy.health = 0"},
      {"sprites/unit/y.png", "GIF89a"},
      {"text/en.ftl", "good = Good\nbad = { $open\n"},
      {"units.toml", ""},
  });
  Lines places;
  for (const schema::Mistake& fault : report_on_rules(folders, few_sprites).faults) {
    places.push_back(fault.file.value() + ":" + std::to_string(fault.line.value()));
  }
  std::ranges::sort(places);
  EXPECT_EQ(places, (Lines{"mod/campaign.toml:2", "mod/city/a.toml:3", "mod/city/a.toml:5",
                           "mod/city/b.toml:2", "mod/empire/a.toml:2", "mod/empire/a.toml:3",
                           "mod/empire/a.toml:4", "mod/empire/b.toml:1", "mod/empire/b.toml:4",
                           "mod/looks.toml:2", "mod/scenarios/city/mine.toml:3",
                           "mod/scenarios/siege/mine.toml:2", "mod/siege.toml:1",
                           "mod/sprites/unit/y.png:1", "mod/text/en.ftl:2", "mod/units.toml:1"}));
}

TEST(Mods, ACycleOfTechnologiesIsSpeltOutAndWhatLiesBehindItIsNot) {
  EXPECT_EQ(close_mistakes({{"empire.toml", R"(
techs.hen = { age = "ancient", needs = ["egg"] }
techs.egg = { age = "ancient", needs = ["hen", "pottery"] }
techs.omelette = { age = "ancient", needs = ["egg"] })"}}),
            (Lines{"mod/empire.toml:2: techs.hen.needs lead round in a circle, as hen needs egg, "
                   "which needs hen; take one of those needs away",
                   "mod/empire.toml:3: techs.egg.needs lead round in a circle, as egg needs hen, "
                   "which needs egg; take one of those needs away"}));
}

TEST(Mods, WhatCanNeverBeBuiltIsAFaultOfTheCheckAndCanStillBePlayed) {
  const ModFiles never{
      {"empire.toml", "resources.tin.kind = 'strategic'\nunits.spearman.resources = ['tin']"},
      {"empire.toml", "units.archer.resources = ['wheat']"},
      {"empire.toml", "units.scout = { tech = 'wheel', replaced_by = 'warrior' }"},
      {"empire.toml", "improvements.temple.needs = 'temple'"},
      {"city.toml", "houses.large_hovel.needs.gods = 6"},
      {"city.toml", "houses.large_hovel.needs.wares = ['clay']"},
  };
  for (const auto& file : never) {
    const Lines found = close_mistakes({file});
    ASSERT_EQ(found.size(), 1U) << file.second;
    EXPECT_TRUE(found[0].starts_with("mod/")) << found[0];
    EXPECT_NE(found[0].find("can never be built"), std::string::npos) << found[0];
    EXPECT_EQ(error_of(read_rules(with_mod({file}), "empire")), "no error");
  }
  EXPECT_EQ(
      close_mistakes({{"empire.toml", "units.archer = { resources = ['wheat'], built_by = [] }"}}),
      Lines{});
}

TEST(Mods, CanRemoveRowsAndScenarios) {
  const RuleFolders folders = with_mod({
      {"empire.toml", "civilizations.rome = false"},
      {"scenarios/siege/attack-2.toml", "\r\n"},
  });
  const Game game = must(new_game(folders, {.mode = Mode::empire, .size = 60}));
  EXPECT_FALSE(game.rules.empire.civilizations.find("rome"));
  EXPECT_EQ(error_of(check_game(game)), "no error");
  EXPECT_EQ(std::ranges::count(scenario_names(folders, "siege"), "attack-2"), 0);
  EXPECT_FALSE(find_scenario(folders, "siege", "attack-2"));
}

TEST(Mods, TextAndPicturesSurviveInASave) {
  const RuleFolders folders = with_mod({
      {"looks.toml", "sprites.'unit/x' = { frames = 2, like = 'unit/archer' }"},
      {"sprites/unit/x.png", cairn_picture()},
      {"text/ru/a.ftl", "unit-x = Икс"},
      {"text/ru/b.ftl", "unit-y = Игрек\n\n"},
  });
  const Game loaded = must(read_save(write_save(must(new_game(folders, {.mode = Mode::siege})))));
  const Looks& looks = loaded.rules.looks;
  ASSERT_EQ(looks.text.size(), 1U);
  EXPECT_EQ(looks.text.front().key, "ru");
  EXPECT_EQ(looks.text.front().fluent, "unit-x = Икс\nunit-y = Игрек\n");
  ASSERT_EQ(looks.sprites.size(), 1U);
  EXPECT_TRUE(looks.sprites.front().picture.value().starts_with("iVBORw0KGgo"));
  EXPECT_EQ(looks.sprites.front().frames, 2);
}

TEST(Mods, APictureMustBeWholeAndDivideIntoItsFrames) {
  EXPECT_EQ(close_mistakes({{"sprites/unit/x.png", cairn_picture().substr(0, 200)}}),
            Lines{"mod/sprites/unit/x.png:1: sprites.unit/x.picture is no whole PNG file; export "
                  "it again"});
  EXPECT_EQ(close_mistakes({{"looks.toml", "sprites.'unit/x'.frames = 7"},
                            {"sprites/unit/x.png", cairn_picture()}}),
            Lines{"mod/looks.toml:1: sprites.unit/x.frames must divide the picture's width, 96"});
}

TEST(Mods, ARowWithNoNameOrSpriteIsOnlyANote) {
  const RulesReport report =
      report_on_rules(with_mod({{"empire.toml", "units.slinger.cost = 10\nunits.sapper.cost = 10"},
                                {"looks.toml", "sprites.'unit/slinger'.like = 'unit/scout'"},
                                {"text/ru.ftl", "unit-sapper = Сапёр"}}),
                      few_sprites);
  EXPECT_TRUE(report.faults.empty());
  EXPECT_EQ(report.notes,
            (Lines{R"(the unit "slinger" has no name; add unit-slinger to text/en.ftl)",
                   R"(there is no sprite "unit/sapper"; add sprites/unit/sapper.png, or a `like` )"
                   "in looks.toml"}));
}

TEST(Fluent, TheClientsOwnTextPassesAndEachSlipIsFound) {
  for (const SourceFile& file : files_in("client/locales/en", ".ftl")) {
    EXPECT_EQ(fluent_mistakes(file), Lines{});
  }
  EXPECT_EQ(fluent_mistakes({"x", fluent_message("a", "{ } }\n= x") + fluent_message("b", "")}),
            Lines{});
  for (const char* slip : {"a Text", "имя = Текст", "a =", "a = {", "a = }", "\ta = Text",
                           "a = { $n ->\n  [one] One\n }", "a = \xD0\xEE"}) {
    const Lines found = fluent_mistakes({"x", std::string("# Fine\nb = Fine\n") + slip});
    ASSERT_EQ(found.size(), 1U) << slip;
    EXPECT_TRUE(found[0].starts_with("x:3: ")) << found[0];
  }
}

}  // namespace
}  // namespace limes::game::testing
