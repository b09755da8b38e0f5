#pragma once

#include <span>

#include "base/result.hpp"
#include "city/rules/rules.hpp"

/// Which rows of our rules the files' numbers stand for.
namespace limes::import::caesar3 {

/// Fails if a mod has taken one of those rows away. All else here counts on their being there.
Result<> check_names(const city::Rules& rules);

struct BuildingName {
  int type = 0;  ///< Of its records, or else its row of the balance table.
  std::string_view key;
  int permission = 0;  ///< The scenario's slot that allows it.
};

/// All but the houses' levels. A fort has one line for each kind, under its row of the table.
std::span<const BuildingName> building_names();

/// None for a type that Limes lacks.
std::optional<city::TypeId> type_named(const city::Rules& rules, int type, int variant = 0);

city::GoodId good_named(const city::Rules& rules, int good);
city::GodId god_named(const city::Rules& rules, int god);
Id<city::Service> service_named(const city::Rules& rules, int slot);
Id<city::Sector> sector_named(const city::Rules& rules, int sector);
Id<city::RandomEvent> event_named(const city::Rules& rules, int event);
Id<city::WalkerType> animal_named(const city::Rules& rules, int animal);

/// The show whose days a venue of this type keeps in this slot, if any.
std::optional<Id<city::Show>> show_named(const city::Rules& rules, int type, int slot);

}  // namespace limes::import::caesar3
