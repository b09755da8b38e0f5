#include "import/import.hpp"

#include <algorithm>
#include <cctype>

#include "game/new_game.hpp"
#include "import/caesar3/scenario.hpp"

namespace limes::import {
namespace {

/// In lower case, since old files often have theirs in capitals.
std::string ending_of(std::string_view file_name) {
  std::string ending(file_name.substr(std::min(file_name.rfind('.'), file_name.size())));
  for (char& letter : ending) letter = static_cast<char>(std::tolower(letter & 0xFF));
  return ending;
}

}  // namespace

bool takes(std::string_view file_name) {
  // All but the first are taken only to be refused for what they are.
  constexpr std::array endings{".map", ".mapx", ".sav", ".svx"};
  return std::ranges::find(endings, ending_of(file_name)) != endings.end();
}

Result<Imported> import_game(const game::RuleFolders& folders, std::string_view file_name,
                             std::string_view bytes) {
  Result<game::Rules> rules = game::read_rules(folders, "caesar3");
  if (!rules) return pass_on(rules);
  Result<caesar3::ImportedScenario> read = caesar3::read_scenario(rules->city, bytes, file_name);
  if (!read) return pass_on(read);
  return game::new_city(std::move(*rules), read->scenario).map([&](game::Game&& game) {
    return Imported{std::move(game), std::move(read->left_out)};
  });
}

}  // namespace limes::import
