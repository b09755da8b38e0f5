#pragma once

#include "base/schema/catalog.hpp"
#include "base/schema/json.hpp"
#include "empire/borders/culture.hpp"
#include "empire/borders/territory.hpp"
#include "empire/cities/citizens.hpp"
#include "empire/cities/founding.hpp"
#include "empire/diplomacy/relations.hpp"
#include "empire/empire.hpp"
#include "empire/realm/research.hpp"
#include "empire/units/roster.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace limes::empire::testing {

using namespace limes::testing;

inline const Rules& base_rules() {
  static const Rules rules = must(read_rules(files_in("rules/empire", ".toml")));
  return rules;
}

template <class Row>
Id<Row> id_in(const Table<Row>& table, std::string_view key) {
  const std::optional<Id<Row>> id = table.find(key);
  if (!id) throw std::runtime_error("the rules have no " + std::string(key));
  return *id;
}

inline constexpr PlayerId first_player{0};
inline constexpr PlayerId second_player{1};
inline constexpr PlayerId third_player{2};

/// The tile at logical (u, v) from (20, 20), as the examples in docs/rules give places.
constexpr Point uv(int u, int v) {
  return Point{20, 20} + to_screen({u, v});
}

/// A game laid out by hand. Shape the land first: sight is not redone when terrain changes.
struct Tabletop {
  Rules rules;
  State state;

  /// Flat grassland with nothing on it. A player with no city or settler falls at the first
  /// command.
  explicit Tabletop(int players = 2, int humans = 2, int side = 40, Rules given = base_rules())
      : rules(std::move(given)) {
    state.size = rules.start.size;
    state.difficulty = rules.start.difficulty;
    state.world.shape = {side, side};
    state.world.tiles.assign(state.world.shape.tile_count(),
                             {.terrain = id_in(rules.terrains, "grassland")});
    std::vector<CivilizationId> civilizations(players);
    for (int seat = 0; seat < players; ++seat) civilizations[seat] = {seat};
    seat_players(rules, state, civilizations, humans);
  }

  explicit Tabletop(const Setup& setup) : rules(base_rules()), state(must(start(rules, setup))) {}

  // Laying out.

  void set_terrain(Point at, std::string_view key) {
    state.world[at].terrain = id_in(rules.terrains, key);
  }
  void set_resource(Point at, std::string_view key) {
    state.world[at].resource = id_in(rules.resources, key);
  }

  /// Brings borders, networks and citizens up to date with changes made by hand.
  void refresh() { recompute_borders(rules, state); }

  CityId add_city(PlayerId owner, Point at, int size = 1, int culture = 0) {
    const CityId id = found_city(rules, state, owner, at);
    add_culture(state.cities[id], culture);
    resize_city(rules, state, state.cities[id], size);
    refresh();
    return id;
  }

  void add_improvement(CityId id, std::string_view key) {
    state.cities[id].improvements.push_back(
        {id_in(rules.improvements, key), year_of(rules, state.turn)});
    refresh();
  }

  UnitId add_unit(PlayerId owner, std::string_view key, Point at) {
    return empire::add_unit(rules, state, owner, id_in(rules.units, key), at, rules.war.recruit);
  }

  void teach(PlayerId player, std::string_view key) {
    learn(rules, state, player, id_in(rules.techs, key));
  }
  void start_war(PlayerId attacker, PlayerId enemy) { declare_war(rules, state, attacker, enemy); }

  Item unit_item(std::string_view key) const { return UnitItem{id_in(rules.units, key)}; }
  Item improvement_item(std::string_view key) const {
    return ImprovementItem{id_in(rules.improvements, key)};
  }

  // Playing.

  /// Gives a command for whoever's turn it is. It must be legal, and keep the invariants.
  void play(const Command& command) {
    const PlayerId player = whose_turn(state).value();
    must(check(rules, state, player, command));
    apply(rules, state, player, command);
    expect_sound();
  }

  std::string refusal(const Command& command) const {
    return refusal_of(check(rules, state, whose_turn(state).value_or(first_player), command));
  }

  /// Everyone left ends their turn, and the round closes.
  void pass_rounds(int rounds = 1) {
    for (int round = 0; round < rounds; ++round) {
      while (whose_turn(state)) play(EndTurn{});
      close_round(rules, state);
      expect_sound();
    }
  }

  void reload() {
    state = must(from_json<State>(to_json(state)));
    rebuild_caches(rules, state);
  }

  // Looking.

  City& city(CityId id) { return state.cities[id]; }
  Unit& unit(UnitId id) { return state.units[id]; }
  Player& player(PlayerId id) { return state.players[id]; }
  View view(PlayerId id = first_player) const { return {rules, state, id}; }

  template <class Reply>
  Reply ask(const Query& query, PlayerId asker = first_player) const {
    return std::get<Reply>(must(answer(rules, state, asker, query)));
  }

  bool was_told(PlayerId id, std::string_view message_id) const {
    return std::ranges::any_of(state.players[id].events,
                               [&](const Event& event) { return event.message.id == message_id; });
  }

  std::vector<std::string> faults() const {
    Faults found;
    Catalog::of(rules, state).check(state, found);
    if (found.empty()) check_invariants(rules, state, found);
    std::vector<std::string> texts;
    for (const Faults::Fault& fault : found.all()) texts.push_back(fault.text);
    return texts;
  }

  void expect_sound() const {
    const std::vector<std::string> broken = faults();
    if (!broken.empty()) throw std::runtime_error("an invariant is broken: " + broken.front());
  }
};

}  // namespace limes::empire::testing
