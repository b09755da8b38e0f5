#include "import/caesar3/formats/terms.hpp"

#include <fmt/core.h>

#include "import/caesar3/formats/numbering.hpp"
#include "import/caesar3/formats/pieces.hpp"
#include "import/common/checker.hpp"

namespace limes::import::caesar3 {
namespace {

/// The block's lists are stored column by column: twenty years, then twenty goods, and so on.
constexpr int list_length = 20;

class TermsReader {
 public:
  TermsReader(Bytes block, bool in_play) : block_(block), in_play_(in_play) {}

  Result<Terms> read(CodePage letters) {
    terms_.description = letters.to_utf8(block_.text(404, 64));
    terms_.briefing = letters.to_utf8(block_.text(468, 522));
    read_map();
    read_start();
    read_goals();
    read_upheavals();
    for (int slot = 0; slot < list_length; ++slot) {
      read_request(slot);
      read_invasion(slot);
      read_trade_changes(slot);
    }
    return check_.verdict(std::move(terms_));
  }

 private:
  int word(int column, int slot) const { return block_.i16(column + 2 * slot); }

  /// A column of x and then one of y. Early scenarios have (0, 0) for a point that is unset.
  std::optional<Point> listed_point(int columns, int length, int slot) const {
    const Point at{word(columns, slot), word(columns, length + slot)};
    if (at == Point{} || !terms_.map().contains(at)) return std::nullopt;
    return at;
  }

  std::vector<Point> listed_points(int columns, int length) const {
    std::vector<Point> points;
    for (int slot = 0; slot < length; ++slot) {
      if (const auto at = listed_point(columns, length, slot)) points.push_back(*at);
    }
    return points;
  }

  /// A switch, and then its figure.
  std::optional<int> if_on(std::string_view what, int offset) {
    if (block_.i32(offset) == 0) return std::nullopt;
    return check_.count(what, block_.i32(offset + 4));
  }

  EventDate date(int years, int months, int slot) {
    return {check_.count("an event's year", word(years, slot)),
            std::min(block_.u8(months + slot), 11)};
  }

  void read_map() {
    const int first = block_.i32(396);
    const Rect part{first % grid_side, first / grid_side, block_.i32(388), block_.i32(392)};
    if (first < 0 || part.empty() || part.width > grid_side - part.x ||
        part.height > grid_side - part.y) {
      return check_.note_damage(fmt::format("a map of {}×{} from cell {} does not fit its grid",
                                            part.width, part.height, first));
    }
    terms_.playable = part;
    terms_.entry = check_.point("its entry point", block_.point(1628), terms_.map())
                       .value_or(Point{part.width - 1, part.height / 2});
    terms_.exit =
        check_.point("its exit point", block_.point(1632), terms_.map()).value_or(terms_.entry);
    terms_.has_river = terms_.map().contains(block_.point(1668));
    terms_.herds = listed_points(1016, 4);
    terms_.fishing_grounds = listed_points(1316, 8);
    terms_.invasion_points = listed_points(1636, 8);
  }

  void read_start() {
    terms_.start_year = block_.i16(0);
    terms_.empire_layout = block_.i16(4);
    terms_.climate = check_.within("its climate", block_.u8(1704), 0, 2);
    terms_.funds = check_.count("its funds", block_.i32(376));
    terms_.rescue = check_.count("its rescue loan", block_.i32(1676));
    terms_.rank = check_.within("its rank", block_.i16(1014), 0, highest_rank);
    terms_.rome_feeds_city = block_.i32(1468) != 0;
    terms_.permissions = block_.row<std::int16_t, 50>(1472);
  }

  void read_goals() {
    terms_.open_play = block_.i16(1012) != 0;
    for (int rating = 0; rating < count_of(terms_.rating_goals); ++rating) {
      if (block_.u8(1588 + rating) == 0) continue;
      terms_.rating_goals[rating] = check_.count("a rating's goal", block_.i32(1572 + 4 * rating));
    }
    terms_.population_goal = if_on("its population goal", 1616).value_or(0);
    terms_.time_limit = if_on("its time limit", 1592);
    terms_.survival_years = if_on("its years of survival", 1600);
    terms_.milestone_years = block_.row<std::int32_t, 3>(1680);
    for (int& year : terms_.milestone_years) year = check_.count("a milestone's year", year);
  }

  void read_upheavals() {
    terms_.chance_events = block_.row<std::int32_t, 7>(1288);
    terms_.gladiator_revolt = if_on("the year of its revolt", 1272);
    terms_.change_of_emperor = if_on("the year of its new emperor", 1280);
    terms_.earthquake = if_on("the year of its earthquake", 1608);
    const bool expanded = in_play_ && block_.i32(1708) != 0;
    if (!expanded && block_.i32(1712) > 0) terms_.empire_expansion = block_.i32(1712);
  }

  void read_request(int slot) {
    if (word(54, slot) == 0) return;
    RequestRecord request{.date = date(14, 1388, slot),
                          .good = check_.within("a request's good", word(54, slot), 1, troops_good),
                          .amount = check_.count("a request's amount", word(94, slot)),
                          .years_allowed = check_.count("a request's years", word(134, slot)),
                          .favour = block_.u8(1348 + slot)};
    if (in_play_) {
      const int stage = check_.within("a request's stage", block_.u8(1408 + slot), 0, 5);
      request.stage = static_cast<RequestStage>(stage);
      request.announced = block_.u8(1428 + slot) != 0;
      request.months_left = block_.u8(1448 + slot);
    }
    terms_.requests.push_back(request);
  }

  void read_invasion(int slot) {
    constexpr int points = 8;
    if (word(214, slot) == 0) return;
    const int kind = check_.within("an invasion's kind", word(214, slot), 1, 4);
    const int point = check_.within("an invasion's point", word(294, slot), 0, points);
    terms_.invasions.push_back(
        {.date = date(174, 1368, slot),
         .kind = static_cast<InvasionKind>(kind),
         .soldiers = check_.count("an invasion's size", word(254, slot)),
         .arrival = point < points ? listed_point(1636, points, point) : std::nullopt});
  }

  void read_trade_changes(int slot) {
    const auto good = [&](int column) {
      return check_.within("a good whose trade changes", block_.u8(column + slot), 0,
                           good_slots - 1);
    };
    if (word(1152, slot) != 0 && good(1212) != 0) {
      const int way = block_.u8(1252 + slot) != 0 ? 1 : -1;
      terms_.price_changes.push_back(
          {date(1152, 1192, slot), good(1212), way * block_.u8(1232 + slot)});
    }
    if (word(1032, slot) != 0 && good(1092) != 0) {
      terms_.quota_changes.push_back({date(1032, 1072, slot), good(1092), block_.u8(1112 + slot),
                                      block_.u8(1132 + slot) != 0});
    }
  }

  Bytes block_;
  bool in_play_;
  Checker check_;
  Terms terms_;
};

}  // namespace

Result<Terms> read_terms(Bytes block, bool in_play, CodePage letters) {
  return TermsReader(block, in_play).read(letters);
}

}  // namespace limes::import::caesar3
