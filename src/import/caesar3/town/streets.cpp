#include "import/caesar3/town/streets.hpp"

#include <fmt/core.h>

#include "city/layout/layout.hpp"
#include "city/time/calendar.hpp"
#include "city/work/production.hpp"
#include "import/caesar3/names.hpp"

namespace limes::import::caesar3 {
namespace {

/// Everyone's age, in no order. The game keeps one table for the whole city, which may lag behind
/// the houses' own counts, so it is stretched to fit them.
city::Ages ages_of(const Sources& sources, Random& random) {
  constexpr std::uint8_t prime_of_life = 25;
  city::Ages counted;
  for (int age = 0; age < age_count; ++age) {
    counted.insert(counted.end(), sources.affairs->census[age], static_cast<std::uint8_t>(age));
  }
  if (counted.empty()) counted.push_back(prime_of_life);

  int people = 0;
  for (const BuildingRecord& record : sources.buildings) people += record.residents;
  city::Ages ages;
  for (int person = 0; person < people; ++person) {
    ages.push_back(counted[scaled(person, count_of(counted), people)]);
    std::swap(ages.back(), ages[random.below(person + 1)]);
  }
  return ages;
}

bool is_native(int number) {
  return number == type::native_hut || number == type::native_meeting_hut ||
         number == type::native_field;
}

class StreetBuilder {
 public:
  StreetBuilder(const city::Rules& rules, const Sources& sources, city::State& state)
      : rules_(rules),
        state_(state),
        today_(city::today(rules, state)),
        unhoused_(ages_of(sources, state.random)) {}

  Result<> build(const BuildingRecord& record) {
    if (is_native(record.type)) {
      ++natives_;
    } else if (record.type == type::mission_post) {
      ++mission_posts_;
    } else if (record.type == type::burning_ruin) {
      set_alight(record.footprint.corner());
    } else {
      return build_known(record);
    }
    return {};
  }

  void report_to(Report& report) const {
    report.count("import-left-out-natives", natives_);
    report.count("import-left-out-mission-posts", mission_posts_);
    report.count("import-left-out-overlapping-buildings", overlapping_);
  }

 private:
  bool fits_its_type(const BuildingRecord& record, const city::BuildingType& kind) const {
    const Rect site = record.footprint;
    if (!type::is_house(record.type)) {
      const bool is_a_building = kind.form == city::Form::building || kind.form == city::Form::gate;
      return is_a_building && site.width == kind.width && site.height == kind.height;
    }
    const int side = rules_.houses[level_of(record)].side;
    return site.width == side || (side == 1 && site.width == 2);
  }

  static city::LevelId level_of(const BuildingRecord& record) {
    return {record.type - type::first_house};
  }

  Result<> build_known(const BuildingRecord& record) {
    const Rect site = record.footprint;
    const std::optional<city::TypeId> id = type_named(rules_, record.type, record.variant);
    if (!id || !fits_its_type(record, rules_.buildings[*id])) {
      return fail(fmt::format("it is corrupt: no building of type {} is {}×{}, as at ({}, {})",
                              record.type, site.width, site.height, site.x, site.y));
    }
    // The game's own faults in joining houses can leave one record on top of another.
    if (!is_free(site)) {
      ++overlapping_;
      return {};
    }
    city::Building& building = place(*id, site);
    building.fire_risk = std::clamp(record.fire_risk, 0, rules_.hazards.fire_limit);
    building.damage = std::clamp(record.damage, 0, rules_.hazards.damage_limit);
    if (building.house) move_in(record, *building.house);
    if (building.work) set_to_work(record, rules_.buildings[*id], *building.work);
    if (building.garrison) man(record, building);
    if (record.type == type::fort) lay_parade_ground(building.id);
    return {};
  }

  bool is_free(Rect site) const {
    for (const Point at : site) {
      const bool taken = !state_.bounds().contains(at) || state_.building_at(at) != nullptr;
      if (taken || state_.lots[at].cover == city::Cover::fire) return false;
    }
    return true;
  }

  city::Building& place(city::TypeId id, Rect site) {
    const city::BuildingType& kind = rules_.buildings[id];
    for (const Point at : site) {
      city::Terrain& terrain = state_.land.tiles[at].terrain;
      const bool keeps_road = kind.form == city::Form::gate && terrain == city::Terrain::open;
      state_.lots[at] = {keeps_road ? state_.lots[at].way : city::Way::none};
      if (terrain != city::Terrain::water || !kind.on_shore) terrain = city::Terrain::open;
    }
    return city::add_building(rules_, state_, id, site);
  }

