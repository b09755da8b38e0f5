#include "city/governor/duties.hpp"
#include "city/governor/sites.hpp"
#include "city/governor/supplies.hpp"
#include "city/houses/needs.hpp"
#include "city/houses/residents.hpp"
#include "city/trade/deals.hpp"
#include "city/work/depots.hpp"

namespace limes::city {
namespace {

/// Units of each ware that a house uses in a month (C-USE-2).
constexpr int wares_a_month = 2;

/// A request is to be made up within so many years.
constexpr int years_for_request = 2;

bool can_reach(const Round& round, const Partner& partner) {
  return !partner.by_sea || !allowed_of(round, Role::dock).empty();
}

bool can_buy(const Round& round, GoodId good) {
  return std::ranges::any_of(round.state.region.partners, [&](const Partner& partner) {
    return quota_for(partner.sells, good) && can_reach(round, partner);
  });
}

class Merchant {
 public:
  explicit Merchant(Round& round)
      : round_(round),
        rules_(round.rules),
        state_(round.state),
        at_home_(rules_.goods.size()),
        requested_(rules_.goods.size()) {}

  void run() {
    reckon_wares();
    reckon_requests();
    for (const GoodId good : rules_.goods.ids()) {
      const int lacking = requested_[good] - loads_in_warehouses(rules_, state_, good);
      const int for_crown = std::max(0, lacking) * years_reckoned / years_for_request;
      const bool asked = for_crown > 0 && !rules_.goods[good].food;
      make(good, at_home_[good] + (asked ? for_crown + worked_up(good) : 0));
    }
    sell_abroad();
    keep_warehouses();
  }

 private:
  /// For each ware that some house has, or is kept from rising only for want of.
  void reckon_wares() {
    IdSet<Good> wanted;
    const Commons commons = commons_of(rules_, state_);
    int houses = 0;
    for (const BuildingId id : state_.caches.houses) {
      const Building& home = state_.buildings[id];
      if (!home.inhabited()) continue;
      ++houses;
      for (const GoodId ware : rules_.houses[home.house->level].needs.wares) wanted.add(ware);
      const std::optional<LevelId> next = next_level(rules_, *home.house);
      if (!next || *next > round_.aim() ||
          rules_.houses[*next].needs.wares.size() <= wanted.size()) {
        continue;
      }
      Amounts has = supplies_of(rules_, state_, commons, home);
      has[Need::room] = rules_.houses[*next].side;
      if (!has.covers(asked_to_rise(rules_, *home.house))) continue;
      for (const GoodId ware : rules_.houses[*next].needs.wares) wanted.add(ware);
    }
    const int units = houses * wares_a_month * rules_.time.months_per_year * years_reckoned;
    const int loads = scaled(units, 100 + rules_.governing.spare_food, 100 * rules_.supply.load);
    for (const GoodId ware : wanted) at_home_[ware] = loads;
  }

  void reckon_requests() {
    for (const OpenRequest& request : state_.career.requests) {
      if (request.terms.good && !request.arrives) {
        requested_[*request.terms.good] += request.terms.amount;
      }
    }
  }

  /// By the town's own workshops, which are served first.
  int worked_up(GoodId raw) const {
    int loads = 0;
    for (const GoodId good : rules_.goods.ids()) {
      if (rules_.goods[good].input == raw) loads += output_of(round_, good);
    }
    return loads;
  }

  /// Raises the output of a good to so many loads. Its input comes first, made or bought.
  bool make(GoodId good, int loads) {
    if (loads == 0) return true;
    const std::optional<GoodId> input = rules_.goods[good].input;
    const std::optional<TypeId> maker = maker_of(round_, good);
    for (;;) {
      const int output = output_of(round_, good);
      const bool enough = output >= loads;
      if (!enough && (!maker || !round_.has_hands_for(*maker))) return false;
      const int used = output + (enough ? 0 : rate_of(round_, good));
      if (input && !make(*input, used) && !buy(*input)) return false;
      if (enough) return true;
      if (!place(round_, *maker) || output_of(round_, good) == output) return false;
    }
  }

  bool buy(GoodId good) {
    for (int place = 0; place < count_of(state_.region.partners); ++place) {
      if (!quota_for(state_.region.partners[place].sells, good) || !open_route(place)) continue;
      return round_.order(SetTrade{good, TradeMode::importing});
    }
    return false;
  }

  bool open_route(int index) {
    const Partner& partner = state_.region.partners[index];
    const std::vector<TypeId> warehouses = allowed_of(round_, Role::warehouse);
    if (warehouses.empty() || !can_reach(round_, partner)) return false;
    if (!partner.open && !round_.affords(partner.opening_cost, warehouses.front())) return false;
    if (partner.by_sea && all_of_role(state_, Role::dock).empty() &&
        !place(round_, allowed_of(round_, Role::dock).front())) {
      return false;
    }
    return partner.open || round_.order(OpenRoute{index});
  }

