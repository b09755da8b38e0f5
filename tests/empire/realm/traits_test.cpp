#include "empire/support/politics.hpp"

namespace limes::empire::testing {
namespace {

template <class Measure>
int gain_from_trait(std::string_view key, Measure measure) {
  Tabletop plain = lone_capital();
  Tabletop gifted = plain;
  gifted.player(first_player).traits.add(id_in(gifted.rules.traits, key));
  return measure(gifted) - measure(plain);
}

// E-TRAIT-1
TEST(Traits, AddToACitysCentreAWorkersPaceAndAShipsMoves) {
  const auto town_commerce = [](Tabletop& game) {
    const CityId town = game.add_city(first_player, uv(0, 6));
    return game.view().output_of(game.city(town)).gross.commerce;
  };
  EXPECT_EQ(gain_from_trait("mercantile", town_commerce), 1);
  EXPECT_EQ(gain_from_trait("diligent", work_done), 1);
  EXPECT_EQ(gain_from_trait("maritime", galley_moves), 1);
}

// E-TRAIT-1
TEST(Traits, EachGivesItsTechnologyItsUnitAndItsCheapBuildings) {
  const Tabletop game(empire::Setup{.size = 160, .humans = 16});
  IdSet<Trait> tried;
  for (const PlayerId id : game.state.players.ids()) {
    const View view = game.view(id);
    for (const Id<Trait> held : view.me().traits) {
      const Trait& trait = game.rules.traits[held];
      tried.add(held);
      EXPECT_TRUE(view.me().knows(trait.tech)) << trait.key;
      const auto is_gift = [&](UnitId unit) { return view.unit(unit)->type == trait.unit; };
      EXPECT_EQ(std::ranges::any_of(view.my_units(), is_gift), trait.unit.has_value()) << trait.key;
      for (const ImprovementId cheap : trait.half_price) {
        EXPECT_EQ(view.cost_of(ImprovementItem{cheap}), game.rules.improvements[cheap].cost / 2);
      }
    }
  }
  EXPECT_EQ(tried.size(), game.rules.traits.size());
}

}  // namespace
}  // namespace limes::empire::testing
