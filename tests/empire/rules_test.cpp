#include "empire/support/games.hpp"

namespace limes::empire::testing {
namespace {

// E-SAVE-3
TEST(Rules, TheBorderMultiplierIsKeptAndAffectsNothing) {
  Tabletop plain(empire::Setup{.size = 60});
  Tabletop changed = plain;
  EXPECT_EQ(plain.rules.borders.multiplier, 1000);
  changed.rules.borders.multiplier = 3;
  changed.rules = must(from_json<Rules>(to_json(changed.rules)));
  EXPECT_EQ(changed.rules.borders.multiplier, 3);
  autoplay(plain, 30);
  autoplay(changed, 30);
  EXPECT_EQ(hash_of(changed.state), hash_of(plain.state));
}

TEST(Rules, FaultsAreNamedWithTheirFile) {
  const auto error_with = [](std::string text) {
    return error_of(read_rules(rules_and_mod("empire", std::move(text))));
  };
  EXPECT_NE(error_with("[techs.wheel]\nneeds = [\"riding\"]").find("round in a circle"),
            std::string::npos);
  EXPECT_NE(error_with("[units.knight]\nreplaced_by = \"chariot\"").find("round in a circle"),
            std::string::npos);
  EXPECT_NE(error_with("[terrains.hills]\nmove = 0").find("mod.toml:2"), std::string::npos);
}

}  // namespace
}  // namespace limes::empire::testing
