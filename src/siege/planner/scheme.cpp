#include "siege/planner/scheme.hpp"

#include <tuple>

namespace limes::siege {
namespace {

/// The quick wait behind the slow, so that all reach the wall together.
int delay_of(const Rules& rules, const TroopKind& kind, const Squad& squad, int leading_pace,
             int steps_to_contact) {
  const int march = std::max(0, steps_to_contact - kind.range);
  const int in_step = std::max(0, leading_pace - kind.pace) * march;
  return std::min(in_step + squad.wait, rules.design.longest_delay);
}

void deploy_wing(const Rules& rules, const Survey& survey, const std::vector<Company>& companies,
                 const Wing& wing, const std::vector<Point>& cells, Packed<Post>& posts) {
  const auto kind_in = [&](const Squad& squad) -> const TroopKind& {
    return rules.troops[companies[squad.company].troop];
  };
  const Point contact = survey.contact_from(wing.muster);
  auto cell = cells.begin();
  std::size_t engines = 0;
  for (const Squad& squad : wing.squads) {
    const TroopKind& kind = kind_in(squad);
    const int delay = delay_of(rules, kind, squad, kind_in(wing.squads.front()).pace,
                               steps_between(wing.muster, contact));
    std::vector<Id<Work>> targets;
    if (kind.engine) targets = survey.strongpoints(contact, kind.range);
    targets.resize(std::min(count_of(targets), squad.aims));

    for (int done = 0; done < squad.count && cell != cells.end(); ++done) {
      posts.push_back({.company = squad.company, .at = *cell++, .delay = delay});
      if (!targets.empty()) posts.back().target = targets[engines++ % targets.size()];
    }
  }
}

}  // namespace

/// The slow lead. Archers go last, for they halt to shoot and would bar the way. The foot can break
/// a wall, so engines take on what they cannot, one strongpoint each.
Wing single_wing(const Rules& rules, const std::vector<Company>& companies, Point muster) {
  Wing wing{.muster = muster};
  for (int index = 0; index < count_of(companies); ++index) {
    const int count = companies[index].count;
    if (count > 0) wing.squads.push_back({.company = index, .count = count, .aims = most_troops});
  }
  std::ranges::stable_sort(wing.squads, {}, [&](const Squad& squad) {
    const TroopKind& kind = rules.troops[companies[squad.company].troop];
    return std::tuple(kind.engine, kind.shoots(), -kind.pace, -kind.harm_to_works);
  });
  return wing;
}

Packed<Post> deploy(const Rules& rules, const Survey& survey, const std::vector<Company>& companies,
                    const Scheme& scheme, int room) {
  Packed<Post> posts;
  Grid<char> taken(survey.board().ground.width, survey.board().ground.height);
  for (const Wing& wing : scheme) {
    int count = 0;
    for (const Squad& squad : wing.squads) {
      count = std::min(count + squad.count, room - count_of(posts));
    }
    deploy_wing(rules, survey, companies, wing, survey.formation(wing.muster, count, taken), posts);
  }
  return posts;
}

}  // namespace limes::siege
