#include <fmt/core.h>

#include "base/maths.hpp"
#include "import/civ3/formats/file.hpp"
#include "import/civ3/formats/setting.hpp"

namespace limes::import::civ3 {
namespace {

constexpr int slot_count = most_participants + 1;
constexpr int first_city_chunk = 136;
constexpr int most_structures = 256;
constexpr int latest_turn = 9000;

/// The sizes of the rules' tables, which a save needs and does not state. These are the standard.
struct Counts {
  std::int64_t buildings = 83;
  std::int64_t units = 141;
  std::int64_t techs = 83;
  std::int64_t resources = 26;
  std::int64_t parts = 10;
};

Counts counts_of(const File& file) {
  if (!file.has_rules()) return {};
  return {count_of(file.records("BLDG")), count_of(file.records("PRTO")),
          count_of(file.records("TECH")), count_of(file.records("GOOD")),
          count_of(file.only("RULE").numbers(96))};
}

/// Walks the chunks in their order, since a tag may also occur in text.
class SaveReader {
 public:
  SaveReader(const File& file, Setting& setting)
      : rest_(*file.play()),
        checker_(rest_.checker()),
        counts_(counts_of(file)),
        setting_(setting),
        game_(chunk("GAME")),
        continents_(checker_.count("the count of continents", game_.i32(292))) {}

  void read() {
    rest_.take(4 * continents_, "GAME");
    const Record knowers = rest_.take(4 * counts_.techs, "GAME");
    rest_.take(4 * counts_.techs + 13 * counts_.buildings + 8 * counts_.units, "GAME");
    setting_.goals = read_goals(game_.i32(8), game_.from(808));
    setting_.present = Present{.turn = checker_.within("the turn", game_.i32(56), 0, latest_turn),
                               .year = chunk("DATE").i32(76),
                               .difficulty = game_.i32(16),
                               .won = game_.i32(48) >= 0};
    for (const std::string_view tag : {"PLGI", "PLGI", "DATE", "DATE"}) chunk(tag);
    rest_.take(8, "DATE");
    chunk("CNSL");

    read_world();
    setting_.names_its_players = true;
    for (int slot = 0; slot < slot_count; ++slot) read_player(slot, knowers);
    for (Plot& plot : setting_.chart->plots) {
      if (plot.owner) plot.owner = owner_in(*plot.owner);
    }
    repeat(game_.i32(24), &SaveReader::read_unit);
    repeat(game_.i32(28), &SaveReader::read_city);
  }

 private:
  Record chunk(std::string_view tag) {
    if (rest_.take(4, tag).whole() != tag && checker_.is_sound()) {
      checker_.note_damage(fmt::format("a {} chunk is not in its place", tag));
    }
    return rest_.take_sized(tag);
  }

  void repeat(std::int64_t times, void (SaveReader::*step)()) {
    for (; times > 0 && checker_.is_sound(); --times) (this->*step)();
  }

  std::optional<int> owner_in(int slot) const {
    return slot >= 0 && slot < slot_count ? owners_[slot] : std::nullopt;
  }

  void read_world() {
    chunk("WRLD");
    const empire::MapShape shape = setting_.chart.emplace(read_chart_shape(chunk("WRLD"))).shape;
    const Record character = chunk("WRLD");
    setting_.barbarians = character.i32(12) != -1;
    setting_.world_size = character.i32(48);
    repeat(shape.width * shape.height / 2, &SaveReader::read_tile);
    repeat(continents_, &SaveReader::skip_continent);
    rest_.take(4 * counts_.resources, "CONT");
  }

  void skip_continent() { chunk("CONT"); }

  /// Its owner is a slot until the players are known.
  void read_tile() {
    const Record tenure = chunk("TILE");
    const Record ground = chunk("TILE");
    chunk("TILE");
    Plot plot{.terrain = ground.u8(5) >> 4,
              .resource = tenure.i32(4),
              .rivers = Bits(tenure.u8(0)),
              .overlays = Bits(ground.i32(0)),
              .features = Bits(ground.i16(10) & UINT16_MAX),
              .explorers = Bits(chunk("TILE").i32(0))};
    if (tenure.u8(1) != 0) plot.owner = tenure.u8(1);
    setting_.chart->plots.push_back(plot);
  }