  void set_alight(Point at) {
    if (!is_free(Rect::cell(at))) return;
    state_.land.tiles[at].terrain = city::Terrain::open;
    state_.lots[at] = {.cover = city::Cover::fire};
    state_.fires.push_back({at, today_ + rules_.hazards.burns_days / 2});
  }

  void take_in(city::Stock& stock, city::GoodId good, int units) {
    stock[good] += units;
    state_.tally.produced += units;
  }

  void take_in(city::Stock& stock, const ByGood& units) {
    for (int good = 1; good < good_slots; ++good) {
      if (units[good] > 0) take_in(stock, good_named(rules_, good), units[good]);
    }
  }

  int until(int days_left) const { return days_left > 0 ? today_ + days_left : 0; }

  void move_in(const BuildingRecord& record, city::House& house) {
    house.level = level_of(record);
    house.residents.assign(unhoused_.end() - record.residents, unhoused_.end());
    unhoused_.resize(unhoused_.size() - record.residents);
    std::ranges::sort(house.residents);
    state_.tally.arrived += record.residents;

    take_in(house.stock, record.units);
    for (int slot = 0; slot < service_count; ++slot) {
      house.served_until[service_named(rules_, slot)] = until(record.service_days[slot]);
    }
    house.registered_until = until(record.tax_days);
    house.sentiment = std::clamp(record.contentment, 0, 100);
    house.kinds_eaten = std::min(record.kinds_of_food, 4);
    house.failing_days = std::min(record.failing_days, rules_.housing.days_to_decline - 1);
  }

  void set_to_work(const BuildingRecord& record, const city::BuildingType& kind,
                   city::Workplace& work) {
    work.workers = std::clamp(record.workers, 0, kind.posts);
    work.access = std::clamp(record.access, 0, rules_.labour.most_access);
    work.progress = scaled(city::progress_for_load(rules_, kind),
                           std::clamp(record.progress_percent, 0, 99), 100);
    take_in(work.stock, record.units);
    const std::optional<city::GoodId> input =
        kind.produces ? rules_.goods[*kind.produces].input : rules_.war.weapons;
    if (input && record.input_loads > 0) {
      take_in(work.stock, *input, record.input_loads * rules_.supply.load);
    }
    for (int slot = 0; slot < count_of(record.show_days); ++slot) {
      const auto show = show_named(rules_, record.type, slot);
      if (show) work.show_until[*show] = until(record.show_days[slot]);
    }

    constexpr std::array orders{city::StoreOrder::accept, city::StoreOrder::refuse,
                                city::StoreOrder::get};
    work.emptying = record.emptying;
    for (int good = 1; good < good_slots; ++good) {
      const city::GoodId id = good_named(rules_, good);
      work.orders[id] = orders[static_cast<int>(record.orders[good])];
      // A market that has a ware has met a house that wants it.
      if (work.demand && work.stock[id] > 0) (*work.demand)[id] = rules_.supply.ware_choices;
    }
  }

  /// No record says whether a tower has its sentry, so one that is staffed is taken to.
  void man(const BuildingRecord& record, city::Building& post) const {
    const int room = rules_.buildings[post.type].quarters->places;
    const bool staffed = record.workers > 0;
    post.garrison->men =
        record.type == type::fort ? std::min(record.soldiers, room) : (staffed ? room : 0);
  }

  void lay_parade_ground(city::BuildingId fort) {
    const city::TypeId id = type_named(rules_, type::parade_ground).value();
    const Rect walls = state_.buildings[fort].footprint;
    const Rect site{walls.right(), walls.y - 1, rules_.buildings[id].width,
                    rules_.buildings[id].height};
    if (!is_free(site)) {
      ++overlapping_;
      return;
    }
    city::Building& ground = place(id, site);
    ground.annex = fort;
    state_.buildings[fort].annex = ground.id;
  }

  const city::Rules& rules_;
  city::State& state_;
  int today_;
  city::Ages unhoused_;
  int natives_ = 0;
  int mission_posts_ = 0;
  int overlapping_ = 0;
};

}  // namespace

Result<> build_streets(const city::Rules& rules, const Sources& sources, city::State& state,
                       Report& report) {
  StreetBuilder builder(rules, sources, state);
  for (const BuildingRecord& record : sources.buildings) {
    if (Result<> built = builder.build(record); !built) return built;
  }
  builder.report_to(report);
  return {};
}

}  // namespace limes::import::caesar3
