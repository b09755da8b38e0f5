#include "import/caesar3/town/government.hpp"

#include "import/caesar3/names.hpp"
#include "import/caesar3/town/scenario.hpp"

namespace limes::import::caesar3 {
namespace {

/// The books open anew, at what the treasury holds.
void take_over_money(const city::Rules& rules, const Affairs& affairs, city::State& state) {
  city::Finance& finance = state.finance;
  finance.this_year = {.opening = affairs.treasury};
  finance.tax_rate = std::min(affairs.tax_rate, rules.finance.most_tax_rate);
  finance.wage = std::min(affairs.wage, rules.finance.most_wage);
  finance.rome_wage = std::min(affairs.rome_wage, rules.finance.most_wage);
  finance.wage_sum = finance.wage * affairs.date.month;
  finance.times_rescued = affairs.treasury < 0 || affairs.months_in_debt >= 0 ? 1 : 0;

  state.career.savings = affairs.savings;
  for (const Id<city::Rank> rank : rules.ranks.ids()) {
    if (rules.ranks[rank].salary <= affairs.salary) state.career.salary = rank;
  }
}

void take_over_religion(const city::Rules& rules, const Affairs& affairs,
                        city::Religion& religion) {
  for (int god = 0; god < god_count; ++god) {
    const GodRecord& record = affairs.gods[god];
    religion.gods[god_named(rules, god)] = {
        .mood = std::min(record.mood, 100),
        .wrath = std::min(record.wrath, rules.religion.most_wrath),
        .months_since_festival = record.months_since_festival,
        .may_bless = !record.has_blessed,
        .may_curse = !record.has_cursed};
  }
  if (const std::optional<FestivalRecord>& festival = affairs.festival) {
    religion.festival = {god_named(rules, festival->god), {festival->size}, festival->months_left};
  }
}

/// A record counts down the months to its next stage, and ours count up from when it was made.
void take_over_request(const city::Rules& rules, const RequestRecord& record, int now,
                       city::Career& career) {
  using enum RequestStage;
  const bool is_open = (record.stage == pending && record.announced) || record.stage == overdue;
  const bool is_sent = record.stage == sent || record.stage == sent_late;
  if (!is_open && !is_sent) return;

  city::OpenRequest request{.serial = career.requests_made++,
                            .terms = request_of(rules, record),
                            .late = record.stage == overdue || record.stage == sent_late};
  const int next_stage = now + std::max(1, record.months_left);
  const int deadline = next_stage - (request.late ? rules.emperor.grace_months : 0);
  request.terms.month = std::clamp(deadline - request.terms.months_allowed, 0, now);
  request.terms.months_allowed = std::max(1, deadline - request.terms.month);
  if (is_sent) request.arrives = next_stage;
  career.requests.push_back(request);
}

void take_over_orders(const city::Rules& rules, const Affairs& affairs, city::State& state) {
  for (int priority = 1; priority <= sector_count; ++priority) {
    for (int sector = 0; sector < sector_count; ++sector) {
      if (affairs.labour_priorities[sector] != priority) continue;
      state.labour.ranked.push_back(sector_named(rules, sector));
    }
  }
  constexpr std::array modes{city::TradeMode::none, city::TradeMode::importing,
                             city::TradeMode::exporting};
  for (int good = 1; good < good_slots; ++good) {
    const GoodRecord& record = affairs.goods[good];
    const city::GoodId id = good_named(rules, good);
    state.trade.policies[id] = {modes[static_cast<int>(record.policy)],
                                std::min(record.reserve, rules.trade.most_reserve), record.hoarded};
    for (const city::TypeId type : rules.buildings.ids()) {
      if (record.shut_down && rules.buildings[type].produces == id) {
        state.labour.shut_down.add(type);
      }
    }
  }
}

}  // namespace

void take_over_government(const city::Rules& rules, const Sources& sources, city::State& state) {
  const Affairs& affairs = *sources.affairs;
  const city::TimeRules& time = rules.time;
  state.tick = sources.months_played() * time.ticks_per_month() +
               affairs.date.day * time.ticks_per_day +
               scaled(affairs.date.tick, time.ticks_per_day, SavedDate::ticks_per_day);
  state.health = affairs.health;
  const auto [culture, prosperity, peace, favour] = affairs.ratings;
  state.ratings = {culture, prosperity, peace, favour};
  state.calm_years = affairs.years_of_peace;

  take_over_money(rules, affairs, state);
  take_over_religion(rules, affairs, state.religion);
  take_over_orders(rules, affairs, state);
  for (const RequestRecord& record : sources.terms.requests) {
    take_over_request(rules, record, sources.months_played(), state.career);
  }
}

}  // namespace limes::import::caesar3