  /// What a year's sales to a partner would bring, from so many loads in ten years.
  int takings(const Partner& partner, GoodId good, int loads) const {
    const Quota* quota = quota_for(partner.buys, good);
    if (!quota || !can_reach(round_, partner)) return 0;
    return std::min(quota->loads * years_reckoned, loads) * export_price(rules_, state_, good) /
           years_reckoned;
  }

  bool pays(const Partner& partner, GoodId good, int loads) const {
    const int yearly = takings(partner, good, loads);
    return yearly > 0 &&
           (partner.open || yearly * rules_.governing.payback_years >= partner.opening_cost);
  }

  /// Those that the town makes already come first, so that it keeps to its trades.
  std::vector<GoodId> wares_for_sale() const {
    std::vector<GoodId> goods;
    for (const GoodId id : rules_.goods.ids()) {
      const Good& good = rules_.goods[id];
      if (!good.food && !good.raw && can_make(round_, id)) goods.push_back(id);
    }
    std::ranges::stable_sort(goods, std::greater<>{}, [&](GoodId good) {
      return std::tuple{state_.trade.policies[good].mode == TradeMode::exporting,
                        output_of(round_, good) > 0, export_price(rules_, state_, good)};
    });
    return goods;
  }

  void sell_abroad() {
    const std::vector<Partner>& partners = state_.region.partners;
    if (partners.empty()) return;
    int makers =
        round_.weighed(population(state_), Interest::industry) / rules_.governing.people_per_export;
    for (const GoodId good : wares_for_sale()) {
      const int rate = rate_of(round_, good);
      const int most = std::max(makers * rate, output_of(round_, good) - at_home_[good]);
      int demand = 0;
      for (const Partner& partner : partners) {
        if (pays(partner, good, most)) {
          demand += quota_for(partner.buys, good)->loads * years_reckoned;
        }
      }
      if (demand == 0) continue;
      make(good, at_home_[good] + std::min(demand, makers * rate));
      const int surplus = std::min(demand, output_of(round_, good) - at_home_[good]);
      if (surplus <= 0) continue;
      makers = std::max(0, makers - surplus / rate);
      offer(good, surplus);
    }
  }

  void offer(GoodId good, int surplus) {
    for (int place = 0; place < count_of(state_.region.partners) && surplus > 0; ++place) {
      const Partner& partner = state_.region.partners[place];
      if (!pays(partner, good, surplus) || !open_route(place)) continue;
      surplus -= quota_for(partner.buys, good)->loads * years_reckoned;
      const int kept = requested_[good] + (at_home_[good] > 0 ? rules_.governing.loads_kept : 0);
      round_.order(SetTrade{good, TradeMode::exporting, std::min(kept, rules_.trade.most_reserve)});
    }
  }

  /// Each good has bays of its own, so that none can crowd out another.
  void keep_warehouses() {
    const std::vector<TypeId> types = allowed_of(round_, Role::warehouse);
    if (types.empty()) return;
    const int bay = rules_.supply.bay_loads;
    ById<Good, int> bays(rules_.goods.size());
    for (const GoodId id : rules_.goods.ids()) {
      const Good& good = rules_.goods[id];
      const bool imported = state_.trade.policies[id].mode == TradeMode::importing;
      if (good.food || (output_of(round_, id) == 0 && !imported)) continue;
      bays[id] = divide_up(requested_[id], bay) + (good.raw && !imported ? 1 : 2);
    }
    const BuildingType& type = rules_.buildings[types.front()];
    const int wanted = divide_up(std::accumulate(bays.begin(), bays.end(), 0), type.bays);
    const std::vector<BuildingId>& stores = all_of_role(state_, Role::warehouse);
    while (count_of(stores) < wanted && place(round_, types.front())) {
    }
    for (const BuildingId id : stores) {
      if (!round_.may_clear(state_.buildings[id].footprint.corner())) continue;
      for (const GoodId good : rules_.goods.ids()) {
        const int loads = std::min(type.bays, divide_up(bays[good], count_of(stores))) * bay;
        if (limit_on(*state_.buildings[id].work, good) != loads) {
          round_.order(LimitStore{id, good, loads});
        }
      }
    }
  }

  Round& round_;
  const Rules& rules_;
  const State& state_;
  ById<Good, int> at_home_;    ///< Loads in ten years.
  ById<Good, int> requested_;  ///< Loads.
};

}  // namespace

bool can_make(const Round& round, GoodId good) {
  const std::optional<GoodId> input = round.rules.goods[good].input;
  return maker_of(round, good) && (!input || can_make(round, *input) || can_buy(round, *input));
}

void provide_goods(Round& round) {
  if (!allowed_of(round, Role::warehouse).empty()) Merchant(round).run();
}

}  // namespace limes::city
