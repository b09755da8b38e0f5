#pragma once

#include "city/state/state.hpp"

/// What inspecting a producer, store, market, dock or fort shows.
namespace limes::city {

struct ProducerDetails {
  GoodId makes;
  std::optional<GoodId> input;
  int input_loads = 0;
  int input_room = 0;                ///< The loads of input that it can hold.
  std::optional<int> days_per_load;  ///< With its present workers; none while it has none.
};
LIMES_FIELDS(ProducerDetails, makes, input, input_loads, input_room, days_per_load)

struct StoreLine {
  GoodId good;
  int units = 0;
  StoreOrder order = StoreOrder::accept;
  std::optional<int> limit;  ///< In loads.
};
LIMES_FIELDS(StoreLine, good, units, order, limit)

struct StoreDetails {
  std::vector<StoreLine> lines;  ///< One for each good that it can hold.
  int loads = 0;
  int capacity = 0;  ///< In loads, and so the highest limit.
  bool emptying = false;
};
LIMES_FIELDS(StoreDetails, lines, loads, capacity, emptying)

struct MarketLine {
  GoodId good;
  int units = 0;
  bool on = true;
  std::optional<Message> note;  ///< Why it has none.
};
LIMES_FIELDS(MarketLine, good, units, on, note)

struct MarketDetails {
  std::vector<MarketLine> lines;  ///< One for each food and ware.
};
LIMES_FIELDS(MarketDetails, lines)

/// Of a fort or tower.
struct GarrisonDetails {
  int men = 0;
  int trained = 0;
  int coming = 0;  ///< Recruits on their way.
  int places = 0;
};
LIMES_FIELDS(GarrisonDetails, men, trained, coming, places)

struct Workings {
  std::optional<ProducerDetails> producer;
  std::optional<StoreDetails> store;
  std::optional<MarketDetails> market;
  std::optional<GarrisonDetails> garrison;
  std::vector<Message> notes;  ///< What its carters, boat, dockers, ship or recruits are about.
};
LIMES_FIELDS(Workings, producer, store, market, garrison, notes)

GarrisonDetails garrison_details(const Rules& rules, const State& state, const Building& post);

Workings workings_of(const Rules& rules, const State& state, const Building& building);

/// Percent of the next load, boat or recruit, for a building that makes one.
std::optional<int> progress_of(const Rules& rules, const Building& building);

/// A warehouse's bays that hold anything, in order, each with the units in it.
std::vector<Cargo> bays_of(const Rules& rules, const Building& building);

/// What a carter, buyer, boat, trader, docker or recruit is doing.
Message errand_of(const Rules& rules, const State& state, const Walker& walker);

}  // namespace limes::city
