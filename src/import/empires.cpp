#include "import/empires.hpp"

#include <fmt/core.h>

#include "import/civ3/civ3.hpp"
#include "import/civ3/mod/writing.hpp"

namespace limes::import {
namespace {

constexpr std::string_view empire_overlay = "empire";

game::RuleFolder mod_from(const game::RuleFolder& base, const game::Rules& ours,
                          const civ3::Conversion& conversion) {
  game::RuleFolder mod;
  const auto add = [&](const std::string& folder, std::vector<SourceFile> files) {
    for (SourceFile& file : files) {
      const std::string path = folder + file.name;
      mod.push_back({path, {path, std::move(file.text)}});
    }
  };
  add("empire/", civ3::write_rules(conversion.rules));
  add("campaign/",
      civ3::write_references(schema::ref_to(ours.campaign), Catalog::of(ours), conversion.rules));
  // A guided campaign names our units and technologies, which are gone.
  for (const std::string& guide : game::scenario_names({base}, "campaign")) {
    add("scenarios/campaign/", {{guide + ".toml", ""}});
  }

  std::string sprites = "[sprites]\n";
  for (const civ3::Likeness& likeness : conversion.likenesses) {
    sprites += fmt::format("\"{}\" = {{ like = \"{}\" }}\n", likeness.sprite, likeness.like);
  }
  std::string text;
  for (const civ3::Name& name : conversion.names) text += game::fluent_message(name.id, name.words);
  add("", {{"looks.toml", std::move(sprites)}, {"text/en.ftl", std::move(text)}});
  std::ranges::sort(mod, {}, &game::RuleFile::path);
  return mod;
}

game::ImportOffer offer_of(const civ3::Conversion& conversion, const civ3::Opening& opening,
                           const empire::Rules& rules) {
  const auto human = std::ranges::find_if(opening.state.players, &empire::Player::human);
  game::ImportOffer offer{.title = conversion.title,
                          .description = conversion.description,
                          .seat = rules.civilizations[human->civilization].key,
                          .takes_rules = conversion.leans_on_standard_rules};
  for (const empire::CivilizationId id : opening.seats) {
    offer.seats.push_back(rules.civilizations[id].key);
  }
  return offer;
}

}  // namespace

Result<Product> import_empire(const game::RuleFolders& folders, const Source& source) {
  const Choices& choices = source.choices;
  const Result<game::Rules> ours = game::read_rules({folders.front()}, empire_overlay);
  if (!ours) return pass_on(ours);
  const Result<civ3::Conversion> conversion =
      civ3::convert(ours->empire, source.file.text, choices.rules);
  if (!conversion) return pass_on(conversion);

  // The game is played under the mod as it reads back, so the two cannot differ.
  game::RuleFolders layered = folders;
  const auto mod =
      layered.insert(layered.begin() + 1, mod_from(folders.front(), *ours, *conversion));
  Result<game::Rules> rules = game::read_rules(layered, empire_overlay);
  if (!rules) return fail("its rules have faults:\n" + rules.error().text);
  std::vector<Message> left_out = conversion->left_out;
  if (choices.as_mod) {
    return ImportedMod{std::move(*mod), std::move(left_out), conversion->rules.uninterpreted};
  }

  Result<civ3::Opening> opening =
      civ3::open_game(rules->empire, *conversion, choices.seat, choices.seed.value_or(1));
  if (!opening) return pass_on(opening);
  left_out.insert(left_out.begin(), opening->left_out.begin(), opening->left_out.end());
  Origin origin{offer_of(*conversion, *opening, rules->empire), source, folders};
  if (choices.rules) origin.offer.rules = choices.rules->name;
  game::Game game{
      .mode = game::Mode::empire, .rules = std::move(*rules), .empire = std::move(opening->state)};
  return Imported{std::move(game), std::move(left_out), std::move(origin)};
}

}  // namespace limes::import
