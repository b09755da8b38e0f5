#include "game/missions/walkthrough.hpp"

#include <fmt/core.h>

#include "base/schema/toml.hpp"
#include "city/houses/sentiment.hpp"
#include "city/layout/doors.hpp"
#include "city/view/reports.hpp"

namespace limes::game::testing {
namespace {

Point tile_of(city::Spot spot) {
  return {spot[0], spot[1]};
}

class Mayor {
 public:
  Mayor(Game& game, const Walkthrough& walkthrough)
      : game_(game), rules_(game.rules.city), town_(*game.city), walkthrough_(walkthrough) {}

  Result<> take(const Step& step) {
    if (step.stamp) return stamp(step);
    if (step.build && step.near) return build_near(*step.build, tile_of(*step.near), step.count);
    if (step.build) {
      return build(city::Build{*step.build, tile_of(step.at), tile_of(step.to.value_or(step.at))});
    }
    if (step.order) return give(*step.order);
    if (step.get || step.limit || step.stop_selling) return instruct(step);
    const int month = months() + step.wait;
    return wait_until(
        [&] { return months() >= month && city::population(town_) >= step.until_people; });
  }

  Result<> wait_until(const std::function<bool()>& holds) {
    const int month = rules_.time.ticks_per_month();
    while (!holds() && !town_.outcome) {
      if (months() >= walkthrough_.years * rules_.time.months_per_year) {
        return fail("the years ran out");
      }
      const int end = (months() + 1) * month;
      while (town_.tick < end && !town_.outcome) {
        if (Result<> passed = give(city::PassTime{end - town_.tick}); !passed) return passed;
      }
      if (walkthrough_.routine) run_routine();
    }
    return {};
  }

 private:
  int months() const { return town_.tick / rules_.time.ticks_per_month(); }

  Result<> give(city::Command command) {
    const Command order = CityOrder{std::nullopt, std::move(command)};
    if (const Checked<> legal = check(game_, order); !legal) return fail(legal.error().id);
    game::apply(game_, order, one_by_one);
    return {};
  }

  Result<> build(const city::Command& command) {
    return give(command).map([&] { built_.push_back(command); });
  }

  Result<> stamp(const Step& step) {
    const city::Stamp stamp{rules_.blueprints[*step.stamp].text, tile_of(step.at), step.turns,
                            step.without};
    const Checked<city::StampPreview> preview = city::preview_stamp(rules_, town_, stamp);
    if (preview && !preview->blocked.empty()) {
      const auto& [piece, why] = preview->blocked.front();
      return fail(fmt::format("{} at {}, {}: {}", rules_.buildings[piece.type].key,
                              piece.footprint.x, piece.footprint.y, why.id));
    }
    return build(stamp);
  }

  Result<> build_near(city::TypeId type, Point near, int count) {
    constexpr int farthest = 12;
    for (int steps = 0; steps <= farthest; ++steps) {
      for (const Point at : Rect::cell(near).grown_by(steps).clipped_to(town_.bounds())) {
        const Rect site{at.x, at.y, rules_.buildings[type].width, rules_.buildings[type].height};
        if (steps_between(at, near) < steps || !city::doors_beside(town_, site)) continue;
        if (build(city::Build{type, at, at}) && --count == 0) return {};
      }
    }
    return fail(fmt::format("there is no site for {} more", count));
  }

  Result<> instruct(const Step& step) {
    const city::Building* building = town_.building_at(tile_of(step.at));
    if (building == nullptr) return fail("there is no building there");
    if (step.get) return give(city::OrderStore{building->id, *step.get, city::StoreOrder::get});
    if (step.limit) return give(city::LimitStore{building->id, *step.limit, step.count});
    return give(city::SwitchMarket{building->id, step.stop_selling.value(), false});
  }

  /// Whatever of this is refused can wait for another month.
  void run_routine() {
    meet_requests();
    const bool sour = city::city_sentiment(rules_, town_) < 70;
    give(city::SetWage{town_.finance.rome_wage + (sour ? 8 : 2)});
    if (town_.career.gifts.empty() && town_.ratings.favour < town_.goals.ratings.favour) {
      for (int gift = count_of(rules_.gifts) - 1; gift >= 0; --gift) {
        if (give(city::SendGift{{gift}})) break;
      }
    }
    const auto& gods = town_.religion.gods;
    const auto sulkiest = std::ranges::min_element(gods, {}, &city::Temper::mood);
    if (sulkiest->mood < rules_.religion.content_mood) {
      give(city::HoldFestival{city::GodId::at(sulkiest - gods.begin()), {0}});
    }
    if (months() % 3 != 0) return;
    for (const city::Command& command : built_) give(command);
  }

  void meet_requests() {
    IdSet<city::Good> wanted;
    for (const city::RequestView& request : city::emperor_report(rules_, town_).requests) {
      if (request.sent || give(city::SendRequested{request.serial})) continue;
      if (request.terms.good) wanted.add(*request.terms.good);
    }
    for (const city::GoodId good : rules_.goods.ids()) {
      give(city::Stockpile{good, wanted.contains(good)});
    }
  }

  Game& game_;
  const city::Rules& rules_;
  const city::State& town_;
  const Walkthrough& walkthrough_;
  std::vector<city::Command> built_;
};

}  // namespace

Result<Walkthrough> read_walkthrough(const Rules& rules, const SourceFile& file) {
  const auto judge = [](const Walkthrough& read, Faults& faults) {
    faults.within(read.years, 1, 50);
  };
  return read_toml<Walkthrough>({file}, judge, Catalog::of(rules.city));
}

Result<> follow(Game& game, const Walkthrough& walkthrough) {
  Mayor mayor(game, walkthrough);
  int number = 0;
  for (const Step& step : walkthrough.steps) {
    ++number;
    if (game.city->outcome) return fail(fmt::format("it ended before step {}", number));
    if (const Result<> taken = mayor.take(step); !taken) {
      return fail(fmt::format("step {}: {}", number, taken.error().text));
    }
  }
  return mayor.wait_until([] { return false; });
}

}  // namespace limes::game::testing
