#include "game/legal/counting.hpp"
#include "game/legal/legal.hpp"

namespace limes::game {
namespace {

/// The refusals that no other tile would escape.
constexpr std::array<std::string_view, 6> refused_all_over_town{
    "city-unknown-building", "city-withheld",     "city-only-one",
    "city-too-many-forts",   "city-needs-marble", "city-no-credit"};

class CityLister {
 public:
  CityLister(const Game& game, std::optional<empire::CityId> town, Listing& listing)
      : rules_(game.rules.city),
        state_(game.streets_of(town)),
        catalog_(Catalog::of(rules_)),
        town_(town),
        listing_(listing) {}

  void list() {
    count_through<city::Command>(std::bind_front(&CityLister::choices, this),
                                 [this](const auto& command) { this->complete(command); });
    if (town_) listing_.offer(GrantGold{*town_, 1});
  }

 private:
  Numbers choices(const schema::Type& type, std::string_view field) const {
    if (names_a<city::Building>(type)) return stores_and_markets();
    if (field == "partner") return numbers_below(state_.region.partners.size());
    if (field == "request") return open_requests();
    if (field == "ticks") return std::vector{rules_.time.ticks_per_day};
    if (field == "denarii") return std::vector{1};
    if (field == "percent") return std::vector{state_.finance.tax_rate};
    if (field == "wage") return std::vector{state_.finance.wage};
    if (field == "without") return std::nullopt;
    return rows_for(type, catalog_);
  }

  std::vector<int> stores_and_markets() const {
    std::vector<int> found;
    for (const city::Building& building : state_.buildings) {
      const city::Role role = rules_.buildings[building.type].role;
      if (city::is_store(role) || role == city::Role::market) found.push_back(building.id.value);
    }
    return found;
  }

  std::vector<int> open_requests() const {
    std::vector<int> serials;
    serials.reserve(state_.career.requests.size());
    for (const city::OpenRequest& open : state_.career.requests) serials.push_back(open.serial);
    return serials;
  }

  Checked<> offer(const city::Command& command) {
    return listing_.offer(CityOrder{town_, command});
  }

  /// Lists it once, on the first tile that takes it.
  template <class Drag>
  std::optional<Point> offer_somewhere(Drag drag) {
    for (const Point at : state_.bounds()) {
      drag.from = drag.to = at;
      const Checked<> offered = offer(drag);
      if (offered) return at;
      if (std::ranges::count(refused_all_over_town, offered.error().id) > 0) break;
    }
    return std::nullopt;
  }

  template <class Given>
  void complete(const Given& command) {
    if constexpr (requires { command.to; }) {
      offer_somewhere(command);
    } else {
      offer(command);
    }
  }

  void complete(const city::Build& build) {
    const city::BuildingType& type = rules_.buildings[build.building];
    if (build.turned && type.width == type.height && !type.annex) return;
    const std::optional<Point> site = offer_somewhere(build);
    if (site && type.form == city::Form::road) {
      offer(city::Stamp{.blueprint = "r = " + type.key + "\nr\n", .at = *site});
    }
  }

  const city::Rules& rules_;
  const city::State& state_;
  Catalog catalog_;
  std::optional<empire::CityId> town_;
  Listing& listing_;
};

}  // namespace

void list_city_orders(const Game& game, std::optional<empire::CityId> town, Listing& listing) {
  CityLister(game, town, listing).list();
}

}  // namespace limes::game
