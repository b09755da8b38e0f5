#include "import/caesar3/town/region.hpp"

#include <fmt/core.h>

#include "import/caesar3/names.hpp"

namespace limes::import::caesar3 {
namespace {

std::vector<city::Quota> quotas_of(const IdSet<city::Good>& goods, int loads) {
  std::vector<city::Quota> quotas;
  for (const city::GoodId good : goods) quotas.push_back({good, loads});
  return quotas;
}

/// For a scenario that comes without its empire.
std::vector<city::Partner> stand_ins(const city::Rules& rules, bool has_river) {
  std::vector<city::Partner> partners;
  partners.reserve(rules.trade.stand_ins.size());
  for (const city::StandIn& partner : rules.trade.stand_ins) {
    partners.push_back({.name = partner.name,
                        .by_sea = partner.by_sea && has_river,
                        .opening_cost = partner.opening_cost,
                        .buys = quotas_of(partner.buys, partner.loads),
                        .sells = quotas_of(partner.sells, partner.loads)});
  }
  return partners;
}

std::optional<std::string> name_in_archive(const Sources& sources, const PartnerRecord& record) {
  constexpr int group_of_cities = 21;
  if (!sources.strings) return std::nullopt;
  return sources.strings->find(group_of_cities, record.name);
}

std::vector<city::Partner> partners_of(const city::Rules& rules, const Sources& sources,
                                       Report& report) {
  std::vector<city::Partner> partners;
  int nameless = 0;
  for (const PartnerRecord& record : sources.empire->partners) {
    const std::optional<std::string> name = name_in_archive(sources, record);
    nameless += name ? 0 : 1;
    city::Partner partner{.name = name.value_or(fmt::format("Trade city {}", partners.size() + 1)),
                          .by_sea = record.by_sea,
                          .opening_cost = record.cost,
                          .open = record.open};
    for (int good = 1; good < good_slots; ++good) {
      const city::GoodId id = good_named(rules, good);
      const int traded = record.traded[good];
      if (record.buys[good] > 0) partner.buys.push_back({id, record.buys[good], traded});
      if (record.sells[good] > 0) partner.sells.push_back({id, record.sells[good], traded});
    }
    partners.push_back(std::move(partner));
  }
  report.count("import-left-out-names-of-trade-cities", nameless);
  report.count("import-left-out-later-trade-cities", sources.empire->later_partners);
  return partners;
}

std::vector<city::PriceChange> price_changes_of(const city::Rules& rules, const Sources& sources,
                                                Calendar& calendar) {
  std::vector<city::PriceChange> changes;
  // A save's prices are ours, with whatever changes have made them so.
  for (int good = 1; good < good_slots && sources.affairs; ++good) {
    const GoodRecord& record = sources.affairs->goods[good];
    const city::GoodId id = good_named(rules, good);
    const int dearer = record.import_price - rules.goods[id].import_price;
    const int better_paid = record.export_price - rules.goods[id].export_price;
    if (dearer != 0 || better_paid != 0) changes.push_back({0, id, dearer, better_paid});
  }
  for (const PriceChangeRecord& record : sources.terms.price_changes) {
    if (const std::optional<int> month = calendar.month_ahead(record.date)) {
      changes.push_back({*month, good_named(rules, record.good), record.denarii, record.denarii});
    }
  }
  return changes;
}

int quota_above(int loads) {
  const auto* step = std::ranges::upper_bound(quota_steps, loads);
  return step == quota_steps.end() ? quota_steps.back() : *step;
}

int quota_below(int loads) {
  const auto* step = std::ranges::lower_bound(quota_steps, std::min(loads, quota_steps.back()));
  return step == quota_steps.begin() ? 0 : *std::prev(step);
}

/// The files say only that a quota goes up or down a step, so they are followed in order of date.
std::vector<city::QuotaChange> quota_changes_of(const city::Rules& rules, const Sources& sources,
                                                Calendar& calendar, Report& report) {
  std::vector<std::pair<int, QuotaChangeRecord>> coming;
  for (const QuotaChangeRecord& record : sources.terms.quota_changes) {
    if (const auto month = calendar.month_ahead(record.date)) coming.emplace_back(*month, record);
  }
  std::ranges::stable_sort(coming, {}, &std::pair<int, QuotaChangeRecord>::first);

  std::vector<PartnerRecord> partners;
  if (sources.empire) partners = sources.empire->partners;
  std::vector<PartnerRecord> by_then = partners;
  std::vector<city::QuotaChange> changes;
  for (const auto& [month, record] : coming) {
    const auto partner = std::ranges::find(partners, record.route, &PartnerRecord::route);
    if (partner == partners.end()) continue;
    const int place = static_cast<int>(partner - partners.begin());
    const bool buys = partner->buys[record.good] > 0;
    if (!buys && partner->sells[record.good] == 0) continue;
    int& loads = (buys ? by_then[place].buys : by_then[place].sells)[record.good];
    loads = record.rises ? quota_above(loads) : quota_below(loads);
    changes.push_back({month, place, good_named(rules, record.good), loads});
  }
  report.count("import-left-out-quota-changes", count_of(coming) - count_of(changes));
  return changes;
}

/// Those that may come by any of the scenario's points take them in turn.
std::vector<city::Invasion> invasions_of(const city::Rules& rules, const Terms& terms,
                                         Calendar& calendar, Report& report) {
  std::vector<Point> points = terms.invasion_points;
  if (points.empty()) points.push_back(terms.exit);
  std::vector<city::Invasion> invasions;
  int distant_battles = 0;
  for (const InvasionRecord& record : terms.invasions) {
    const std::optional<int> month = calendar.month_ahead(record.date);
    if (!month || record.soldiers == 0) continue;
    if (record.kind == InvasionKind::distant_battle) {
      ++distant_battles;
      continue;
    }
    city::Invasion invasion{
        .month = *month,
        .entry = record.arrival.value_or(points[invasions.size() % points.size()]),
        .size = record.soldiers,
        .uprising = record.kind == InvasionKind::uprising};
    if (record.kind == InvasionKind::emperor) invasion.army = rules.war.emperors_army;
    invasions.push_back(invasion);
  }
  report.count("import-left-out-distant-battles", distant_battles);
  report.note("import-left-out-nation-and-aims-of-invaders", !invasions.empty());
  return invasions;
}

}  // namespace

city::Region region_of(const city::Rules& rules, const Sources& sources, Calendar& calendar,
                       Report& report) {
  city::Region region;
  region.partners = sources.empire ? partners_of(rules, sources, report)
                                   : stand_ins(rules, sources.terms.has_river);
  report.note("import-left-out-trade-cities", !sources.empire);
  region.price_changes = price_changes_of(rules, sources, calendar);
  region.quota_changes = quota_changes_of(rules, sources, calendar, report);
  region.invasions = invasions_of(rules, sources.terms, calendar, report);
  for (const Point at : sources.terms.fishing_grounds) region.fishing_grounds.push_back({at});
  return region;
}

}  // namespace limes::import::caesar3
