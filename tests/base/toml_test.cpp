#include "base/schema/toml.hpp"

#include "base/sample.hpp"
#include "base/schema/json.hpp"
#include "support/expect.hpp"

namespace limes::sample {
namespace {

const SourceFile base_almanac{"almanac.toml", R"(staple = "wheat"
seasons = [3, 9]

[crops.wheat]
yield = 4
follows = "beans"

[crops.beans]
yield = 2
soil = "clay"
)"};

Result<Almanac> read_almanac(const std::vector<SourceFile>& layers) {
  return read_toml<Almanac>(layers, [](const Almanac& almanac, Faults& faults) {
    for (const Crop& crop : almanac.crops) faults.within(crop.yield, 1, 9);
  });
}

std::string error_with_mod(const std::string& text) {
  return testing::error_of(read_almanac({base_almanac, {"mod.toml", text}}));
}

TEST(Toml, KeepsRowsInWrittenOrderAndResolvesNames) {
  const Almanac almanac = testing::must(read_almanac({base_almanac}));
  EXPECT_EQ(almanac.crops[almanac.staple].key, "wheat");
  EXPECT_EQ(almanac.staple.value, 0);
  EXPECT_EQ(almanac.crops[almanac.staple].follows, almanac.crops.find("beans"));
}

TEST(Toml, LaysALaterFileOverAnEarlierOne) {
  const SourceFile mod{"mod.toml", "[crops.rye]\nyield = 1\n[crops.wheat]\nfollows = false\n"};
  const Almanac almanac = testing::must(read_almanac({base_almanac, mod}));
  EXPECT_EQ(almanac.crops.find("rye"), Id<Crop>{2});
  EXPECT_EQ(almanac.crops[almanac.staple].yield, 4);
  EXPECT_FALSE(almanac.crops[almanac.staple].follows);
}

TEST(Toml, ReadsAFileSavedOnWindowsLikeACleanOne) {
  std::string windows = "\xEF\xBB\xBF";
  for (const std::string_view line : lines_of(base_almanac.text)) {
    windows.append(line).append("\r\n");
  }
  EXPECT_EQ(hash_of(testing::must(read_almanac({{"almanac.toml", windows}}))),
            hash_of(testing::must(read_almanac({base_almanac}))));
}

TEST(Toml, ReportsEveryMistakeWithFileLineFieldAndNearestName) {
  EXPECT_EQ(error_with_mod("[crops.wheat]\nyeild = 3\nfollows = \"bean\"\nsoil = 2\n"),
            "mod.toml:2: crops.wheat.yeild is not a known field; did you mean \"yield\"?\n"
            "mod.toml:3: crops.wheat.follows cannot be \"bean\"; did you mean \"beans\"?\n"
            "mod.toml:4: crops.wheat.soil must be a name in quotes");
  EXPECT_EQ(error_with_mod("seasons = [1]"), "mod.toml:1: seasons must have 2 items, not 1");
  EXPECT_TRUE(error_with_mod("\n[crops\n").starts_with("mod.toml:2: "));
}

TEST(Toml, PlacesACheckersFaultAtTheFieldOrItsRow) {
  EXPECT_EQ(error_with_mod("[crops.beans]\n\nyield = 12\n[crops.rye]\n"),
            "mod.toml:3: crops.beans.yield must be from 1 to 9, not 12\n"
            "mod.toml:4: crops.rye.yield must be from 1 to 9, not 0");
  EXPECT_EQ(testing::error_of(read_almanac({{"empty.toml", ""}})),
            "empty.toml:1: staple is missing");
}

TEST(Toml, RemovesARowAndForgetsWhatWasReplaced) {
  const SourceFile mod{"mod.toml", "crops.beans = false\ncrops.wheat.follows = false"};
  EXPECT_EQ(testing::must(read_almanac({base_almanac, mod})).crops.size(), 1U);

  const SourceFile again{"again.toml", "crops.beans.yield = 1"};
  const Almanac afresh = testing::must(read_almanac({base_almanac, mod, again}));
  EXPECT_EQ(afresh.crops.back().soil, Soil::sand);

  const Almanac replaced = testing::must(read_almanac(
      {base_almanac, {"a.toml", "crops = []"}, {"b.toml", "staple = 'rye'\ncrops.rye.yield = 1"}}));
  EXPECT_EQ(replaced.crops.size(), 1U);
}

TEST(Toml, SaysWhatStillNamesARemovedRow) {
  EXPECT_EQ(error_with_mod("crops.beans = false"),
            "almanac.toml:6: crops.wheat.follows cannot be \"beans\", which mod.toml:1 removes; "
            "change this in the mod too");
  EXPECT_EQ(error_with_mod("crops.bean = false"),
            "mod.toml:1: crops.bean is not there to remove; did you mean \"beans\"?");
}

std::vector<std::string> places_of_mistakes(const std::string& mod) {
  const std::string error = error_with_mod(mod);
  std::vector<std::string> places;
  for (const std::string_view line : lines_of(error)) {
    places.emplace_back(line.substr(0, line.find(": ")));
  }
  return places;
}

TEST(Toml, FindsMistakesOfEveryKindInOneRun) {
  EXPECT_EQ(places_of_mistakes(R"([crops.rye]
yield = = 3
soil = "cley"
[crops.oats
yield = 99
[crops.beans]
yield = 10
soil = clay
follows = "oats"
[crops.peas]
yeild = 1
)"),
            (std::vector<std::string>{"mod.toml:2", "mod.toml:3", "mod.toml:4", "mod.toml:7",
                                      "mod.toml:8", "mod.toml:11"}));
}

TEST(Toml, AnUnclosedListCostsOnlyItself) {
  EXPECT_EQ(places_of_mistakes("seasons = [1,\n  2\nirrigated = 3\n"),
            (std::vector<std::string>{"mod.toml:3", "mod.toml:3"}));
}

TEST(Toml, NamesTheEncodingOfAFileThatIsNotUtf8) {
  EXPECT_EQ(error_with_mod("irrigated = true\n# \xD0\xEE\xE6\xFC\n"),
            "mod.toml:2: the text is in another encoding; save the file as UTF-8");
}

}  // namespace
}  // namespace limes::sample
