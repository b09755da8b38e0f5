#pragma once

#include "city/rules/content.hpp"

namespace limes::city {

/// One year's money, in denarii.
struct Ledger {
  int opening = 0;
  int taxes = 0;
  int exports = 0;
  int rescues = 0;
  int donations = 0;
  int wages = 0;
  int building = 0;
  int imports = 0;
  int interest = 0;
  int salary = 0;
  int festivals = 0;
  int theft = 0;
  int requests = 0;
  int grants = 0;  ///< These last are no part of the profit.
  int borrowed = 0;
  int repaid = 0;
  int tribute = 0;
  int tribute_from_profit = 0;  ///< The part of the tribute that the town itself earned.

  int income() const { return taxes + exports + rescues + donations; }
  int spending() const {
    return wages + building + imports + interest + salary + festivals + theft + requests;
  }
  int profit() const { return income() - spending(); }
  int balance() const { return opening + profit() + grants + borrowed - repaid - tribute; }
};
LIMES_FIELDS(Ledger, opening, taxes, exports, rescues, donations, wages, building, imports,
             interest, salary, festivals, theft, requests, grants, borrowed, repaid, tribute,
             tribute_from_profit)

struct Finance {
  Ledger this_year;
  std::optional<Ledger> last_year;
  int tax_rate = 0;
  int tax_carried = 0;  ///< In two-hundredths of a denarius.
  int wage = 0;
  int rome_wage = 0;
  int wage_sum = 0;  ///< Of the settings at this year's month ends.
  int rescue_sum = 0;
  int times_rescued = 0;
  int loan = 0;
  int unpaid_years = 0;  ///< Of tribute, in a row.

  int treasury() const { return this_year.balance(); }
};
LIMES_FIELDS(Finance, this_year, last_year, tax_rate, tax_carried, wage, rome_wage, wage_sum,
             rescue_sum, times_rescued, loan, unpaid_years)

struct Ratings {
  int culture = 0;
  int prosperity = 0;
  int peace = 0;
  int favour = 0;
};
LIMES_FIELDS(Ratings, culture, prosperity, peace, favour)

/// The town at one month's end, for the charts.
struct MonthRecord {
  int population = 0;
  int treasury = 0;
  int sentiment = 0;
  int health = 0;
  int unemployment = 0;
  int culture = 0;
  int prosperity = 0;
  int peace = 0;
  int favour = 0;
};
LIMES_FIELDS(MonthRecord, population, treasury, sentiment, health, unemployment, culture,
             prosperity, peace, favour)

/// So many people in houses of a level or better.
struct Housed {
  LevelId level;
  int people = 0;
};
LIMES_FIELDS(Housed, level, people)

/// C-RATE-4. With no target above 0 the game cannot be won, and is open play.
struct Goals {
  int population = 0;
  std::optional<Housed> housing;
  Ratings ratings;
  std::optional<int> years;  ///< It is lost when these have passed,
  bool survival = false;     ///< or with this, won.
};
LIMES_FIELDS(Goals, population, housing, ratings, years, survival)

LIMES_ENUM(Outcome, won, lost)

/// What the town is allowed, by its empire or its scenario.
struct Charter {
  std::optional<int> population_cap;
  IdSet<BuildingType> withheld;
  IdSet<BuildingType> halted;  ///< Those that stand hire nobody, for want of a resource.
  int sentiment = 0;           ///< Added to every house at each update.
};
LIMES_FIELDS(Charter, population_cap, withheld, halted, sentiment)

}  // namespace limes::city
