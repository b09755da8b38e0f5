#include <map>

#include "base/schema/json.hpp"
#include "city/trade/deals.hpp"
#include "city/work/hauling.hpp"
#include "port.hpp"

namespace limes::city {
namespace {

/// Workplaces for every chain, either side of the houses in the middle of a long highway.
const std::vector<std::pair<std::string_view, Point>> river_trades{{"prefecture", {21, 9}},
                                                                   {"engineer_post", {21, 11}},
                                                                   {"prefecture", {42, 9}},
                                                                   {"market", {19, 8}},
                                                                   {"engineer_post", {42, 11}},
                                                                   {"granary", {16, 7}},
                                                                   {"wheat_farm", {13, 7}},
                                                                   {"wharf", {19, 11}},
                                                                   {"shipyard", {16, 11}},
                                                                   {"clay_pit", {43, 11}},
                                                                   {"pottery_workshop", {43, 8}},
                                                                   {"warehouse", {45, 7}},
                                                                   {"dock", {46, 11}},
                                                                   {"warehouse", {48, 7}},
                                                                   {"barracks", {10, 7}},
                                                                   {"javelin_fort", {2, 2}},
                                                                   {"well", {25, 7}},
                                                                   {"well", {30, 7}},
                                                                   {"well", {35, 7}},
                                                                   {"well", {40, 7}}};

/// Two copies of a town are given the same commands, and one of them is saved and loaded.
class Soak {
 public:
  Soak(const Rules& rules, Seed seed) : town(rules), twin_(rules), random_(seed) {}

  /// What a patient governor would put back.
  void restore() {
    for (Port* port : {&town, &twin_}) grant(port->state, 3000);
    for (const Point at : Rect{1, 10, 55, 1}) {
      if (town.state.lots[at] != Lot{Way::road}) attempt(ClearLand{at, at});
    }
    attempt(Build{town.type("road"), {0, 10}, {55, 10}});
    for (const auto& [key, corner] : river_trades) {
      const Building* standing = town.state.building_at(corner);
      if (standing && standing->type == town.type(key)) continue;
      const BuildingType& type = town.rules.buildings[town.type(key)];
      attempt(ClearLand{corner, corner + Point{type.width - 1, type.height - 1}});
      attempt(Build{town.type(key), corner, corner});
    }
    attempt(Build{town.type("house_plot"), {22, 8}, {41, 12}});
    attempt(SetWage{40});
    for (const int partner : {Port::capua, Port::ostia}) attempt(OpenRoute{partner});
    attempt(SetTrade{town.good("pottery"), TradeMode::exporting});
    attempt(SetTrade{town.good("clay"), TradeMode::importing});
  }

  void pass_a_month() {
    for (int week = 0; week < 4; ++week) {
      attempt(whim());
      attempt(PassTime{town.rules.time.ticks_per_month() / 4});
      while (pending_attack(town.state)) {
        const AttackResult result{.repelled = true, .ruined = {somewhere()}};
        for (Port* port : {&town, &twin_}) end_attack(port->rules, port->state, result);
      }
    }
  }

  void compare_and_reload() {
    EXPECT_EQ(town.hash(), twin_.hash());
    twin_.reload();
    EXPECT_EQ(hash_of(snapshot_of(town.rules, town.state)),
              hash_of(snapshot_of(twin_.rules, twin_.state)));
    for (const Query& query :
         std::vector<Query>{AdviserQuery{Adviser::trade}, AdviserQuery{Adviser::military},
                            InspectQuery{somewhere()}}) {
      EXPECT_EQ(hash_of(must(answer(town.rules, town.state, query))),
                hash_of(must(answer(twin_.rules, twin_.state, query))));
    }
  }

  /// The kinds of walker that have been out for a year of checks with no good reason.
  std::string stragglers() {
    std::string found;
    for (const Walker& walker : town.state.walkers) {
      if (walker.leg == Leg::done) continue;
      int& months = months_out_[walker.serial];
      months = has_reason_to_linger(walker) ? 0 : months + 1;
      if (months > 12) found += town.rules.walkers[walker.type].key + " ";
    }
    return found;
  }

