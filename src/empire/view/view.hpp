#pragma once

#include "empire/cities/figures.hpp"
#include "empire/commands/commands.hpp"
#include "empire/units/odds.hpp"

namespace limes::empire {

/// The state as one player may know it. It holds nothing itself, so it outlives a reload in place;
/// what it hands out by reference or pointer does not.
class View {
 public:
  View(const Rules& rules, const State& state, PlayerId player)
      : rules_(rules), state_(state), player_(player) {}

  const Rules& rules() const { return rules_; }
  PlayerId player() const { return player_; }
  const Player& me() const { return state_.players[player_]; }
  int turn() const { return state_.turn; }
  bool has_sieges() const { return state_.sieges; }
  bool my_turn() const;
  Checked<> check(const Command& command) const;

  // The map.

  const MapShape& shape() const { return state_.world.shape; }
  bool explored(Point at) const { return memory_of(at).explored; }
  bool sees(Point at) const { return me().watchers[at] > 0; }

  /// An explored tile as it was last seen, without any resource that is still hidden.
  Tile tile(Point at) const;
  const Terrain& terrain(Point at) const {
    assert(explored(at));
    return rules_.terrains[memory_of(at).terrain.value_or(state_.world[at].terrain)];
  }
  bool has_road(Point at) const { return sees(at) ? state_.world[at].road : memory_of(at).road; }
  std::optional<PlayerId> owner(Point at) const {
    return sees(at) ? state_.world[at].owner : memory_of(at).owner;
  }
  bool is_foreign(Point at) const { return owner(at).value_or(player_) != player_; }

  bool has_hut(Point at) const { return sees(at) ? state_.world[at].hut : memory_of(at).hut; }

  /// Whether one of the player's ships there has room.
  bool has_berth(Point at) const;

  /// For an explored tile. Land counts as safe.
  bool is_safe_water(Point at) const;

  /// Whether the land is the player's, nobody's, or open to it by treaty.
  bool has_passage(Point at) const;
  bool has_fresh_water(Point at) const;
  bool crosses_river(Point from, Point to) const;
  bool sees_city(Point at) const { return sees(at) && state_.occupants[at].city; }

  /// The rival whose units or city are in sight on a tile, or whose city is remembered there.
  std::optional<PlayerId> rival_at(Point at) const;

  // Cities and units.

  std::vector<CityId> my_cities() const { return me().cities; }
  std::vector<UnitId> my_units() const;

  /// Null unless it is the player's own.
  const City* city(CityId id) const;
  const City* city_at(Point at) const;
  const Unit* unit(UnitId id) const;

  /// The player's own and all that it has seen, in order of id.
  std::vector<SeenCity> known_cities() const;

  /// None where the player cannot see. Only type, owner, place, rank and health are for reading.
  std::vector<const Unit*> units_at(Point at) const;
  std::vector<const Unit*> visible_rivals() const;

  /// The city that the player must keep or raze.
  std::optional<CityId> captured_city() const;

  // Figures, by the game's own calculations.

  Output output_of(const City& own) const;
  bool may_grow(const City& own) const;
  Mood mood_of(const City& own) const;
  Budget budget(Rates rates) const;
  std::vector<Item> build_choices(const City& own) const;
  std::vector<TechId> tech_choices() const;
  std::vector<GovernmentId> government_choices() const;
  int cost_of(const Item& item) const;
  int full_moves(const Unit& own) const;
  Checked<HurryPrice> hurry_price(const City& own) const;
  std::vector<FlipRisk> flip_risks(const City& own) const;

  /// The sum of an effect over the player's wonders.
  int wonder_effect(int Improvement::*effect) const;

  /// None unless a defender is in sight there.
  std::optional<Odds> odds(const Unit& own, Point from, Point target) const;

  /// Known for the player and for those it has met.
  std::optional<int> score_of(PlayerId other) const;
  std::optional<int> culture_of(PlayerId other) const;
  bool is_alive(PlayerId other) const { return state_.players[other].alive; }
  bool is_barbarian(PlayerId other) const { return state_.players[other].barbarian; }
  bool is_human(PlayerId other) const { return state_.players[other].human; }

  // Diplomacy, with the living civilizations that the player has met.

  std::vector<PlayerId> contacts() const;
  bool are_at_war(PlayerId contact, PlayerId other) const;
  std::vector<Treaty> treaties() const;
  std::vector<Offer> offers() const;

  /// E-DIP-3: how a contact regards the player.
  int attitude_of(PlayerId contact) const;

  /// The trade table. A GoldTerm or PaymentTerm holds the most that can be given.
  std::vector<Term> can_give(PlayerId contact) const;
  std::vector<Term> can_get(PlayerId contact) const;

  /// E-DIP-3, for a legal deal: the gold that the contact, or the player, has to spare in it.
  /// Either would accept at 0 or more.
  int their_margin(const Deal& deal) const;
  int my_margin(const Deal& deal) const;
  int my_margin(const Offer& offer) const;

  /// The gold that can be asked of a contact who has so much to spare, since it marks gold up too.
  int gold_to_ask(PlayerId contact, int margin) const;

  // Victory.

  const std::optional<Vote>& vote() const { return state_.vote; }

  /// During a vote, the candidate that an AI in this seat would back.
  std::optional<PlayerId> favourite_candidate() const;

  int city_culture_goal() const;
  int realm_culture_goal() const;

 private:
  const Memory& memory_of(Point at) const { return me().memory[shape().index_of(at)]; }

  const Rules& rules_;
  const State& state_;
  PlayerId player_;
};

}  // namespace limes::empire
