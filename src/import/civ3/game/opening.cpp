#include "base/schema/paths.hpp"
#include "empire/borders/territory.hpp"
#include "empire/empire.hpp"
#include "empire/realm/research.hpp"
#include "empire/state/sight.hpp"
#include "empire/world/generator.hpp"
#include "empire/world/start.hpp"
#include "import/civ3/game/staging.hpp"

namespace limes::import::civ3 {
namespace {

/// Gives the starts: the file's, or those of a new world that is large enough for the players.
Result<std::vector<Point>> make_world(Staging& staging, int players) {
  if (const std::optional<Chart>& chart = staging.setting.chart) {
    return lay_map(staging, *chart).map([&] { return staging.setting.free_starts; });
  }
  const empire::Rules& rules = staging.rules;
  empire::State& state = staging.state;
  while (rules.sizes[state.size].players < players &&
         state.size.value + 1 < count_of(rules.sizes)) {
    ++state.size.value;
  }
  Result<empire::NewWorld> made = empire::generate_world(rules, rules.sizes[state.size],
                                                         rules.world.land, players, state.random);
  if (!made) return pass_on(made);
  state.world = std::move(made->world);
  return std::move(made->starts);
}

/// E-BORDER-13: the borders are worked out afresh, and the file's serve only as a check.
void draw_borders(Staging& staging) {
  empire::recompute_borders(staging.rules, staging.state);
  if (!staging.setting.chart) return;
  const empire::World& world = staging.state.world;
  const auto differs = [&](Point at) {
    const Plot* plot = plot_at(*staging.setting.chart, at);
    const std::optional<empire::PlayerId> owner = world[at].owner;
    return plot != nullptr && plot->owner != (owner ? std::optional(owner->value) : std::nullopt);
  };
  const auto moved = std::ranges::count_if(world.shape.all_tiles(), differs);
  staging.report.count("import-changed-owners-of-tiles", static_cast<int>(moved));
}

void recall_explored(Staging& staging) {
  const Setting& setting = staging.setting;
  for (std::size_t place = 0; place < setting.players.size(); ++place) {
    std::vector<Point> explored = staging.state.world.shape.all_tiles();
    std::erase_if(explored, [&](Point at) {
      const Plot* plot = plot_at(*setting.chart, at);
      return plot == nullptr || !plot->explorers[setting.players[place].reign->slot];
    });
    empire::reveal(staging.rules, staging.state, empire::PlayerId::at(place), explored);
  }
}

/// E-BARB-1: an age that has already begun brings no uprising.
void age_barbarians(const empire::Rules& rules, empire::State& state) {
  for (const empire::Player& player : state.players) {
    if (!player.barbarian) {
      state.barbarian_age = std::max(state.barbarian_age, age_of(rules, player));
    }
  }
}

/// It comes last, so that setting the game up is no news to the player.
void seat_human(Staging& staging, empire::PlayerId seat) {
  empire::Player& player = staging.state.players[seat];
  player.human = true;
  player.awaits_bonus_units = false;
  // Networks follow what is explored, and citizens the human's difficulty.
  empire::recompute_borders(staging.rules, staging.state);
}

/// Each value was in range by itself. Together they may still make a game that cannot be.
Result<> check_opening(const empire::Rules& rules, const empire::State& state) {
  Faults faults;
  empire::check_invariants(rules, state, faults);
  return verdict_on(state, faults).map_error([](const Error& fault) {
    return Error{"it is corrupt: " + fault.text};
  });
}

}  // namespace

Result<Opening> open_game(const empire::Rules& rules, const Conversion& conversion,
                          const std::optional<std::string>& seat, Seed seed) {
  const Setting& setting = conversion.setting;
  Staging staging{rules,
                  setting,
                  {rules, conversion.numbers},
                  {.seed = seed,
                   .size = rules.start.size,
                   .difficulty = rules.start.difficulty,
                   .turn = setting.present ? setting.present->turn : 0,
                   .random = Random(seed)}};
  Result<Seating> seating = draw_seats(staging, seat);
  if (!seating) return pass_on(seating);
  Result<std::vector<Point>> starts = make_world(staging, count_of(seating->civilizations));
  if (!starts) return pass_on(starts);
  seating->civilizations.push_back(rules.barbarians.civilization);
  empire::seat_players(rules, staging.state, seating->civilizations, 0);

  endow_players(staging);
  age_barbarians(rules, staging.state);
  const std::vector<const Settlement*> cities = found_cities(staging);
  draw_borders(staging);
  muster_units(staging);
  if (setting.present) {
    recall_explored(staging);
    staging.report.note("import-left-out-deals-histories-and-orders-of-units");
  } else if (const Result<> begun = give_starts(staging, std::move(*starts)); !begun) {
    return pass_on(begun);
  }
  seat_human(staging, seating->human);
  give_orders(staging, cities);
  if (const Result<> sound = check_opening(rules, staging.state); !sound) return pass_on(sound);
  return Opening{std::move(staging.state), std::move(seating->choices),
                 std::move(staging.report.lines)};
}

}  // namespace limes::import::civ3
