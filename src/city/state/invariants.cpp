#include "city/state/invariants.hpp"

#include "city/government/finance.hpp"
#include "city/state/civic_checks.hpp"
#include "city/state/economy_checks.hpp"
#include "city/time/calendar.hpp"

namespace limes::city {
namespace {

/// No honest count in one building or walker comes near this.
constexpr int most_count = 100'000'000;
constexpr int most_units = 1'000'000;

bool stays_on_map(const State& state, Point from, const Path& path, int walked) {
  Point at = from;
  for (int step = walked; step < count_of(path) && state.bounds().contains(at); ++step) {
    at = at + step_of(path[step]);
  }
  return state.bounds().contains(at);
}

bool lies_on_map(const State& state, Rect block) {
  const Rect map = state.bounds();
  return map.contains(block.corner()) && block.width > 0 && block.height > 0 &&
         block.width <= map.width - block.x && block.height <= map.height - block.y;
}

bool check_map(const State& state, Faults& faults) {
  const Grid<Tile>& tiles = state.land.tiles;
  if (!faults.within(tiles.width, 1, longest_side) ||
      !faults.within(tiles.height, 1, longest_side) ||
      !faults.expect(state.lots.bounds() == tiles.bounds(), state.lots, "differs from the land")) {
    return false;
  }
  faults.within(state.margin, 0, longest_side);
  faults.expect(tiles.contains(state.land.entry), state.land.entry, "is off the map");
  faults.expect(tiles.contains(state.land.exit), state.land.exit, "is off the map");
  if (state.keep) faults.expect(lies_on_map(state, *state.keep), state.keep, "is off the map");
  if (state.circuit) {
    faults.expect(stays_on_map(state, state.circuit->start, state.circuit->path, 0), state.circuit,
                  "leaves the map");
  }

  int burning = 0;
  bool sound = true;
  for (std::size_t index = 0; index < tiles.cells.size(); ++index) {
    const Lot lot = state.lots.cells[index];
    if (lot == Lot{}) continue;
    const Terrain bed = is_bridge(lot.way) ? Terrain::water : Terrain::open;
    const bool shared = lot.way != Way::none && lot.cover != Cover::none;
    sound = sound && tiles.cells[index].terrain == bed &&
            (shared ? lot.cover == Cover::aqueduct || lot.cover == Cover::roadblock
                    : lot.cover != Cover::roadblock);
    burning += lot.cover == Cover::fire ? 1 : 0;
  }
  faults.expect(sound, state.lots, "has something on ground that cannot bear it");
  faults.expect(burning == count_of(state.fires), state.fires, "differs from the burning tiles");
  for (const Fire& fire : state.fires) {
    faults.expect(tiles.contains(fire.at) && state.lots[fire.at].cover == Cover::fire, fire,
                  "is not on a burning tile");
  }
  return true;
}

void check_ages(const Ages& ages, Faults& faults) {
  faults.expect(ages.size() <= 10'000, ages, "holds too many people");
  faults.expect(std::ranges::all_of(ages, [](int age) { return age <= oldest_age; }), ages,
                "holds someone too old");
}

void check_house(const House& house, Faults& faults) {
  check_ages(house.residents, faults);
  faults.expect(std::ranges::is_sorted(house.residents), house.residents, "is not in order of age");
  faults.each_within(0, 100, house.sentiment, house.kinds_eaten, house.hunger);
  faults.each_within(0, most_count, house.failing_days, house.stranded_days, house.tax_owed);
  for (const int& units : house.stock) faults.within(units, 0, most_units);
  for (const int& day : house.served_until) faults.within(day, 0, last_tick);
  faults.within(house.registered_until, 0, last_tick);
}

void check_workplace(const Rules& rules, const BuildingType& type, const Workplace& work,
                     Faults& faults) {
  faults.within(work.workers, 0, type.posts);
  faults.within(work.access, 0, rules.labour.most_access);
  faults.each_within(0, most_count, work.days_waited, work.progress);
  for (const int& units : work.stock) faults.within(units, 0, most_units);
  for (const int& day : work.show_until) faults.within(day, 0, last_tick);
}

void check_site(const State& state, const BuildingType& type, const Building& building,
                Grid<std::uint8_t>& taken, Faults& faults) {
  if (!faults.expect(lies_on_map(state, building.footprint), building.footprint,
                     "is off the map")) {
    return;
  }
  bool clear = true;
  for (const Point at : building.footprint) {
    const Lot lot = state.lots[at];
    const Terrain terrain = state.land.tiles[at].terrain;
    const bool borne = terrain == Terrain::open || (type.on_shore && terrain == Terrain::water);
    clear = clear && taken[at] == 0 && borne && lot.cover == Cover::none &&
            (lot.way == Way::none || type.form == Form::gate);
    taken[at] = 1;
  }
  faults.expect(clear, building.footprint, "is not on clear ground of its own");
}

void check_buildings(const Rules& rules, const State& state, Faults& faults) {
  Grid<std::uint8_t> taken(state.lots.width, state.lots.height);
  for (const Building& building : state.buildings) {
    const BuildingType& type = rules.buildings[building.type];
    check_site(state, type, building, taken, faults);
    faults.within(building.fire_risk, 0, rules.hazards.fire_limit);
    faults.within(building.damage, 0, rules.hazards.damage_limit);
    faults.expect(building.house.has_value() == (type.form == Form::plot) &&
                      building.work.has_value() == (type.posts > 0),
                  building, "does not match its type");
    if (building.house) {
      check_house(*building.house, faults);
      faults.expect(building.footprint.width == building.footprint.height, building.footprint,
                    "is not square");
    }
    if (building.work) check_workplace(rules, type, *building.work, faults);
  }
}

/// Whether a walker has the home, goal and load that his task takes for granted.
bool is_equipped(const Rules& rules, const State& state, const Walker& walker) {
  const Building* home = walker.home ? state.buildings.find(*walker.home) : nullptr;
  const Building* goal = walker.goal ? state.buildings.find(*walker.goal) : nullptr;
  if (is_economic(walker.task)) return is_fit_for_errand(rules, state, walker);
  if (walker.task == Task::settle) return !walker.home && (!goal || goal->house);
  if (walker.task == Task::roam && !(walker.den && state.bounds().contains(*walker.den))) {
    return false;
  }
  if (walker.task == Task::leave || walker.task == Task::protest || walker.task == Task::riot ||
      walker.task == Task::roam) {
    return !walker.home && !walker.goal;
  }
  if (walker.task == Task::perform) {
    return walker.home && (!home || rules.buildings[home->type].trains) && (!goal || goal->work);
  }
  if (!walker.home || (home && !home->work)) return false;
  const bool patrols =
      walker.task == Task::patrol || walker.task == Task::douse || walker.task == Task::chase;
  return !patrols || !home || rules.buildings[home->type].patrol;
}

void check_walker(const Rules& rules, const State& state, const Walker& walker, Faults& faults) {
  if (faults.within(walker.walked, 0, count_of(walker.path))) {
    faults.expect(stays_on_map(state, walker.at, walker.path, walker.walked), walker,
                  "leaves the map");
  }
  faults.within(walker.due, state.tick, std::int64_t{state.tick} + 1000);
  faults.within(walker.spare_steps, 0, 100);
  faults.expect(walker.footing != Footing::blocked, walker.footing, "is no footing");
  faults.expect(!walker.fire || state.bounds().contains(*walker.fire), walker.fire,
                "is off the map");
  faults.expect(is_equipped(rules, state, walker), walker, "lacks what his task needs");
  if (walker.cargo) faults.within(walker.cargo->units, 0, most_units);
  check_ages(walker.party, faults);
}

/// No building waits for a walker who is not out, and no room is kept for people not coming.
void check_promises(const State& state, Faults& faults) {
  std::map<BuildingId, Workplace> sent;
  std::map<BuildingId, int> coming;
  for (const Walker& walker : state.walkers) {
    if (walker.leg == Leg::done) continue;
    if (walker.home) ++sent[*walker.home].out_for(walker.task);
    if (walker.goal) coming[*walker.goal] += count_of(walker.party);
  }
  for (const Building& building : state.buildings) {
    if (building.house) {
      faults.expect(building.house->expected == coming[building.id], building.house->expected,
                    "is not the number of people on their way");
    }
    if (!building.work) continue;
    const Workplace& work = *building.work;
    const Workplace& out = sent[building.id];
    faults.expect(work.patrol_out == out.patrol_out && work.recruiter_out == out.recruiter_out &&
                      work.hauler_out == out.hauler_out && work.supplier_out == out.supplier_out &&
                      work.boat_out == out.boat_out && work.dockers_out == out.dockers_out,
                  work, "is wrong about which of its walkers are out");
  }
}

void check_tally(const State& state, Faults& faults) {
  const Tally& tally = state.tally;
  for (const std::int64_t* count : {&tally.arrived, &tally.born, &tally.died, &tally.left,
                                    &tally.produced, &tally.consumed, &tally.destroyed}) {
    if (!faults.within(*count, 0, std::int64_t{1} << 50)) return;
  }
  std::int64_t people = 0;
  std::int64_t units = 0;
  for (const Building& building : state.buildings) {
    if (building.house) people += count_of(building.house->residents);
    if (building.house) units += units_in(building.house->stock);
    if (building.work) units += units_in(building.work->stock);
  }
  for (const Walker& walker : state.walkers) {
    people += count_of(walker.party);
    if (walker.cargo) units += walker.cargo->units;
  }
  faults.expect(people == tally.arrived + tally.born - tally.died - tally.left, tally,
                "does not account for the people");
  faults.expect(units == tally.produced - tally.consumed - tally.destroyed, tally,
                "does not account for the goods");
}

void check_ledger(const Ledger& ledger, Faults& faults) {
  faults.within(ledger.opening, -most_treasure, most_treasure);
  faults.each_within(0, most_treasure, ledger.taxes, ledger.rescues, ledger.wages, ledger.building,
                     ledger.interest, ledger.grants, ledger.borrowed, ledger.repaid, ledger.tribute,
                     ledger.exports, ledger.imports, ledger.donations, ledger.salary,
                     ledger.festivals, ledger.theft, ledger.requests);
  faults.within(ledger.tribute_from_profit, 0, ledger.tribute);
}

void check_governor(const State& state, Faults& faults) {
  const Governor& governor = state.governor;
  for (const Rect& block : governor.reserved) {
    faults.expect(lies_on_map(state, block), block, "is off the map");
  }
  for (const Ruin& ruin : governor.ruins) {
    faults.expect(lies_on_map(state, ruin.footprint), ruin, "is off the map");
  }
  for (const Quarter& quarter : governor.quarters) {
    faults.expect(state.bounds().contains(quarter.at), quarter.at, "is off the map");
    faults.within(quarter.turns, 0, 3);
  }
  faults.expect(governor.own.cells.empty() || governor.own.bounds() == state.bounds(), governor.own,
                "differs from the land");
  faults.each_within(0, most_count, governor.next_round, governor.rest, governor.people_seen);
}

void check_government(const Rules& rules, const State& state, Faults& faults) {
  const Finance& finance = state.finance;
  check_ledger(finance.this_year, faults);
  if (finance.last_year) check_ledger(*finance.last_year, faults);
  faults.within(finance.tax_rate, 0, rules.finance.most_tax_rate);
  faults.within(finance.wage, 0, rules.finance.most_wage);
  faults.within(finance.rome_wage, 0, 100);
  faults.within(finance.tax_carried, 0, tax_parts - 1);
  faults.within(finance.loan, 0, most_debt);
  faults.each_within(0, most_count, finance.wage_sum, finance.rescue_sum, finance.times_rescued,
                     finance.unpaid_years, state.calm_years, state.ruins_this_year);
  const Ratings& ratings = state.ratings;
  faults.each_within(0, 100, ratings.culture, ratings.prosperity, ratings.peace, ratings.favour,
                     state.health);
  faults.within(state.charter.sentiment, -100, 100);
  for (const Annal* annal : {&state.annal, &state.last_annal}) {
    faults.within(annal->hungry_months, 0, most_count);
    for (const Request& request : annal->requests_met) faults.within(request.amount, 0, most_count);
  }
  if (state.charter.population_cap) faults.within(*state.charter.population_cap, 0, most_count);
}

}  // namespace

void check_invariants(const Rules& rules, const State& state, Faults& faults) {
  faults.within(state.start_year, -most_years, most_years);
  faults.each_within(0, last_tick, state.tick, state.walkers_sent, state.rota.deaths,
                     state.rota.births, state.migration.pause);
  faults.within(state.migration.pending, -most_count, most_count);
  faults.within(state.wind, 0, 7);
  for (const Event& event : state.events) faults.within(event.serial, 0, last_tick);
  check_government(rules, state, faults);
  if (!check_map(state, faults)) return;
  check_civic_state(state, faults);
  check_governor(state, faults);
  check_buildings(rules, state, faults);
  for (const Walker& walker : state.walkers) {
    if (walker.leg != Leg::done) check_walker(rules, state, walker, faults);
  }
  // The sums are safe to take only over parts that are sound.
  if (!faults.empty()) return;
  check_economy(rules, state, faults);
  check_promises(state, faults);
  check_tally(state, faults);
}

}  // namespace limes::city
