#pragma once

#include "base/schema/paths.hpp"
#include "civ3/made_files.hpp"
#include "empire/support/games.hpp"
#include "import/civ3/civ3.hpp"
#include "import/civ3/mod/writing.hpp"

namespace limes::import::civ3 {

using namespace empire::testing;

template <class Row>
const Row& row_in(const Table<Row>& table, std::string_view key) {
  return table[id_in(table, key)];
}

/// A file opened as a game, whose rules must pass our checks.
struct Import {
  Conversion conversion;
  Opening opening;
  Tabletop game;
  const empire::Rules& rules = game.rules;
  const empire::State& state = game.state;

  explicit Import(const std::string& bytes, const std::optional<std::string>& seat = {},
                  const std::optional<SourceFile>& standard = {})
      : conversion(must(convert(base_rules(), bytes, standard))),
        opening(must(open_game(conversion.rules, conversion, seat))) {
    game.rules = conversion.rules;
    game.state = opening.state;
    Faults faults;
    Catalog::of(rules).check(rules, faults);
    if (faults.empty()) empire::check_rules(rules, faults);
    must(verdict_on(rules, faults));
    game.expect_sound();
  }

  /// The count or the names in a line of the report, or "no line".
  std::string reported(std::string_view id) const {
    for (const auto* lines : {&conversion.left_out, &opening.left_out}) {
      const auto line = std::ranges::find(*lines, id, &Message::id);
      if (line == lines->end()) continue;
      if (line->arguments.empty()) return "";
      const Argument& argument = line->arguments.front();
      return argument.text.value_or(std::to_string(argument.number.value_or(0)));
    }
    return "no line";
  }

  std::string name_of(std::string_view family, const std::string& key) const {
    const auto name =
        std::ranges::find(conversion.names, std::string(family) + "-" + key, &Name::id);
    return name == conversion.names.end() ? "no name" : name->words;
  }

  std::string likeness_of(std::string_view sprite) const {
    const auto likeness = std::ranges::find(conversion.likenesses, sprite, &Likeness::sprite);
    return likeness == conversion.likenesses.end() ? "its own" : likeness->like;
  }

  const empire::Player& human() const {
    return *std::ranges::find_if(state.players, &empire::Player::human);
  }

  /// The AI plays every seat. Near the end, a copy is saved and loaded, and must end the same.
  void play(int turns) {
    const int last_turn = state.turn + turns;
    autoplay(game, last_turn - std::min(2, turns));
    Tabletop loaded = game;
    loaded.rules = must(from_json<empire::Rules>(to_json(rules)));
    loaded.reload();
    autoplay(game, last_turn);
    autoplay(loaded, last_turn);
    EXPECT_EQ(hash_of(loaded.state), hash_of(state));
  }
};

inline empire::Rules through_mod(const empire::Rules& rules) {
  std::vector<SourceFile> layers = files_in("rules/empire", ".toml");
  for (SourceFile& file : write_rules(rules)) layers.push_back(std::move(file));
  return must(empire::read_rules(layers));
}

inline std::string refusal_for(const std::string& bytes) {
  const Result<Conversion> conversion = convert(base_rules(), bytes);
  return conversion ? error_of(open_game(conversion->rules, *conversion)) : error_of(conversion);
}

}  // namespace limes::import::civ3
