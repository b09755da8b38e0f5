#include <fmt/core.h>

#include "base/maths.hpp"
#include "import/civ3/formats/file.hpp"
#include "import/civ3/formats/setting.hpp"

namespace limes::import::civ3 {
namespace {

constexpr int most_starting_units = 1000;

/// How a record names its owner.
enum OwnerKind : std::uint8_t { by_tribe = 1, by_nation = 2, by_player = 3 };

Participant read_participant(const Record& record) {
  const Record knowledge = record.after_list(48, 8);
  const Record realm = knowledge.after_list(4, 4);
  Participant player{.human = record.i32(4) != 0,
                     .gold = realm.i32(8),
                     .government = realm.i32(12),
                     .era = realm.i32(4),
                     .techs = knowledge.numbers(4)};
  if (realm.i32(16) > 0) player.nation = realm.i32(16);
  std::vector<int>& units = player.starting_units.emplace();
  for (const Record& gift : record.list(48, 8)) {
    const int room = most_starting_units - count_of(units);
    units.insert(units.end(), std::clamp(gift.i32(0), 0, room), gift.i32(4));
  }
  return player;
}

std::optional<int> player_of_nation(const Setting& setting, std::optional<int> nation) {
  const auto player = std::ranges::find(setting.players, nation, &Participant::nation);
  if (player == setting.players.end()) return std::nullopt;
  return static_cast<int>(player - setting.players.begin());
}

/// Whoever owns something takes part, if there is a seat left for them.
std::optional<int> seat_owner(Setting& setting, int kind, int number) {
  if (kind == by_tribe || (kind == by_nation && number == 0)) return barbarian_owner;
  if (number < 0) return std::nullopt;
  std::vector<Participant>& players = setting.players;
  const int seats = setting.names_its_players ? count_of(players) : most_participants;
  if (kind == by_player && number < seats) {
    players.resize(std::max(count_of(players), number + 1));
    return number;
  }
  if (kind != by_nation) return std::nullopt;
  if (const auto seated = player_of_nation(setting, number)) return seated;
  if (count_of(players) < seats) {
    players.push_back({.nation = number});
  } else if (const auto open = player_of_nation(setting, std::nullopt)) {
    players[*open].nation = number;
  }
  return player_of_nation(setting, number);
}

Settlement read_settlement(const Record& record, Setting& setting) {
  const Record rest = record.after_list(30, 4);
  Settlement city{.name = record.text(2, 24),
                  .owner = seat_owner(setting, record.i32(26), rest.i32(4)),
                  .at = rest.point(12),
                  .capital = record.u8(1) != 0,
                  .walls = record.u8(0) != 0};
  city.nations.assign(std::clamp(rest.i32(8), 1, UINT8_MAX), -1);
  if (city.owner) city.cultures.emplace_back(*city.owner, rest.i32(0));
  for (const int number : record.numbers(30)) city.structures.push_back({number});
  return city;
}

Plot read_plot(const Record& record, const Setting& setting) {
  constexpr int first_by_nation = 33;
  Plot plot{.terrain = record.u8(34) >> 4,
            .resource = record.i32(2),
            .rivers = Bits(record.u8(0)),
            .overlays = Bits(record.i32(29)),
            .features = Bits(record.i16(39) & UINT16_MAX)};
  const int territory = record.u8(1);
  if (territory >= first_by_nation) {
    plot.owner = player_of_nation(setting, territory - first_by_nation);
  } else if (territory > 0) {
    plot.owner = territory - 1;
  }
  return plot;
}

void read_map(const File& file, Setting& setting) {
  for (const Record& record : file.records("CITY")) {
    setting.cities.push_back(read_settlement(record, setting));
  }
  for (const Record& record : file.records("UNIT")) {
    setting.units.push_back({.owner = seat_owner(setting, record.i32(32), record.i32(40)),
                             .type = record.i32(44),
                             .rank = record.i32(36),
                             .at = record.point(52)});
  }
  for (const Record& record : file.records("SLOC")) {
    const std::optional<int> owner = seat_owner(setting, record.i32(0), record.i32(4));
    if (!owner) setting.free_starts.push_back(record.point(8));
    if (owner && owner != barbarian_owner) setting.players[*owner].start = record.point(8);
  }

  const Record& dimensions = file.only("WMAP");
  Chart& chart = setting.chart.emplace(read_chart_shape(dimensions.after_list(0, 4)));
  const int area = chart.shape.width * chart.shape.height;
  dimensions.checker().within("the count of tiles", count_of(file.records("TILE")), area / 2,
                              divide_up(area, 2));
  for (const Record& record : file.records("TILE")) {
    chart.plots.push_back(read_plot(record, setting));
  }
  for (const Record& character : file.records("WCHR")) {
    setting.barbarians = character.i32(8) != -1;
    setting.world_size = character.i32(48);
  }
}

void read_scenario(const File& file, Setting& setting) {
  const Record& game = file.only("GAME");
  if (game.i32(4) == 0) {
    const Record options = game.after_list(8, 4);
    const Record thresholds = options.from(5304 + 4 * count_of(setting.playable) + 8);
    setting.goals = read_goals(options.i32(0), thresholds);
  }
  const std::vector<Record>& players = file.records("LEAD");
  game.checker().within("the count of players", count_of(players), 0, most_participants);
  if (!game.checker().is_sound()) return;
  for (const Record& record : players) setting.players.push_back(read_participant(record));
  setting.names_its_players = !players.empty();
  if (file.has_map()) read_map(file, setting);
}

}  // namespace

Chart read_chart_shape(const Record& dimensions) {
  constexpr int longest = empire::MapShape::longest_side;
  const int width = dimensions.i32(24);
  const int height = dimensions.i32(4);
  Checker& checker = dimensions.checker();
  if (width > longest || height > longest) {
    checker.refuse(fmt::format("its map is {} by {}, and no side can be longer than {}", width,
                               height, longest));
  }
  return {{.width = checker.within("the map's width", width, 2, longest),
           .height = checker.within("the map's height", height, 2, longest),
           .wrap_x = dimensions.bit(160, 0),
           .wrap_y = dimensions.bit(160, 1)}};
}

Goals read_goals(int switches, const Record& thresholds) {
  return {.switches = Bits(switches),
          .city_culture = thresholds.i32(0),
          .realm_culture = thresholds.i32(4),
          .land_percent = thresholds.i32(8),
          .population_percent = thresholds.i32(12)};
}

Result<Setting> read_setting(const File& file) {
  Setting setting{.playable = file.only("GAME").numbers(8)};
  if (file.play()) {
    read_play(file, setting);
  } else {
    read_scenario(file, setting);
  }
  if (const Result<> sound = file.verdict(); !sound) return pass_on(sound);
  return setting;
}

}  // namespace limes::import::civ3
