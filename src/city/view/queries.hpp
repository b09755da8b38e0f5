#pragma once

#include <variant>

#include "city/commands/commands.hpp"
#include "city/view/military_adviser.hpp"
#include "city/view/reports.hpp"
#include "city/view/trade_adviser.hpp"

namespace limes::city {

/// What a Build would do or, with no building, a ClearLand.
struct PreviewQuery {
  std::optional<TypeId> building;
  Point from;
  Point to;
  bool turned = false;
};
LIMES_FIELDS(PreviewQuery, building, from, to, turned)

struct InspectQuery {
  Point at;
};
LIMES_FIELDS(InspectQuery, at)

LIMES_ENUM(Overlay, water, fire, damage, desirability, food, crime, tax, problems, entertainment,
           education, medicine, gods, service)

struct OverlayQuery {
  Overlay overlay = Overlay::water;
  std::optional<Id<Service>> service;  ///< For the overlay of one service.
};
LIMES_FIELDS(OverlayQuery, overlay, service)

struct WalkerQuery {
  int serial = 0;
};
LIMES_FIELDS(WalkerQuery, serial)

LIMES_ENUM(Adviser, labour, money, population, trade, religion, health, education, entertainment,
           military, emperor, ratings)

struct AdviserQuery {
  Adviser adviser = Adviser::labour;
};
LIMES_FIELDS(AdviserQuery, adviser)

struct HistoryQuery {};
LIMES_FIELDS(HistoryQuery)

/// Reads a blueprint's text, to picture it before it has a place.
struct BlueprintQuery {
  std::string text;
};
LIMES_FIELDS(BlueprintQuery, text)

using Query = std::variant<PreviewQuery, InspectQuery, OverlayQuery, WalkerQuery, AdviserQuery,
                           HistoryQuery, StampQuery, CopyQuery, BlueprintQuery>;

struct Preview {
  std::vector<Rect> pieces;  ///< The footprints that would be built on or cleared.
  int cost = 0;
  std::optional<Rect> reach;  ///< Of its water, or of an ornament's appeal.
  std::optional<Message> refusal;
  std::optional<Message> caution;          ///< It can be built, but will not work as things stand.
  std::optional<Heading> facing;           ///< For a building on the shore, where the water is.
  std::vector<std::vector<Point>> routes;  ///< That its patrol would choose among.
};
LIMES_FIELDS(Preview, pieces, cost, reach, refusal, caution, facing, routes)

struct HouseDetails {
  LevelId level;
  int residents = 0;
  int capacity = 0;
  int desirability = 0;
  int sentiment = 0;
  int tax_owed = 0;
  std::vector<Message> failing;  ///< What it will decline for, unless it is had soon.
  std::optional<LevelId> next_level;
  std::vector<Message> lacks;  ///< What it lacks for the next.
  int entertainment = 0;
  std::vector<int> services;  ///< The days left of each.
};
LIMES_FIELDS(HouseDetails, level, residents, capacity, desirability, sentiment, tax_owed, failing,
             next_level, lacks, entertainment, services)

struct WorkDetails {
  int workers = 0;
  int posts = 0;
  std::optional<int> progress;  ///< Percent of a load, a boat or a recruit.
  bool shut = false;
};
LIMES_FIELDS(WorkDetails, workers, posts, progress, shut)

/// In percent of the way to disaster.
struct Risks {
  int fire = 0;
  int damage = 0;
};
LIMES_FIELDS(Risks, fire, damage)

struct ShowDays {
  Id<Show> show;
  int days = 0;
};
LIMES_FIELDS(ShowDays, show, days)

struct Inspection {
  Rect footprint;
  Tile tile;
  Lot lot;
  std::optional<BuildingId> building;
  std::optional<TypeId> kind;  ///< Of the building, or of what is laid on the tile.
  std::optional<Message> trouble;
  std::optional<HouseDetails> house;
  std::optional<WorkDetails> work;
  std::optional<Risks> risks;
  std::vector<Cargo> stock;
  std::vector<ShowDays> shows;  ///< What a venue stages, and how long each has left to run.
  std::optional<Rect> reach;    ///< Of its water.
  std::vector<std::vector<Point>> routes;  ///< Of its patrol; it would now take the first.
  Workings workings;
};
LIMES_FIELDS(Inspection, footprint, tile, lot, building, kind, trouble, house, work, risks, stock,
             shows, reach, routes, workings)

struct WalkerDetails {
  int serial = 0;
  Id<WalkerType> kind;
  Point at;
  Message doing;
  std::optional<Rect> home;
  std::optional<TypeId> home_kind;
  std::optional<Cargo> cargo;
  int party = 0;
  std::vector<Point> path;  ///< From his tile onward.
};
LIMES_FIELDS(WalkerDetails, serial, kind, at, doing, home, home_kind, cargo, party, path)

/// A value for each tile, row by row. Water: 1 pipes, 2 a well, 3 a fountain. Desirability: −100 to
/// 100. The rest are percentages, and −1 where they do not apply. Fire, damage and crime: of the
/// way to the worst. Food: of a full larder. Tax and a service: of a visit's days. A need: of the
/// most that any house asks. Problems: 100 for an idle building, 50 for a failing house.
struct OverlayMap {
  Overlay overlay = Overlay::water;
  std::vector<int> values;
};
LIMES_FIELDS(OverlayMap, overlay, values)

struct BlueprintView {
  int width = 0;
  int height = 0;
  std::vector<Piece> pieces;
  int cost = 0;  ///< Of every piece, on clear ground.
};
LIMES_FIELDS(BlueprintView, width, height, pieces, cost)

using Answer =
    std::variant<Preview, Inspection, OverlayMap, WalkerDetails, LabourReport, MoneyReport,
                 PopulationReport, ReligionReport, HealthReport, EducationReport,
                 EntertainmentReport, EmperorReport, RatingsReport, History, TradeReport,
                 MilitaryReport, StampPreview, CopiedBlueprint, BlueprintView>;

Checked<Answer> answer(const Rules& rules, const State& state, const Query& query);

}  // namespace limes::city
