#pragma once

#include "city/state/state.hpp"

/// Invasions, uprisings and the emperor's army. The town says who comes and who defends it, and
/// takes the result; the fighting is a siege (G-SIEGE-6).
namespace limes::city {

/// Null when there is none. While there is one, no time passes.
inline const Attack* pending_attack(const State& state) {
  return state.war.attacks.empty() ? nullptr : &state.war.attacks.front();
}

/// So many men of one kind of troop, named as the siege names it.
struct Company {
  std::string troop;
  int men = 0;
};
LIMES_FIELDS(Company, troop, men)

/// They add up to the attack's men.
std::vector<Company> companies_of(const Rules& rules, const Attack& attack);

/// What the attackers make for: the keep, else the senate, else the best house.
struct Anchor {
  Rect footprint;
  bool vital = false;  ///< If it falls the mission is lost. Otherwise the treasury is plundered.
};

/// None in a town with nothing worth taking, which no army comes to.
std::optional<Anchor> anchor_of(const Rules& rules, const State& state);

/// The men of one fort or tower.
struct Defenders {
  BuildingId post;
  Rect footprint;  ///< Where they stand: on the tower, or on the fort's ground.
  bool on_tower = false;
  Company company;
  int trained = 0;  ///< Of those men.
};

/// Every fort and tower that has a man in it.
std::vector<Defenders> defenders_of(const Rules& rules, const State& state);

struct Casualties {
  BuildingId post;
  int men = 0;
};

struct AttackResult {
  bool repelled = false;
  std::vector<Casualties> fallen;
  std::vector<Point> ruined;  ///< A tile of each building, and each tile of wall or aqueduct.
};

/// Buries the fallen and leaves the ruins, whoever the attacker was.
void count_the_cost(const Rules& rules, State& state, const AttackResult& result);

/// Ends the pending attack, and counts its cost.
void end_attack(const Rules& rules, State& state, const AttackResult& result);

/// C-WAR-2: the army that an invasion will bring, at the town's difficulty.
Attack attack_of(const Rules& rules, const State& state, const Invasion& invasion);

/// C-WAR-3: the next that the emperor would send.
Attack emperors_attack(const Rules& rules, const State& state);

/// At month end: the warnings and arrivals that are due.
void run_invasions(const Rules& rules, State& state);

/// Daily: the emperor's anger (C-WAR-3), and any uprising that Mars has stirred.
void run_threats(const Rules& rules, State& state);

}  // namespace limes::city
