#pragma once

#include <map>

#include "empire/ai/war/war.hpp"

/// Each thing that a city could build gets an urgency, and it builds the most urgent.
/// About 100 is a pressing need, 50 a good investment and 10 something to do.
namespace limes::empire::ai {

/// The state of the realm, counting what is on order.
class Needs {
 public:
  explicit Needs(Council& council);

  void add_order(const Item& item);
  int on_order(const Item& item) const;
  int count(Role role) const;

  /// The survey is costly, so it waits until a city could send a settler.
  int settlers_wanted();

  std::vector<Post> posts;
  int defenders_wanted = 0;
  int workers_wanted = 0;
  int spare_support = 0;  ///< How many more units we can keep.
  int income = 0;         ///< If all commerce were taxed.
  int most_shields = 1;   ///< Of any one city.
  int wonders_on_order = 0;
  bool at_war = false;

 private:
  Council& council_;
  std::map<Role, int> units_;
  std::vector<Item> orders_;
  std::optional<int> sites_;
};

/// A city as it chooses.
struct Workshop {
  const City& city;
  Output output;
  Post post;
  bool on_frontier = false;
};

int unit_urgency(Council& council, Needs& needs, const Workshop& shop, const UnitType& type);
int improvement_urgency(const Council& council, const Needs& needs, const Workshop& shop,
                        ImprovementId id);

}  // namespace limes::empire::ai
