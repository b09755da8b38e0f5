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

}  // namespace
}  // namespace limes::sample
