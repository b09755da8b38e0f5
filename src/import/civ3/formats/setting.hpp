#pragma once

#include <bitset>
#include <string>

#include "base/result.hpp"
#include "empire/map/shape.hpp"

/// What a scenario or a save says of one game. Things of the rules go by the file's own numbers,
/// and a player by its place in `Setting::players`.
namespace limes::import::civ3 {

using Bits = std::bitset<32>;

/// In place of a player.
inline constexpr int barbarian_owner = -1;

/// Beside the barbarians.
inline constexpr int most_participants = 31;

struct Plot {
  int terrain = 0;
  int resource = -1;
  Bits rivers;
  Bits overlays;
  Bits features;
  std::optional<int> owner;
  Bits explorers;  ///< By slot.
};

struct Chart {
  empire::MapShape shape;  ///< A side may be odd, or shorter than any of ours.
  std::vector<Plot> plots;
};

/// What only a save knows of a player.
struct Reign {
  int slot = 0;
  int science_tenths = 0;
  int luxury_tenths = 0;
  int studying = -1;
  int science = 0;
  int turns_of_study = 0;
  Bits contacts;  ///< By slot.
  Bits enemies;
};

/// What is not given is as the rules have it.
struct Participant {
  std::optional<int> nation;  ///< None where any may take the seat.
  bool human = false;
  bool alive = true;
  std::optional<int> gold;
  std::optional<int> government;
  int era = 0;
  std::vector<int> techs;
  std::optional<std::vector<int>> starting_units;
  std::optional<Point> start;
  std::optional<Reign> reign;
};

struct Structure {
  int number = 0;
  std::optional<int> year;
};

struct Order {
  bool is_unit = false;
  int number = 0;
};

struct Settlement {
  std::string name;
  std::optional<int> owner;
  Point at;
  bool capital = false;
  bool walls = false;
  std::vector<int> nations;                   ///< One for each citizen; -1 is the owner's.
  std::vector<std::pair<int, int>> cultures;  ///< Each a player and its total.
  std::vector<Structure> structures;
  std::optional<int> founded;  ///< The year.
  int food = 0;
  int shields = 0;
  std::optional<Order> order;
};

struct Force {
  std::optional<int> owner;
  int type = 0;
  int rank = 0;
  int damage = 0;
  Point at;
};

/// How the game is won.
struct Goals {
  Bits switches;
  int city_culture = 0;
  int realm_culture = 0;
  int land_percent = 0;
  int population_percent = 0;
};

/// How far a saved game has come.
struct Present {
  int turn = 0;
  int year = 0;
  int difficulty = 0;
  bool won = false;
};

struct Setting {
  std::optional<Chart> chart;
  std::optional<int> world_size;
  bool barbarians = true;
  std::optional<Goals> goals;  ///< None for the standard ones.
  std::optional<Present> present;
  std::vector<int> playable;  ///< Nations. Empty for all.
  bool names_its_players = false;
  std::vector<Participant> players;
  std::vector<Point> free_starts;
  std::vector<Settlement> cities;
  std::vector<Force> units;
};

class File;
class Record;

Result<Setting> read_setting(const File& file);

// The parts that a scenario and a save lay out alike.
Chart read_chart_shape(const Record& dimensions);
Goals read_goals(int switches, const Record& thresholds);

void read_play(const File& file, Setting& setting);

}  // namespace limes::import::civ3
