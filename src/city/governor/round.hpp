#pragma once

#include "city/commands/commands.hpp"
#include "city/governor/plat.hpp"

namespace limes::city {

/// The months from a round in which he builds to the next.
inline constexpr int shortest_rest = 2;

/// How far a governor will go to pay for something.
enum class Purse : std::uint8_t {
  surplus,  ///< Only out of wealth.
  savings,  ///< Down to what he keeps by.
  credit,   ///< Into debt.
  empire,   ///< It is a gift: it costs nothing, and the charter does not bar it.
};

/// One look over the town. All that a governor changes goes through here, as a player's commands.
class Round {
 public:
  Round(const Rules& town_rules, State& town, Id<Focus> chosen);

  const Rules& rules;
  State& state;
  const Focus& focus;
  Purse purse = Purse::savings;

  /// The people whom the town is meant to hold in the end, and whom it must provide for now.
  int target = 0;
  int expected = 0;

  Plat& plat() { return plat_ ? *plat_ : plat_.emplace(rules, state); }
  void plan(const Quarter& quarter);
  void give_up_fields(Rect area);

  bool allows(TypeId type) const;
  int count(TypeId type) const { return count_of(state.caches.by_type[type]); }
  int posts() const;
  LevelId aim() const;

  /// So many people as his focus weighs them.
  int weighed(int people, Interest interest) const;

  /// Nothing stands or is laid here, and it is not reserved.
  bool is_free(Point at) const;
  bool is_free(Rect area) const;

  /// Whether all that is on a tile is the governor's to demolish. No house ever is.
  bool may_clear(Point at) const;

  /// Each of these notes what he waits for, if the answer is no.
  bool affords(int cost, TypeId wanted);
  bool has_hands_for(TypeId type);

  /// It fills the area with a type of one tile. Call `settle` before asking about doors or water.
  bool build(TypeId type, Rect area);
  bool clear(Rect area);
  bool order(const Command& command);
  void settle();

  int spendable() const;
  bool has_built() const { return built_.has_value(); }

  /// Whether the town has had time to show what it makes of all that he has built.
  bool has_settled() const { return state.governor.rest > shortest_rest; }
  void wait_for(Message reason);

  /// What he has done, or else what he waits for.
  std::optional<Message> news() const;

 private:
  bool is_reserved(Rect area) const;

  std::optional<Plat> plat_;
  std::optional<TypeId> built_;
  std::optional<Message> waiting_;
  bool saving_ = false;
};

/// The types of a role that the charter allows.
std::vector<TypeId> allowed_of(const Round& round, Role role);
std::optional<TypeId> allowed_of(const Round& round, Waterwork kind);

}  // namespace limes::city
