#include "game/legal/counting.hpp"
#include "game/legal/legal.hpp"

namespace limes::game {
namespace {

/// The refusals that no other cell would escape.
constexpr std::array<std::string_view, 8> refused_all_over_the_board{
    "siege-has-begun",         "siege-not-your-side",  "siege-work-not-offered",
    "siege-troop-not-offered", "siege-over-budget",    "siege-too-many-works",
    "siege-army-is-full",      "siege-too-many-troops"};

/// A town may refuse what its board allows, and asking it is slow.
constexpr int most_refusals_by_a_town = 8;

class SiegeLister {
 public:
  SiegeLister(const siege::Rules& rules, const siege::State& state, Listing& listing)
      : rules_(rules), state_(state), catalog_(Catalog::of(rules)), listing_(listing) {}

  void list() {
    const auto choices = [this](const schema::Type& type, std::string_view /*field*/) {
      return rows_for(type, catalog_);
    };
    count_through<siege::Command>(choices,
                                  [this](const auto& command) { this->complete(command); });
  }

 private:
  bool offer(const siege::Command& command) {
    return listing_.offer(SiegeOrder{command}).has_value();
  }

  bool is_ground_of(siege::Side side, Point at) const {
    return side == siege::Side::attack ? siege::is_in_camp(rules_, state_.board(), at)
                                       : siege::zone_of(rules_, state_.board()).contains(at);
  }

  /// Lists it once, on the first cell that takes it.
  template <class Stroke>
  std::optional<Point> offer_somewhere(Stroke stroke) {
    int tries_left = most_refusals_by_a_town;
    for (const Point at : state_.board().ground.bounds()) {
      if (!is_ground_of(stroke.side, at)) continue;
      stroke.from = stroke.to = at;
      const Checked<> fits = siege::check(rules_, state_, stroke);
      if (fits && offer(stroke)) return at;
      const bool hopeless =
          fits ? --tries_left == 0
               : std::ranges::count(refused_all_over_the_board, fits.error().id) > 0;
      if (hopeless) break;
    }
    return std::nullopt;
  }

  template <class Given>
  void complete(Given command) {
    if constexpr (requires { command.shape; }) {
      // On one cell the shapes are alike, so the search for the first serves them all.
      if (command.shape == siege::Shape{}) {
        site_ = offer_somewhere(command);
      } else if (site_) {
        command.from = command.to = *site_;
        offer(command);
      }
    } else if constexpr (requires { command.to; }) {
      command.to = {state_.board().ground.width - 1, state_.board().ground.height - 1};
      offer(command);
    } else {
      offer(command);
    }
  }

  void complete(siege::Paste paste) {
    const Checked<siege::Answer> present =
        siege::answer(rules_, state_, siege::TextQuery{paste.side});
    if (!present) return;
    paste.text = std::get<siege::TextAnswer>(*present).text;
    offer(paste);
  }

  const siege::Rules& rules_;
  const siege::State& state_;
  Catalog catalog_;
  Listing& listing_;
  std::optional<Point> site_;
};

}  // namespace

void list_siege_orders(const siege::Rules& rules, const siege::State& state, Listing& listing) {
  SiegeLister(rules, state, listing).list();
}

}  // namespace limes::game
