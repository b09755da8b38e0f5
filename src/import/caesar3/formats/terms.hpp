#pragma once

#include <optional>
#include <vector>

#include "base/result.hpp"
#include "import/common/bytes.hpp"
#include "import/common/code_page.hpp"

namespace limes::import::caesar3 {

/// In a scenario the month is not yet drawn, and means nothing.
struct EventDate {
  int year = 0;  ///< From the start.
  int month = 0;
};

enum class RequestStage : std::uint8_t { pending, overdue, sent, sent_late, lapsed, delivered };

struct RequestRecord {
  EventDate date;
  int good = 0;
  int amount = 0;
  int years_allowed = 0;
  int favour = 0;

  // Only in a save.
  RequestStage stage = RequestStage::pending;
  bool announced = false;
  int months_left = 0;
};

enum class InvasionKind : std::uint8_t { uprising = 1, army, emperor, distant_battle };

struct InvasionRecord {
  EventDate date;
  InvasionKind kind = InvasionKind::army;
  int soldiers = 0;
  std::optional<Point> arrival;  ///< None for any of the scenario's points.
};

struct PriceChangeRecord {
  EventDate date;
  int good = 0;
  int denarii = 0;  ///< Below 0 for a fall.
};

struct QuotaChangeRecord {
  EventDate date;
  int good = 0;
  int route = 0;
  bool rises = false;
};

/// The scenario block: the terms on which a city is governed.
struct Terms {
  Rect playable;  ///< Where the map lies in the grids.
  std::string description;
  std::string briefing;
  int start_year = 0;
  int climate = 0;
  int funds = 0;
  int rescue = 0;
  int rank = 0;
  int empire_layout = 0;
  bool rome_feeds_city = false;
  std::array<int, 50> permissions{};

  Point entry;
  Point exit;
  bool has_river = false;
  std::vector<Point> herds;
  std::vector<Point> fishing_grounds;
  std::vector<Point> invasion_points;

  bool open_play = false;
  int population_goal = 0;
  std::array<int, 4> rating_goals{};  ///< Culture, prosperity, peace and favour.
  std::optional<int> time_limit;
  std::optional<int> survival_years;
  std::array<int, 3> milestone_years{};

  std::vector<RequestRecord> requests;
  std::vector<InvasionRecord> invasions;
  std::vector<PriceChangeRecord> price_changes;
  std::vector<QuotaChangeRecord> quota_changes;
  std::array<int, 7> chance_events{};

  // The years, from the start, of those that the scenario has.
  std::optional<int> earthquake;
  std::optional<int> gladiator_revolt;
  std::optional<int> change_of_emperor;
  std::optional<int> empire_expansion;

  Rect map() const { return {0, 0, playable.width, playable.height}; }
};

Result<Terms> read_terms(Bytes block, bool in_play, CodePage letters);

}  // namespace limes::import::caesar3
