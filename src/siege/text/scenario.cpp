#include "siege/text/scenario.hpp"

#include <fmt/core.h>

#include "base/schema/toml.hpp"
#include "siege/planner/planner.hpp"
#include "siege/text/picture.hpp"

namespace limes::siege {

/// What a letter of a scenario's picture stands for: a work, or else a city building.
struct Mark {
  std::string letter;
  std::optional<Id<WorkKind>> work;
  std::string building;
  int size = 1;  ///< Of a building.
};
LIMES_FIELDS(Mark, letter, work, building, size)

struct Scenario {
  Climate climate = Climate::central;
  Point attack_from;
  std::vector<Company> attackers;
  std::vector<Company> defenders;
  std::vector<Mark> legend;
  std::string picture;
};
LIMES_FIELDS(Scenario, climate, attack_from, attackers, defenders, legend, picture)

namespace {

/// In the order of `Ground`.
constexpr std::string_view ground_letters = ".,=*~^";
constexpr char keep_letter = 'K';

std::string letters_of(const Scenario& scenario) {
  std::string letters = std::string(ground_letters) + keep_letter;
  for (const Mark& mark : scenario.legend) letters += mark.letter;
  return letters;
}

/// Turns a picture into a board. Anything larger than a cell is drawn as a square of its letter.
class BoardDrawer {
 public:
  BoardDrawer(const Rules& rules, const Scenario& scenario, Picture picture)
      : rules_(rules), scenario_(scenario), picture_(std::move(picture)) {}

  Result<Board> draw() && {
    board_.climate = scenario_.climate;
    board_.ground = Grid<Ground>(picture_.letters.width, picture_.letters.height);
    for (const Point at : board_.ground.bounds()) {
      const std::size_t ground = ground_letters.find(picture_.letters[at]);
      if (ground != std::string_view::npos) {
        board_.ground[at] = static_cast<Ground>(ground);
      } else if (const Result<> built = build(at); !built) {
        return fail(fmt::format("{}: {}", picture_.place_of(at), built.error().text));
      }
    }
    if (board_.keep.empty()) return fail(fmt::format(R"(no keep "{}" is drawn)", keep_letter));
    return std::move(board_);
  }

 private:
  Result<> build(Point corner) {
    const char letter = picture_.letters[corner];
    if (letter == keep_letter) {
      if (!board_.keep.empty()) return fail("a second keep");
      board_.keep = {corner.x, corner.y, rules_.play.keep_size, rules_.play.keep_size};
      return claim(board_.keep, letter);
    }
    const Mark& mark = *std::ranges::find(scenario_.legend, std::string(1, letter), &Mark::letter);
    const Rect plot{corner.x, corner.y, mark.size, mark.size};
    const Id<Work> work = mark.work ? add_work(rules_, board_, *mark.work, corner)
                                    : add_building(rules_, board_, plot, mark.building);
    return claim(board_.works[work].footprint, letter);
  }

  /// Rubs a square out of the picture, so that it is built only once.
  Result<> claim(Rect square, char letter) {
    for (const Point at : square) {
      if (!picture_.letters.contains(at) || picture_.letters[at] != letter) {
        return fail(fmt::format(R"("{0}" must fill a square of {1}×{1})", letter, square.width));
      }
      picture_.letters[at] = ground_letters.front();
    }
    return {};
  }

  const Rules& rules_;
  const Scenario& scenario_;
  Picture picture_;
  Board board_;
};

Result<Board> board_of(const Rules& rules, const Scenario& scenario) {
  Result<Picture> picture = read_picture(scenario.picture, letters_of(scenario));
  if (!picture) return pass_on(picture);
  return BoardDrawer(rules, scenario, std::move(*picture)).draw();
}

void check_legend(const Scenario& scenario, Faults& faults) {
  const std::string letters = letters_of(scenario);
  for (const Mark& mark : scenario.legend) {
    faults.expect(mark.letter.size() == 1 && std::ranges::count(letters, mark.letter[0]) == 1,
                  mark.letter, "must be one letter that has no other meaning");
    faults.expect(mark.work.has_value() == mark.building.empty(), mark,
                  "must give either a work or a building");
    faults.within(mark.size, 1, longest_side);
  }
}

void check_scenario(const Rules& rules, const Scenario& scenario, Faults& faults) {
  faults.within(scenario.attack_from.x, -1, 1);
  faults.within(scenario.attack_from.y, -1, 1);
  faults.expect(!scenario.attackers.empty(), scenario.attackers, "must list a company");
  for (const Company& company : scenario.attackers) check_company(rules, company, faults);
  for (const Company& company : scenario.defenders) check_company(rules, company, faults);
  check_legend(scenario, faults);
  if (!faults.empty()) return;
  if (const Result<Board> board = board_of(rules, scenario); !board) {
    faults.expect(false, scenario.picture, "cannot be read: " + board.error().text);
  }
}

bool is_all_posted(const Army& army) {
  std::int64_t troops = 0;
  for (const Company& company : army.companies) troops += company.count;
  return troops == count_of(army.posts);
}

}  // namespace

Result<Battle> read_scenario(const Rules& rules, const SourceFile& file) {
  const auto judge = [&](const Scenario& read, Faults& faults) {
    check_scenario(rules, read, faults);
  };
  const Result<Scenario> scenario = read_toml<Scenario>({file}, judge, Catalog::of(rules));
  if (!scenario) return pass_on(scenario);

  Battle battle = plan_battle(rules, board_of(rules, *scenario).value(), scenario->attackers,
                              scenario->attack_from, scenario->defenders, 0);
  if (!is_all_posted(battle.attackers) || !is_all_posted(battle.defenders)) {
    return fail(fmt::format("{}: the board has room for only {} attackers and {} defenders",
                            file.name, battle.attackers.posts.size(),
                            battle.defenders.posts.size()));
  }
  return battle;
}

}  // namespace limes::siege
