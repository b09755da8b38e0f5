#pragma once

#include <array>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "base/geometry.hpp"
#include "base/maths.hpp"

/// Small scenarios and saves, made to the description of the formats.
namespace limes::import::civ3::made {

/// Zeros, until fields are written over them.
struct Blob {
  std::string bytes;

  explicit Blob(int length = 0) : bytes(length, '\0') {}

  Blob& u8(int offset, int value) {
    bytes.at(offset) = static_cast<char>(value);
    return *this;
  }
  Blob& i16(int offset, int value) { return u8(offset, value).u8(offset + 1, value >> 8); }
  Blob& i32(int offset, int value) { return i16(offset, value).i16(offset + 2, value >> 16); }
  Blob& bit(int offset, int number) {
    return u8(offset + number / 8, bytes.at(offset + number / 8) | 1 << number % 8);
  }
  Blob& text(int offset, std::string_view words) {
    bytes.replace(offset, words.size() + 1, std::string(words) + '\0');
    return *this;
  }
  Blob& numbers(int offset, const std::vector<int>& values) {
    for (const int value : values) i32(std::exchange(offset, offset + 4), value);
    return *this;
  }
  Blob& none(const std::vector<int>& offsets) {
    for (const int offset : offsets) i32(offset, -1);
    return *this;
  }
};

inline std::string word(int value) {
  return Blob(4).i32(0, value).bytes;
}

inline std::string sized(const Blob& blob) {
  return word(count_of(blob.bytes)) + blob.bytes;
}

/// An "implode" stream of nothing but literals.
inline std::string imploded(std::string_view plain) {
  std::string stream{'\0', '\6'};
  int used = 8;
  const auto put = [&](int value, int width) {
    for (int bit = 0; bit < width; ++bit, ++used) {
      if (used == 8) stream += static_cast<char>(used = 0);
      stream.back() = static_cast<char>(stream.back() | (value >> bit & 1) << used);
    }
  };
  for (const char letter : plain) put((letter & 0xFF) << 1, 9);
  put(0xFF01, 16);
  return stream;
}

enum Ground : std::uint8_t { grassland = 2, volcano = 10, coast = 11 };
enum Type : std::uint8_t { settler, worker, guard, galley, glider, guard_again };
enum Work : std::uint8_t { palace, shrine, wealth, hull };
enum Holder : std::uint8_t { tribe = 1, nation = 2, player = 3 };

inline Blob unit_type(std::string_view name, int attack, int defence) {
  return Blob(255)
      .text(4, name)
      .i32(80, 10)
      .i32(84, defence)
      .i32(92, attack)
      .i32(108, 1)
      .none({112, 116, 120, 124, 128, 140, 156, 222})
      .i32(202, 1)
      .i32(243, 0x3F800000);
}

inline Blob building(std::string_view name) {
  return Blob(268).text(64, name).i32(144, 4).none(
      {128, 132, 136, 140, 208, 212, 216, 220, 224, 228});
}

inline Blob tech(std::string_view name, int era, int needs = -1) {
  return Blob(112).text(0, name).i32(64, 3).i32(68, era).numbers(84, {needs, -1, -1, -1});
}

inline Blob government(std::string_view name) {
  return Blob(472)
      .i32(8, 1)
      .text(24, name)
      .none({416})
      .numbers(420, {10, 2})
      .numbers(444, {4, 4, 4, 1});
}

/// For rules of one era.
inline Blob race(std::string_view country) {
  constexpr int titles = 32;
  constexpr int habits = titles + 208 + 520;
  return Blob(habits + 92)
      .i32(0, 1)
      .text(4, "Seat")
      .text(titles, "Ruler")
      .text(titles + 128, country)
      .none({habits + 20, habits + 24})
      .numbers(habits + 36, {0, -1, -1, -1, 0b11});
}

/// Where the two stretches of the general rules begin.
inline constexpr int general = 104;
inline constexpr int later = general + 164 + 64;

inline Blob general_rules() {
  Blob rule =
      Blob(later + 32).text(0, "Hamlet").text(32, "Borough").text(64, "Sprawl").numbers(96, {1, 2});
  rule.numbers(general, {guard, guard, -1, 4, 20, 20, 4, 50}).numbers(general + 44, {10, 4, 20});
  rule.numbers(general + 88,
               {10, 0, 2, 25, 20, -1, worker, 3, settler, worker, 6, 0, 50, 100, 6, 12});
  rule.numbers(general + 156, {25, 1}).text(general + 164, "Known");
  return rule.numbers(later, {1000, 10, 400, 20, 50, 4, 0, 3});
}

inline constexpr int options = 12;

inline Blob game_terms() {
  Blob game =
      Blob(options + 5328).i32(options, 0b11111).numbers(options + 28, {1, 1, -500, 0, 200});
  return game.i32(options + 48, 1000)
      .i32(options + 76, 10)
      .numbers(options + 5312, {9000, 50'000, 70, 80});
}

inline Blob leader(int race_number, bool human = false) {
  return Blob(84).i32(4, human ? 1 : 0).numbers(68, {77, 1, race_number});
}

inline Blob city(std::string_view name, int owner, Point at, int culture = 0) {
  return Blob(66).text(2, name).numbers(26, {player, 1, shrine, culture, owner, 3, at.x, at.y});
}

inline Blob unit(int type, int owner, Point at, int kind = player) {
  return Blob(121).numbers(32, {kind, 1, owner, type, 0, at.x, at.y});
}

/// With nothing added, it has neither rules nor a map.
struct Scenario {
  std::map<std::string, std::vector<Blob>> sections{{"GAME", {game_terms()}}};
  Blob header = Blob(720).i32(8, 12).text(16, "A trial").text(656, "Made");

  Blob& at(const std::string& tag, int number = 0) { return sections.at(tag).at(number); }

  Scenario& with_rules(int nations = 3) {
    sections["RULE"] = {general_rules()};
    sections["ERAS"] = {Blob(264).text(0, "Dawn")};
    sections["EXPR"] = {Blob(40).text(0, "Raw").i32(32, 2), Blob(40).text(0, "Tried").i32(32, 3)};
    sections["DIFF"] = {Blob(120).text(0, "Even").i32(64, 2).numbers(100, {10, 100})};
    sections["CULT"] = {Blob(88).text(0, "equal").i32(68, 100).numbers(80, {60, 50})};
    sections["TECH"] = {tech("Fire", 0), tech("Kilns", 0, 0).bit(100, 4), tech("Birthright", -1)};
    sections["GOOD"] = {Blob(88).text(0, "Bog Iron").i32(56, 2).none({72}).i32(80, 1)};
    sections["GOVT"] = {government("Strife").i32(4, 1), government("Elders").i32(0, 1)};
    sections["TFRM"].assign(13, Blob(112).text(0, "Toil").numbers(64, {6, -1, -1, -1}));
    sections["TERR"].assign(14, Blob(226)
                                    .i32(0, 1)
                                    .u8(4, 1)
                                    .text(5, "Ground")
                                    .numbers(69, {1, 1, 1, 10, 1, 2, 1, 1, -1, -1})
                                    .u8(109, 1)
                                    .u8(110, 1));
    sections["BLDG"] = {building("Great Hall").bit(232, 0).i32(148, 1),
                        building("Shrine").i32(148, 2).i32(220, 1), building("Wealth").bit(232, 19),
                        building("Hull").i32(212, 0)};
    sections["PRTO"] = {unit_type("Pioneer", 0, 0).bit(172, 1).i32(100, 1),
                        unit_type("Digger", 0, 0).bit(172, 2),
                        unit_type("Guard", 1, 2).bit(132, 2),
                        unit_type("Longboat", 1, 1).i32(152, 1).i32(76, 2),
                        unit_type("Glider", 1, 1).i32(152, 2),
                        unit_type("Guard", 1, 2).i32(156, guard)};
    sections["RACE"] = {race("Outlaws")};
    for (int number = 1; number <= nations; ++number) {
      sections["RACE"].push_back(race("Land " + std::to_string(number)));
    }
    return *this;
  }

  /// Grassland, but for a coast along the first two rows.
  Scenario& with_map(int width = 16, int height = 16, int wraps = 0) {
    sections["WMAP"] = {Blob(168).i32(8, height).i32(28, width).i32(164, wraps)};
    sections["TILE"].assign(divide_up(width * height, 2),
                            Blob(45).none({2}).u8(34, grassland << 4));
    for (int tile = 0; tile < width; ++tile) at("TILE", tile).u8(34, coast << 4);
    return *this;
  }

  std::string bytes(std::string_view magic = "BICX") const {
    std::string all = std::string(magic) + "VER#" + word(1) + sized(header);
    for (const auto& [tag, records] : sections) {
      all += tag + word(count_of(records));
      for (const Blob& record : records) all += sized(record);
    }
    return all;
  }
};

/// Rules, a map, and two players with a city and a guard each. The second is meant for a human.
inline Scenario two_realms() {
  Scenario scenario = Scenario().with_rules().with_map();
  scenario.sections["LEAD"] = {leader(1), leader(2, true)};
  scenario.sections["CITY"] = {city("West", 0, {2, 6}, 15), city("East", 1, {12, 12})};
  scenario.sections["UNIT"] = {unit(guard, 0, {2, 6}), unit(guard_again, 1, {12, 12})};
  return scenario;
}

inline std::string chunk(std::string_view tag, const Blob& data = Blob()) {
  return std::string(tag) + sized(data);
}

inline std::string saved_player(int slot, int tallies) {
  const bool seated = slot <= 2;
  Blob leader = Blob(seated ? 5532 : 8).i32(4, seated ? slot : -1);
  if (seated) {
    leader.i32(16, slot - 1).numbers(40, {INT32_MAX, INT32_MIN + 51}).i32(132, 1);
    leader.numbers(220, {7, 1, 2}).numbers(392, {1, 6, 3}).u8(3348 + 3 - slot, 1);
  }
  return chunk("LEAD", leader) + Blob(4 * 32 + (seated ? tallies : 0)).bytes + chunk("CULT") +
         chunk("ESPN") + chunk("ESPN") + Blob(4 + 292).bytes;
}

/// The second player's city was the first's, and still has one of its citizens.
inline std::string saved_city(int slot, Point at) {
  return chunk("CITY", Blob(136)
                           .i32(0, slot - 1)
                           .i16(4, at.x)
                           .i16(6, at.y)
                           .u8(8, slot)
                           .numbers(32, {5, 6, 0, guard, 2})) +
         chunk("CITY") + chunk("CITY") + chunk("CITY", Blob(164).numbers(8, {8, 3 * (slot - 1)})) +
         chunk("CITY", Blob(148).text(0, slot == 1 ? "Home" : "Prize")) +
         chunk("POPD", Blob(8).i32(4, 2)) + chunk("CTZN", Blob(300).i32(288, 1)) +
         chunk("CTZN", Blob(300).i32(288, slot)) + chunk("BINF", Blob(4).i32(0, 2)) +
         Blob(24).numbers(12, {-480, 1}).bytes + chunk("BITM", Blob(40).bit(0, shrine)) +
         chunk("DATE", Blob(84).i32(76, -500 + 10 * slot)) + chunk("CITY", Blob(8)) + chunk("CTPG");
}

/// Turn 11 of a war between two players, on grassland that the first has explored.
inline std::string save(bool own_rules = true, int winner = -1) {
  constexpr int side = 16;
  const std::string scenario = (own_rules ? Scenario().with_rules() : Scenario()).bytes("BICQ");
  const auto [buildings, types, techs, goods, parts] =
      own_rules ? std::array{4, 6, 3, 1, 1} : std::array{83, 141, 83, 26, 10};

  std::string all =
      Blob(562).text(0, "CIV3").numbers(6, {24, 10}).i32(38, count_of(scenario)).bytes;
  all += scenario;
  all += chunk("GAME", Blob(848)
                           .i32(8, 0b11111)
                           .numbers(24, {1, 2})
                           .numbers(48, {winner, 0, 11})
                           .numbers(72, {0b100, 0b111})
                           .numbers(808, {9000, 50'000, 70, 80}));
  all += Blob(8 * techs + 13 * buildings + 8 * types).i32(0, 0b110).bytes;
  all += chunk("DATE", Blob(84).i32(76, -400)) + chunk("PLGI") + chunk("PLGI") + chunk("DATE") +
         chunk("DATE") + Blob(8).bytes + chunk("CNSL") + chunk("WRLD") +
         chunk("WRLD", Blob(164).i32(4, side).i32(24, side).bit(160, 0)) + chunk("WRLD", Blob(52));
  for (int tile = 0; tile < side * side / 2; ++tile) {
    all += chunk("TILE", Blob(8).none({4})) + chunk("TILE", Blob(12).u8(5, grassland << 4)) +
           chunk("TILE") + chunk("TILE", Blob(4).bit(0, 1));
  }
  all += Blob(4 * goods).bytes;
  for (int slot = 0; slot < 32; ++slot) {
    all += saved_player(slot, 11 * buildings + 6 * types + 2 * parts + 97 * goods);
  }
  all += chunk("UNIT", Blob(48).numbers(4, {3, 3}).i32(20, 1).numbers(32, {guard, 1, 0, 1}));
  all += chunk("IDLS", Blob(8).i32(4, 1)) + word(0);
  return all + saved_city(1, {3, 3}) + saved_city(2, {11, 11}) + "PALV";
}

}  // namespace limes::import::civ3::made
