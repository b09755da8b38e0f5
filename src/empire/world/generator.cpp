#include "empire/world/generator.hpp"

#include <fmt/format.h>

#include "empire/world/stages.hpp"

namespace limes::empire {
namespace {

const Landform& landform_of(const WorldRules& rules, Land land) {
  if (land == Land::continents) return rules.continents;
  return land == Land::pangaea ? rules.pangaea : rules.archipelago;
}

}  // namespace

Result<NewWorld> generate_world(const Rules& rules, const WorldSize& size, Land land, int players,
                                Random& random) {
  World world = raise_land(rules, size, landform_of(rules.world, land), random);
  shelve_waters(rules, world, random);
  fold_ranges(rules, world, random);
  run_rivers(rules, world, random);
  spread_biomes(rules, world, random);
  scatter_resources(rules, world, std::max(players, size.players), random);
  const auto starts = choose_starts(rules, world, players, random);
  if (!starts) {
    return fail(fmt::format(
        "{} players do not fit on this world of size {}: choose fewer, or a larger world", players,
        size.side));
  }
  endow_starts(rules, world, *starts, random);
  return NewWorld{std::move(world), *starts};
}

}  // namespace limes::empire
