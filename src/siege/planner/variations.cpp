#include "siege/planner/variations.hpp"

namespace limes::siege {
namespace {

/// A wing shifts by up to this part of the zone's width, or by the shortest reach if that is more.
constexpr int reaches_across_zone = 4;
constexpr int shortest_reach = 2;
constexpr int most_parts_of_a_split = 4;
constexpr int most_aims_tried = 3;

void drop_the_empty(Scheme& scheme) {
  for (Wing& wing : scheme) {
    std::erase_if(wing.squads, [](const Squad& squad) { return squad.count == 0; });
  }
  std::erase_if(scheme, [](const Wing& wing) { return wing.squads.empty(); });
}

/// Takes one part in `parts` of each of a wing's squads.
Wing detach(Wing& wing, int parts, Point muster) {
  Wing part{muster, wing.squads};
  for (std::size_t index = 0; index < wing.squads.size(); ++index) {
    part.squads[index].count /= parts;
    wing.squads[index].count -= part.squads[index].count;
  }
  return part;
}

Scheme divided(const Survey& survey, Wing whole, const std::vector<Point>& sides) {
  Scheme scheme;
  for (const Point side : sides) {
    scheme.push_back(detach(whole, count_of(sides) - count_of(scheme), survey.muster_on(side)));
  }
  drop_the_empty(scheme);
  return scheme;
}

class Varier {
 public:
  Varier(const Rules& rules, const Survey& survey, const std::vector<Company>& companies,
         Scheme& scheme, Random& random)
      : rules_(rules), survey_(survey), companies_(companies), scheme_(scheme), random_(random) {}

  void change_something() {
    static constexpr std::array changes{
        &Varier::shift_wing,   &Varier::shift_wing, &Varier::move_wing,   &Varier::split_wing,
        &Varier::detach_squad, &Varier::join_wings, &Varier::delay_squad, &Varier::delay_foot,
        &Varier::reorder,      &Varier::aim_anew};
    const auto change = changes[random_.below(count_of(changes))];
    (this->*change)(any_of(scheme_));
    drop_the_empty(scheme_);
  }

 private:
  template <class Item>
  Item& any_of(std::vector<Item>& items) {
    return items[random_.below(count_of(items))];
  }

  const TroopKind& kind_in(const Squad& squad) const {
    return rules_.troops[companies_[squad.company].troop];
  }

  Point muster_around(Point at) {
    const int width = zone_of(rules_, survey_.board()).width;
    const int reach = std::max(shortest_reach, width / reaches_across_zone);
    const int across = random_.between(-reach, reach);
    const int down = random_.between(-reach, reach);
    return survey_.muster_near(at + Point{across, down});
  }

  Point any_muster() { return muster_around(survey_.muster_on(eight_steps[random_.below(8)])); }
  Point near_or_far(Point at) { return random_.chance(1, 2) ? muster_around(at) : any_muster(); }

  /// Often none, and short ones more often than long.
  int any_wait() {
    if (random_.chance(1, 4)) return 0;
    const int longest = random_.between(0, rules_.planner.longest_wait);
    return random_.between(0, longest);
  }

  void shift_wing(Wing& wing) { wing.muster = muster_around(wing.muster); }
  void move_wing(Wing& wing) { wing.muster = any_muster(); }

  void split_wing(Wing& wing) {
    const int parts = random_.between(2, most_parts_of_a_split);
    scheme_.push_back(detach(wing, parts, near_or_far(wing.muster)));
  }

  void detach_squad(Wing& wing) {
    Squad& squad = any_of(wing.squads);
    Wing apart{near_or_far(wing.muster), {squad}};
    squad.count = 0;
    scheme_.push_back(std::move(apart));
  }

  void join_wings(Wing& wing) {
    Wing& host = any_of(scheme_);
    if (&host == &wing) return shift_wing(wing);
    for (const Squad& squad : std::exchange(wing.squads, {})) {
      const auto same = std::ranges::find(host.squads, squad.company, &Squad::company);
      if (same == host.squads.end()) {
        host.squads.push_back(squad);
      } else {
        same->count += squad.count;
      }
    }
  }

  void delay_squad(Wing& wing) {
    Squad& squad = any_of(wing.squads);
    squad.wait = any_wait();
  }

  /// So that the engines, and perhaps the archers, do their work first.
  void delay_foot(Wing& /*wing*/) {
    const int wait = any_wait();
    const bool archers_too = random_.chance(1, 2);
    for (Wing& wing : scheme_) {
      for (Squad& squad : wing.squads) {
        const TroopKind& kind = kind_in(squad);
        squad.wait = !kind.shoots() || (archers_too && !kind.engine) ? wait : 0;
      }
    }
  }

  void reorder(Wing& wing) {
    if (wing.squads.size() == 1) return shift_wing(wing);
    random_.shuffle(wing.squads);
  }

  void aim_anew(Wing& wing) {
    const auto is_engine = [&](const Squad& squad) { return kind_in(squad).engine; };
    if (std::ranges::none_of(wing.squads, is_engine)) return split_wing(wing);
    for (Squad& squad : wing.squads) squad.aims = random_.below(most_aims_tried + 1);
  }

  const Rules& rules_;
  const Survey& survey_;
  const std::vector<Company>& companies_;
  Scheme& scheme_;
  Random& random_;
};

}  // namespace

std::vector<Scheme> opening_schemes(const Rules& rules, const Survey& survey,
                                    const std::vector<Company>& companies) {
  const Wing whole = single_wing(rules, companies, survey.lightest_muster());
  std::vector<Scheme> schemes{{whole}};
  for (const Point side : eight_steps) schemes.push_back(divided(survey, whole, {side}));

  Wing bombarding = whole;
  for (Squad& squad : bombarding.squads) {
    const bool engine = rules.troops[companies[squad.company].troop].engine;
    squad.wait = engine ? 0 : rules.planner.longest_wait / 2;
    squad.aims = 0;
  }
  schemes.push_back({bombarding});

  schemes.push_back(divided(survey, whole, {{-1, 0}, {1, 0}}));
  schemes.push_back(divided(survey, whole, {{0, -1}, {0, 1}}));
  schemes.push_back(divided(survey, whole, {{-1, 1}, {0, 1}, {1, 1}}));
  schemes.push_back(divided(survey, whole, {four_steps.begin(), four_steps.end()}));
  schemes.push_back(divided(survey, whole, {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}));
  schemes.push_back(divided(survey, whole, {eight_steps.begin(), eight_steps.end()}));
  return schemes;
}

Scheme varied(const Rules& rules, const Survey& survey, const std::vector<Company>& companies,
              Scheme scheme, Random& random) {
  Varier varier(rules, survey, companies, scheme, random);
  varier.change_something();
  if (random.chance(1, 3)) varier.change_something();
  return scheme;
}

}  // namespace limes::siege