  void read_player(int slot, const Record& knowers) {
    const Record leader = chunk("LEAD");
    const bool seated = leader.i32(4) != -1;
    for (int other = 0; other < slot_count; ++other) {
      rest_.take(std::int64_t{12} * rest_.take_count("LEAD"), "LEAD");
    }
    const std::int64_t tallies = 11 * counts_.buildings + 6 * counts_.units + 2 * counts_.parts +
                                 97 * counts_.resources + 20 * continents_;
    if (seated) rest_.take(tallies, "LEAD");
    for (const std::string_view tag : {"CULT", "ESPN", "ESPN"}) chunk(tag);
    rest_.take(std::int64_t{4} * rest_.take_count("LEAD") + 292, "LEAD");

    if (slot == 0) owners_[slot] = barbarian_owner;
    if (slot == 0 || !seated) return;
    owners_[slot] = count_of(setting_.players);
    capitals_[slot] = leader.i32(16);
    // The treasury is hidden as two numbers whose sum wraps round.
    const auto gold = static_cast<unsigned>(leader.i32(40)) + static_cast<unsigned>(leader.i32(44));
    Participant player{.nation = leader.i32(4),
                       .human = game_.bit(72, slot),
                       .alive = game_.bit(76, slot),
                       .gold = static_cast<int>(gold),
                       .government = leader.i32(132),
                       .reign = reign_of(slot, leader)};
    for (int tech = 0; tech < counts_.techs; ++tech) {
      if (knowers.bit(4 * tech, slot)) player.techs.push_back(tech);
    }
    setting_.players.push_back(std::move(player));
  }

  static Reign reign_of(int slot, const Record& leader) {
    Reign reign{.slot = slot,
                .science_tenths = leader.i32(396),
                .luxury_tenths = leader.i32(392),
                .studying = leader.i32(224),
                .science = leader.i32(220),
                .turns_of_study = leader.i32(228)};
    for (int other = 0; other < slot_count; ++other) {
      reign.enemies[other] = leader.u8(3348 + other) != 0;
      reign.contacts[other] = leader.i32(3732 + 4 * other) != 0;
    }
    return reign;
  }

  void read_unit() {
    const Record unit = chunk("UNIT");
    setting_.units.push_back({.owner = owner_in(unit.i32(20)),
                              .type = unit.i32(32),
                              .rank = unit.i32(36),
                              .damage = unit.i32(44),
                              .at = unit.point(4)});
    if (!rest_.starts_with("IDLS")) return;
    rest_.take(4 * checker_.count("the length of a unit's list", chunk("IDLS").i32(4)), "IDLS");
  }

  void read_city() {
    const Record site = chunk("CITY");
    chunk("CITY");
    chunk("CITY");
    const Record cultures = chunk("CITY");
    Settlement city{.name = chunk("CITY").text(0, 24),
                    .owner = owner_in(site.u8(8)),
                    .at = {site.i16(4), site.i16(6)},
                    .food = site.i32(32),
                    .shields = site.i32(36),
                    .order = Order{.is_unit = site.i32(48) == 2, .number = site.i32(44)}};
    city.capital = city.owner && capitals_[site.u8(8)] == site.i32(0);
    for (int slot = 1; slot < slot_count; ++slot) {
      const int total = cultures.i32(4 + 4 * slot);
      if (total > 0 && owners_[slot]) city.cultures.emplace_back(*owners_[slot], total);
    }
    const int size = checker_.within("a city's size", chunk("POPD").i32(4), 0, UINT8_MAX);
    for (int citizen = 0; citizen < size; ++citizen) city.nations.push_back(chunk("CTZN").i32(288));
    read_structures(city);
    city.founded = chunk("DATE").i32(76);
    setting_.cities.push_back(std::move(city));
    while (is_city_appendix() && checker_.is_sound()) chunk(rest_.whole().substr(0, 4));
  }

  void read_structures(Settlement& city) {
    const int count = checker_.count("the count of buildings", chunk("BINF").i32(0));
    const Record entries = rest_.take(12 * count, "BINF");
    const Record standing = chunk("BITM");
    for (int number = 0; number < std::min(count, most_structures); ++number) {
      if (!standing.bit(0, number)) continue;
      Structure& structure = city.structures.emplace_back(Structure{number});
      if (entries.i32(12 * number + 4) != -1) structure.year = entries.i32(12 * number);
    }
  }

  bool is_city_appendix() const {
    return rest_.starts_with("CTPG") ||
           (rest_.starts_with("CITY") && rest_.i32(4) != first_city_chunk);
  }

  Record rest_;
  Checker& checker_;
  Counts counts_;
  Setting& setting_;
  Record game_;
  std::int64_t continents_;
  std::array<std::optional<int>, slot_count> owners_;
  std::array<int, slot_count> capitals_{};
};

}  // namespace

void read_play(const File& file, Setting& setting) {
  SaveReader(file, setting).read();
}

}  // namespace limes::import::civ3
