#pragma once

#include "city/state/state.hpp"

/// Orders to industries, stores, markets and traders.
namespace limes::city {

/// Shuts or reopens every producer of one type.
struct ShutIndustry {
  TypeId building;
  bool shut = false;
};
LIMES_FIELDS(ShutIndustry, building, shut)

struct OrderStore {
  BuildingId store;
  GoodId good;
  StoreOrder order = StoreOrder::accept;
};
LIMES_FIELDS(OrderStore, store, good, order)

/// The most of a good that a store takes in. With none, as much as fits.
struct LimitStore {
  BuildingId store;
  GoodId good;
  std::optional<int> loads;
};
LIMES_FIELDS(LimitStore, store, good, loads)

struct EmptyStore {
  BuildingId store;
  bool emptying = false;
};
LIMES_FIELDS(EmptyStore, store, emptying)

/// A market fetches no more of a good that is off, and sells what it has left.
struct SwitchMarket {
  BuildingId market;
  GoodId good;
  bool on = true;
};
LIMES_FIELDS(SwitchMarket, market, good, on)

struct OpenRoute {
  int partner = 0;  ///< Its place in the list.
};
LIMES_FIELDS(OpenRoute, partner)

struct SetTrade {
  GoodId good;
  TradeMode mode = TradeMode::none;
  int reserve = 0;  ///< Loads that are never exported.
};
LIMES_FIELDS(SetTrade, good, mode, reserve)

struct Stockpile {
  GoodId good;
  bool on = true;
};
LIMES_FIELDS(Stockpile, good, on)

Checked<int> check_one(const Rules& rules, const State& state, const ShutIndustry& order);
Checked<int> check_one(const Rules& rules, const State& state, const OrderStore& order);
Checked<int> check_one(const Rules& rules, const State& state, const LimitStore& order);
Checked<int> check_one(const Rules& rules, const State& state, const EmptyStore& order);
Checked<int> check_one(const Rules& rules, const State& state, const SwitchMarket& order);
Checked<int> check_one(const Rules& rules, const State& state, const OpenRoute& order);
Checked<int> check_one(const Rules& rules, const State& state, const SetTrade& order);
Checked<int> check_one(const Rules& rules, const State& state, const Stockpile& order);

void apply_one(const Rules& rules, State& state, const ShutIndustry& order);
void apply_one(const Rules& rules, State& state, const OrderStore& order);
void apply_one(const Rules& rules, State& state, const LimitStore& order);
void apply_one(const Rules& rules, State& state, const EmptyStore& order);
void apply_one(const Rules& rules, State& state, const SwitchMarket& order);
void apply_one(const Rules& rules, State& state, const OpenRoute& order);
void apply_one(const Rules& rules, State& state, const SetTrade& order);
void apply_one(const Rules& rules, State& state, const Stockpile& order);

}  // namespace limes::city
