#include "game/legal/counting.hpp"
#include "game/legal/legal.hpp"

namespace limes::game {
namespace {

/// It draws its candidates from the player's view, as an AI does.
class EmpireLister {
 public:
  EmpireLister(const Game& game, Listing& listing)
      : view_(game.rules.empire, *game.empire, *empire::whose_turn(*game.empire)),
        catalog_(Catalog::of(game.rules.empire, *game.empire)),
        listing_(listing) {}

  void list() {
    count_through<empire::Command>(std::bind_front(&EmpireLister::choices, this),
                                   [this](const auto& command) { this->complete(command); });
    for (const empire::CityId city : view_.my_cities()) listing_.offer(GrantGold{city, 1});
  }

 private:
  Numbers choices(const schema::Type& type, std::string_view field) const {
    if (names_a<empire::Unit>(type)) return numbers_of(view_.my_units());
    if (names_a<empire::City>(type)) return numbers_of(view_.my_cities());
    if (field != "citizen") return rows_for(type, catalog_);
    int largest = 0;
    for (const empire::CityId city : view_.my_cities()) {
      largest = std::max(largest, view_.city(city)->size());
    }
    return numbers_below(largest);
  }

  bool offer(const empire::Command& command) {
    return listing_.offer(EmpireOrder{command}).has_value();
  }

  auto beside(empire::UnitId unit) const { return view_.shape().neighbours(view_.unit(unit)->at); }

  template <class Whole>
  void complete(const Whole& command) {
    offer(command);
  }

  void complete(const empire::Move& move) {
    for (const Point to : beside(move.units.front())) offer(empire::Move{move.units, to});
  }

  /// Where it stands, or else on the first tile beside it that takes the job.
  void complete(const empire::Work& work) {
    if (offer(work)) return;
    for (const Point at : beside(work.unit)) {
      if (offer(empire::Work{work.unit, work.job, at})) return;
    }
  }

  void complete(const empire::RoadTo& road) {
    for (const Point to : beside(road.unit)) offer(empire::RoadTo{road.unit, to});
  }

  void complete(const empire::Attack& order) {
    for (const Point target : beside(order.units.front())) {
      const empire::Attack attack{order.units, target};
      if (offer(attack)) listing_.offer(AssaultOrder{attack, {}});
    }
  }

  void complete(const empire::Bombard& order) {
    for (const Point at : beside(order.units.front())) offer(empire::Bombard{order.units, at});
  }

  void complete(const empire::ToggleTile& toggle) {
    for (const Point at : view_.shape().within(view_.city(toggle.city)->at, empire::work_radius)) {
      offer(empire::ToggleTile{toggle.city, at});
    }
  }

  void complete(const empire::SetRates& /*rates*/) { offer(empire::SetRates{view_.me().rates}); }

  /// The deals of one term.
  void complete(const empire::Propose& proposal) {
    const empire::PlayerId with = proposal.deal.with;
    if (std::ranges::count(view_.contacts(), with) == 0) return;
    for (const empire::Term& term : view_.can_give(with)) {
      offer(empire::Propose{{with, {term}, {}}});
    }
    for (const empire::Term& term : view_.can_get(with)) offer(empire::Propose{{with, {}, {term}}});
  }

  empire::View view_;
  Catalog catalog_;
  Listing& listing_;
};

}  // namespace

void list_empire_orders(const Game& game, Listing& listing) {
  EmpireLister(game, listing).list();
}

}  // namespace limes::game
