#include "siege/text/scenario.hpp"

#include <fmt/core.h>

#include "base/schema/toml.hpp"
#include "siege/commands.hpp"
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
  std::optional<Rect> zone;
  std::optional<Rect> camp;
  std::optional<Means> attack;
  std::optional<Means> defence;
  std::string castle;
  std::string formation;
  std::vector<Mark> legend;
  std::string picture;
};
LIMES_FIELDS(Scenario, climate, zone, camp, attack, defence, castle, formation, legend, picture)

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
    board_.zone = scenario_.zone;
    board_.camp = scenario_.camp;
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

/// A side's list of kinds, where it gives none, is all that the side can use.
Terms terms_of(const Rules& rules, const Scenario& scenario, std::string name) {
  const auto filled_in = [&](std::optional<Means> means, Side side) {
    if (means && means->troops.empty()) means->troops = full_means(rules, side).troops;
    if (means && means->works.empty()) means->works = full_means(rules, side).works;
    return means;
  };
  return {std::move(name), filled_in(scenario.attack, Side::attack),
          filled_in(scenario.defence, Side::defence)};
}

std::string words_for(const Message& message) {
  std::string words = message.id;
  for (const Argument& argument : message.arguments) {
    const std::string value = argument.number ? std::to_string(*argument.number)
                                              : argument.text.value_or(argument.term.value_or(""));
    words += fmt::format(", {} {}", argument.name, value);
  }
  return words;
}

/// The castle and the formation go in as a player's would, and all of each must fit.
void paste_design(const Rules& rules, State& state, Side side, const std::string& text,
                  Faults& faults) {
  if (text.empty()) return;
  const Command paste = Paste{side, text};
  const Preview preview = preview_of(rules, state, paste);
  if (preview.refusal) {
    faults.expect(false, text, "is refused: " + words_for(*preview.refusal));
  } else if (!preview.blocked.empty()) {
    const Point at = preview.blocked.front() - state.board().anchor();
    const std::string why = words_for(*preview.obstacle);
    faults.expect(false, text, fmt::format("does not fit at {},{}: {}", at.x, at.y, why));
  } else {
    apply(rules, state, paste);
  }
}

std::optional<Battle> battle_of(const Rules& rules, const Scenario& scenario, Faults& faults) {
  check_legend(scenario, faults);
  if (scenario.attack) check_means(rules, *scenario.attack, faults);
  if (scenario.defence) check_means(rules, *scenario.defence, faults);
  if (!faults.empty()) return std::nullopt;
  Result<Board> board = board_of(rules, scenario);
  if (!board) {
    faults.expect(false, scenario.picture, "cannot be read: " + board.error().text);
    return std::nullopt;
  }
  for (const std::optional<Rect>* part : {&scenario.zone, &scenario.camp}) {
    if (*part) faults.expect(lies_on(*board, **part), **part, "is off the board");
  }
  if (!faults.empty()) return std::nullopt;

  // A side that is the player's starts within its means.
  Terms terms = terms_of(rules, scenario, "");
  if (!terms.attack) terms.attack = full_means(rules, Side::attack);
  if (!terms.defence) terms.defence = full_means(rules, Side::defence);
  State state = begin(rules, {.board = std::move(*board)}, std::move(terms));
  paste_design(rules, state, Side::defence, scenario.castle, faults);
  paste_design(rules, state, Side::attack, scenario.formation, faults);
  return std::move(state.battle);
}

/// The file's name, without its folder and its ending.
std::string stem_of(std::string_view path) {
  path.remove_prefix(path.rfind('/') + 1);
  return std::string(path.substr(0, path.rfind('.')));
}

}  // namespace

Result<State> read_scenario(const Rules& rules, const SourceFile& file, Seed seed) {
  std::optional<Battle> battle;
  const auto judge = [&](const Scenario& read, Faults& faults) {
    battle = battle_of(rules, read, faults);
  };
  const Result<Scenario> scenario = read_toml<Scenario>({file}, judge, Catalog::of(rules));
  if (!scenario) return pass_on(scenario);
  battle->seed = seed;
  return begin(rules, std::move(*battle), terms_of(rules, *scenario, stem_of(file.name)));
}

}  // namespace limes::siege
