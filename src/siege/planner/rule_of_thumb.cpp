#include "siege/planner/planner.hpp"
#include "siege/planner/scheme.hpp"

namespace limes::siege {
namespace {

/// A post, as yet with no place, for each troop who has none, up to `room` of them.
std::vector<Post> unposted_of(const Army& army, int room) {
  std::vector<int> posted(army.companies.size());
  for (const Post& post : army.posts) ++posted[post.company];
  std::vector<Post> posts;
  for (int company = 0; company < count_of(army.companies); ++company) {
    const int count =
        std::min(army.companies[company].count - posted[company], room - count_of(posts));
    posts.insert(posts.end(), std::max(0, count), {.company = company});
  }
  return posts;
}

std::vector<Point> expected_contacts(const Survey& survey, const Army& attackers,
                                     std::optional<Point> from) {
  if (from) return {survey.contact_from(survey.muster_on(*from))};
  constexpr std::size_t sample = 16;
  std::vector<Point> contacts;
  const std::size_t stride = 1 + attackers.posts.size() / sample;
  for (std::size_t index = 0; index < attackers.posts.size(); index += stride) {
    contacts.push_back(survey.contact_from(attackers.posts[index].at));
  }
  return contacts;
}

}  // namespace

void post_attackers(const Rules& rules, Battle& battle, std::optional<Point> from) {
  const Survey survey(rules, battle.board, battle.defenders);
  const Point muster = from ? survey.muster_on(*from) : survey.lightest_muster();
  const std::vector<Company>& companies = battle.attackers.companies;
  battle.attackers.posts = deploy(rules, survey, companies, {single_wing(rules, companies, muster)},
                                  most_troops - count_of(battle.defenders.posts));
}

/// Archers man the facing wall. All others, and archers with no room there, stand before the
/// keep's door, where the hindmost stay when the rest sally.
void post_garrison(const Rules& rules, Battle& battle, std::optional<Point> from) {
  Army& army = battle.defenders;
  const auto kind_at = [&](const Post& post) -> const TroopKind& {
    return rules.troops[army.companies[post.company].troop];
  };
  const auto is_archer = [&](const Post& post) { return kind_at(post).is_archer(); };
  const int most = std::min(most_troops / 2, most_troops - count_of(battle.attackers.posts));
  std::vector<Post> posts = unposted_of(army, most - count_of(army.posts));
  std::ranges::stable_sort(posts, std::greater{}, is_archer);

  const Survey survey(rules, battle.board, army);
  std::vector<Point> cells = survey.battlements(expected_contacts(survey, battle.attackers, from),
                                                std::ranges::count_if(posts, is_archer));
  const int aloft = count_of(cells);
  for (const Point at : survey.forecourt(posts.size() - aloft)) cells.push_back(at);

  const int reserve = aloft + scaled(count_of(cells) - aloft, rules.planner.reserve_percent, 100);
  for (int rank = 0; rank < count_of(cells); ++rank) {
    Post post = posts[rank];
    post.at = cells[rank];
    if (!kind_at(post).shoots()) {
      post.sally = rank < reserve ? rules.planner.reserve_sally : rules.planner.sally;
    }
    army.posts.push_back(post);
  }
}

void aim_at_strongpoints(const Rules& rules, Battle& battle) {
  std::optional<Survey> survey;
  std::size_t engines = 0;
  for (Post& post : battle.attackers.posts) {
    const TroopKind& kind = rules.troops[battle.attackers.companies[post.company].troop];
    if (!kind.engine) continue;
    if (!survey) survey.emplace(rules, battle.board, battle.defenders);
    const auto targets = survey->strongpoints(survey->contact_from(post.at), kind.range);
    post.target.reset();
    if (!targets.empty()) post.target = targets[engines++ % targets.size()];
  }
}

Checked<std::vector<Company>> muster(const Rules& rules, const Army& army,
                                     const std::vector<Company>& hire,
                                     const std::vector<Company>& suggested) {
  const auto has_troops = [](const Company& company) { return company.count > 0; };
  std::vector<Company> companies = army.companies;
  if (hire.empty() && std::ranges::any_of(companies, has_troops)) return companies;

  std::erase_if(companies, [](const Company& company) { return company.hired; });
  int hired = 0;
  for (const Company& company : hire.empty() ? suggested : hire) {
    if (!rules.troops.contains(company.troop)) return refuse("siege-no-such-kind");
    if (company.count < 0 || company.count > most_troops - hired) {
      return refuse(Message("siege-army-is-full").number("most", most_troops));
    }
    hired += company.count;
    if (has_troops(company)) {
      companies.push_back({.troop = company.troop, .count = company.count, .hired = true});
    }
  }
  if (std::ranges::none_of(companies, has_troops)) return refuse("siege-no-army");
  return companies;
}

}  // namespace limes::siege
