#include "empire/world/generator.hpp"

#include <fmt/format.h>

#include "empire/world/stages.hpp"
#include "empire/world/survey.hpp"

namespace limes::empire {
namespace {

constexpr int most_drafts = 6;

const Landform& landform_of(const WorldRules& rules, Land land) {
  if (land == Land::continents) return rules.continents;
  return land == Land::pangaea ? rules.pangaea : rules.archipelago;
}

std::optional<NewWorld> draft_world(const Rules& rules, const WorldSize& size, Land land,
                                    int players, Random& random) {
  World world = raise_land(rules, size, landform_of(rules.world, land), random);
  shelve_waters(rules, world, random);
  fold_ranges(rules, world, random);
  run_rivers(rules, world, random);
  spread_biomes(rules, world, random);
  scatter_resources(rules, world, std::max(players, size.players), random);
  const auto starts = choose_starts(rules, world, players, random);
  if (!starts) return std::nullopt;
  run_rivers_past(rules, world, *starts, random);
  endow_starts(rules, world, *starts, random);
  scatter_huts(rules, world, *starts, random);
  return NewWorld{std::move(world), *starts};
}

}  // namespace

Result<NewWorld> generate_world(const Rules& rules, const WorldSize& size, Land land, int players,
                                Random& random) {
  std::optional<NewWorld> fairest;
  int fairest_share = -1;
  for (int drafts = 0; drafts < most_drafts && fairest_share < rules.world.fair_share_percent;
       ++drafts) {
    std::optional<NewWorld> draft = draft_world(rules, size, land, players, random);
    const int share = draft ? poorest_share(rules, draft->world, draft->starts) : -1;
    if (share <= fairest_share) continue;
    fairest = std::move(draft);
    fairest_share = share;
  }
  if (fairest) return std::move(*fairest);
  return fail(
      fmt::format("{} players do not fit on this world of size {}: choose fewer, or a larger world",
                  players, size.side));
}

}  // namespace limes::empire
