#include "import/import.hpp"

#include <fmt/core.h>

#include "import/caesar3/caesar3.hpp"
#include "import/civ3/civ3.hpp"
#include "import/empires.hpp"

namespace limes::import {
namespace {

constexpr std::string_view overlay = "caesar3";

Result<Product> import_town(game::Rules rules, const Source& source) {
  Result<caesar3::Town> town = caesar3::import_town(rules.city, source.file, source.beside);
  if (!town) return pass_on(town);
  game::Game game{
      .mode = game::Mode::city, .rules = std::move(rules), .city = std::move(town->state)};
  return Imported{std::move(game), std::move(town->left_out)};
}

/// A work has one price, which the siege's rules hold.
std::string prices_of_works(const game::Rules& rules, const caesar3::Mod& mod) {
  std::string toml;
  for (const auto& [building, cost] : mod.costs) {
    if (const auto work = rules.campaign.assault.works[building]) {
      toml += fmt::format("works.{}.cost = {}\n", rules.siege.works[*work].key, cost);
    }
  }
  return toml;
}

/// The mod is tried on the rules at once, so that none is made that cannot be played.
Result<Product> import_model(game::RuleFolders folders, const game::Rules& rules,
                             const SourceFile& file) {
  Result<caesar3::Mod> mod = caesar3::import_model(rules.city, file.text);
  if (!mod) return pass_on(mod);
  const std::string city = "city/c3_model.toml";
  const std::string siege = "siege/c3_model.toml";
  folders.push_back({{city, {city, mod->toml}}, {siege, {siege, prices_of_works(rules, *mod)}}});
  if (const Result<game::Rules> tried = game::read_rules(folders, overlay); !tried) {
    return fail("it has figures that the rules do not allow:\n" + tried.error().text);
  }
  return ImportedMod{std::move(folders.back()), std::move(mod->left_out)};
}

}  // namespace

bool takes(const SourceFile& file) {
  return civ3::recognises(file) || caesar3::kind_of(file).has_value();
}

Result<> check_choices(const Source& source) {
  const auto& [rules, seat, seed, as_mod] = source.choices;
  if (civ3::recognises(source.file) || !(rules || seat || seed || as_mod)) return {};
  return fail("only a file of Civilization III takes --rules, --seat, --seed or --as-mod");
}

bool is_companion(std::string_view file_name) {
  return caesar3::is_companion(file_name);
}

Result<Product> import_file(const game::RuleFolders& folders, const Source& source) {
  if (civ3::recognises(source.file)) return import_empire(folders, source);
  const std::optional<caesar3::Kind> kind = caesar3::kind_of(source.file);
  if (kind == caesar3::Kind::texts) {
    Result<std::string> json = caesar3::import_texts(source.file, source.beside);
    if (!json) return pass_on(json);
    return ImportedTexts{std::move(*json)};
  }
  Result<game::Rules> rules = game::read_rules(folders, overlay);
  if (!rules) return pass_on(rules);
  if (kind == caesar3::Kind::model) return import_model(folders, *rules, source.file);
  return import_town(std::move(*rules), source);
}

}  // namespace limes::import
