#include "siege/text/sketch.hpp"

#include <fmt/core.h>

#include <iterator>

#include "siege/cycle/cycle.hpp"
#include "siege/field/weights.hpp"
#include "siege/text/picture.hpp"

namespace limes::siege {
namespace {

constexpr std::size_t longest_trace = std::size_t{512} << 20;

constexpr Id<WorkKind> sketched_wall{0};
constexpr Id<WorkKind> sketched_tower{1};
constexpr Id<TroopKind> sketched_troop{0};

/// A sketch has its own pieces, and runs for as long as it is asked to.
Rules rules_for_sketches(const Rules& base) {
  Rules rules{.field = base.field};
  rules.play.stall_cycles = std::numeric_limits<int>::max();
  rules.play.most_cycles = std::numeric_limits<int>::max();
  rules.works.add({.form = WorkForm::wall});
  rules.works.add({.form = WorkForm::tower});
  rules.troops.add({.health = 1, .harm_to_works = base.field.blow});
  return rules;
}

Result<> find_anchor(const Picture& picture, Board& board) {
  for (const Point at : picture.letters.bounds()) {
    if (picture.letters[at] != 'A') continue;
    if (!board.keep.empty()) {
      return fail(fmt::format("{}: a second anchor; the first is at {}", picture.place_of(at),
                              picture.place_of(board.anchor())));
    }
    board.keep = Rect::cell(at);
  }
  if (!board.keep.empty()) return {};
  const Point end{picture.letters.width - 1, picture.letters.height - 1};
  return fail(fmt::format(R"({}: the sketch ends with no anchor "A")", picture.place_of(end)));
}

Result<Battle> battle_of_sketch(std::string_view text) {
  const Result<Picture> picture = read_picture(text, ".123456789TK~As");
  if (!picture) return pass_on(picture);

  Battle battle;
  Board& board = battle.board;
  board.ground = Grid<Ground>(picture->letters.width, picture->letters.height);
  if (const Result<> found = find_anchor(*picture, board); !found) return pass_on(found);

  Packed<Post>& posts = battle.attackers.posts;
  for (const Point at : board.ground.bounds()) {
    switch (const char letter = picture->letters[at]) {
      case '.':
      case 'A': break;
      case 'K': board.ground[at] = Ground::rock; break;
      case '~': board.ground[at] = Ground::water; break;
      case 'T': board.works.add({sketched_tower, Rect::cell(at), 1}); break;
      case 's': posts.push_back({.at = at}); break;
      default: board.works.add({sketched_wall, Rect::cell(at), letter - '0'});
    }
    if (count_of(posts) > most_troops) {
      return fail(
          fmt::format("{}: a siege has at most {} troops", picture->place_of(at), most_troops));
    }
  }
  battle.attackers.companies.push_back({sketched_troop, count_of(posts)});
  return battle;
}

/// Every item is written with a comma after it, and the last comma becomes the bracket.
void close_list(std::string& json) {
  if (json.back() == ',') json.pop_back();
  json += "],";
}

void write_field(const Rules& rules, State& state, std::string& json) {
  update_field(rules, state, state.field);
  for (int y = 0; y < state.board().ground.height; ++y) {
    json += '[';
    for (int x = 0; x < state.board().ground.width; ++x) {
      const std::optional<Weight> total = state.field.total({x, y});
      json += total ? std::to_string(*total) + ',' : "null,";
    }
    close_list(json);
  }
}

void write_places(const State& state, std::string& json) {
  json += '[';
  for (const Troop& troop : state.troops) {
    json += fmt::format("[{},{}],", troop.at.x, troop.at.y);
  }
  close_list(json);
}

}  // namespace

Result<std::string> trace_sketch(const Rules& rules, std::string_view text, int cycles) {
  if (cycles < 0) return fail(fmt::format("the number of cycles cannot be {}", cycles));
  Result<Battle> battle = battle_of_sketch(text);
  if (!battle) return pass_on(battle);
  const Rules sketch_rules = rules_for_sketches(rules);
  State state = begin(sketch_rules, std::move(*battle));

  std::string json = R"({"field":[)";
  write_field(sketch_rules, state, json);
  close_list(json);

  json += R"("cycles":[)";
  for (int done = 0; done < cycles && outcome_of(state) != Outcome::taken; ++done) {
    if (done == longest_siege || json.size() > longest_trace) {
      return fail(fmt::format("the trace is too long: ask for at most {} cycles", done));
    }
    run_cycle(sketch_rules, state);
    write_places(state, json);
  }
  close_list(json);

  const bool taken = outcome_of(state) == Outcome::taken;
  json += fmt::format(R"("taken":{}}})", taken ? std::to_string(state.cycle) : "null");
  return json;
}

}  // namespace limes::siege
