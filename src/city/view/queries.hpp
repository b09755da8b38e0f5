#pragma once

#include <variant>

#include "city/commands/commands.hpp"
#include "city/view/military_adviser.hpp"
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

LIMES_ENUM(Overlay, water, fire, damage, desirability, food)

struct OverlayQuery {
  Overlay overlay = Overlay::water;
};
LIMES_FIELDS(OverlayQuery, overlay)

using Query = std::variant<PreviewQuery, InspectQuery, OverlayQuery, TradeQuery, MilitaryQuery,
                           StampQuery, CopyQuery>;

struct Preview {
  std::vector<Rect> pieces;  ///< The footprints that would be built on or cleared.
  int cost = 0;
  std::optional<Rect> reach;  ///< Of its water.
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
  std::vector<Message> failing;  ///< What it lacks for its own level.
  std::optional<LevelId> next_level;
  std::vector<Message> lacks;  ///< What it lacks for the next.
};
LIMES_FIELDS(HouseDetails, level, residents, capacity, desirability, sentiment, tax_owed, failing,
             next_level, lacks)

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
  std::optional<Rect> reach;               ///< Of its water.
  std::vector<std::vector<Point>> routes;  ///< Of its patrol; it would now take the first.
  Workings workings;
};
LIMES_FIELDS(Inspection, footprint, tile, lot, building, kind, trouble, house, work, risks, stock,
             reach, routes, workings)

/// A value for each tile, row by row. Water: 1 pipes, 2 a well, 3 a fountain. Desirability: −100 to
/// 100. Fire and damage: percent of the limit. Food: percent of a full larder. The last three are
/// −1 where they do not apply.
struct OverlayMap {
  Overlay overlay = Overlay::water;
  std::vector<int> values;
};
LIMES_FIELDS(OverlayMap, overlay, values)

using Answer = std::variant<Preview, Inspection, OverlayMap, TradeReport, MilitaryReport,
                            StampPreview, CopiedBlueprint>;

Checked<Answer> answer(const Rules& rules, const State& state, const Query& query);

}  // namespace limes::city