  void attempt(const Command& command) {
    const Checked<int> cost = check(town.rules, town.state, command);
    if (!cost) return;
    const int treasury = town.state.finance.treasury();
    for (Port* port : {&town, &twin_}) apply(port->rules, port->state, command);
    if (std::holds_alternative<PassTime>(command)) return;
    EXPECT_EQ(treasury - town.state.finance.treasury(), *cost);
  }

  Port town;

 private:
  Point somewhere() {
    const int x = random_.between(0, 55);
    return {x, random_.between(5, 14)};
  }

  BuildingId some(Role role) {
    const std::vector<BuildingId>& all = all_of_role(town.state, role);
    return all.empty() ? BuildingId{} : random_.pick(all);
  }

  Command whim() {
    const Point at = somewhere();
    const Point to = at + Point{random_.between(-3, 3), 1};
    const TypeId type{random_.below(count_of(town.rules.buildings))};
    const GoodId good = town.good(random_.pick(std::vector{"wheat", "meat", "clay", "pottery"}));
    const BuildingId store = some(random_.chance(1, 2) ? Role::granary : Role::warehouse);
    const bool on = random_.chance(1, 4);
    switch (random_.below(16)) {
      case 0:
      case 1: return ClearLand{at, at + Point{1, 1}};
      case 2: return Build{town.type("road"), at, to};
      case 3: return OrderStore{store, good, static_cast<StoreOrder>(random_.below(3))};
      case 4: return LimitStore{store, good, random_.below(24)};
      case 5: return EmptyStore{store, on};
      case 6: return SwitchMarket{some(Role::market), good, !on};
      case 7: return Stockpile{good, on};
      case 8: return Build{town.type(on ? "granary" : "warehouse"), at, at};
      default: return Build{type, at, to, on};
    }
  }

  /// Boats and beasts live on the map, and a carter may wait for as long as nobody takes his load.
  bool has_reason_to_linger(const Walker& walker) {
    if (walker.task == Task::fish || walker.task == Task::roam) return true;
    if (!walker.cargo || walker.cargo->units == 0) return false;
    const GoodId good = walker.cargo->good;
    return walker.task == Task::dock
               ? !nearest_taker(town.rules, town.state, walker.at, good, Role::warehouse)
               : !best_taker(town.rules, town.state, walker.at, good);
  }

  Port twin_;
  Random random_;
  std::map<int, int> months_out_;
};

int cost_of_imports(const Port& port) {
  int sum = 0;
  for (const Partner& partner : port.state.region.partners) {
    for (const Quota& quota : partner.sells) {
      sum += quota.traded * import_price(port.rules, port.state, quota.good);
    }
  }
  return sum;
}

void soak_for(int years, Rules rules, Seed seed) {
  // So that a town small enough to be quick can staff every chain.
  rules.labour.fixed_percent = 70;
  Soak soak(rules, seed);
  const State& state = soak.town.state;
  Ledger sums;
  for (int month = 0; month < 12 * years && !::testing::Test::HasFailure(); ++month) {
    SCOPED_TRACE(month);
    if (month % 6 == 0) soak.restore();
    soak.pass_a_month();
    // The invariants balance the people and the goods, and match every promise to a walker.
    EXPECT_EQ(soak.town.faults(), "");
    EXPECT_EQ(soak.stragglers(), "");
    EXPECT_EQ(state.finance.this_year.imports, cost_of_imports(soak.town));
    if (month % 5 == 0) soak.compare_and_reload();
    if (month % 12 != 0 || !state.finance.last_year) continue;
    EXPECT_EQ(state.finance.this_year.opening, state.finance.last_year->balance());
    sums.exports += state.finance.last_year->exports;
    sums.imports += state.finance.last_year->imports;
  }
  soak.compare_and_reload();
  EXPECT_GT(population(state), 100);
  EXPECT_GT(sums.exports, 0);
  EXPECT_GT(sums.imports, 0);
  EXPECT_GT(state.tally.consumed, 500 * years);
  EXPECT_GT(state.tally.destroyed, 0);
}

TEST(WholeGameOfChance, FiftyYearsOfRandomBuildingLoseNothingAndReloadToTheSameHash) {
  soak_for(50, rules_with(), 1);
}

TEST(WholeGameOfChance, SoDoTenUnderTheRulesOfImportedCities) {
  soak_for(10, rules_with("caesar3"), 2);
}

}  // namespace
}  // namespace limes::city
