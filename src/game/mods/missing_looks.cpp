#include "game/mods/missing_looks.hpp"

#include <fmt/core.h>

#include "game/mods/fluent.hpp"

namespace limes::game {
namespace {

class LooksSurvey {
 public:
  LooksSurvey(const Looks& looks, std::vector<std::string> stock_sprites)
      : sprites_(std::move(stock_sprites)) {
    for (const Sprite& sprite : looks.sprites) sprites_.push_back(sprite.key);
    for (const Text& text : looks.text) {
      for (std::string& id : fluent_ids(text.fluent)) ids_.push_back(std::move(id));
    }
  }

  /// The client names a row `FAMILY-KEY`, and draws it as `FOLDER/KEY`.
  template <class Row>
  void table(const Table<Row>& base, const Table<Row>& modded, std::string_view family,
             std::initializer_list<std::string_view> folders = {}) {
    for (const Row& row : modded) {
      if (!base.find(row.key)) new_row(row.key, family, folders);
    }
  }

  std::vector<std::string> take() { return std::move(notes_); }

 private:
  void new_row(const std::string& key, std::string_view family,
               std::initializer_list<std::string_view> folders) {
    const std::string id = fmt::format("{}-{}", family, key);
    if (is_fluent_id(id) && std::ranges::count(ids_, id) == 0) {
      notes_.push_back(
          fmt::format(R"(the {} "{}" has no name; add {} to text/en.ftl)", family, key, id));
    }
    for (const std::string_view folder : folders) {
      const std::string sprite = fmt::format("{}/{}", folder, key);
      if (std::ranges::count(sprites_, sprite) > 0) continue;
      notes_.push_back(fmt::format(
          R"(there is no sprite "{0}"; add sprites/{0}.png, or a `like` in looks.toml)", sprite));
    }
  }

  std::vector<std::string> sprites_;
  std::vector<std::string> ids_;
  std::vector<std::string> notes_;
};

void survey_empire(LooksSurvey& survey, const empire::Rules& base, const empire::Rules& modded) {
  survey.table(base.ages, modded.ages, "age");
  survey.table(base.civilizations, modded.civilizations, "civilization");
  survey.table(base.culture_levels, modded.culture_levels, "culture-level");
  survey.table(base.difficulties, modded.difficulties, "difficulty");
  survey.table(base.governments, modded.governments, "government");
  survey.table(base.improvements, modded.improvements, "improvement");
  survey.table(base.parts, modded.parts, "part");
  survey.table(base.ranks, modded.ranks, "rank");
  survey.table(base.resources, modded.resources, "resource", {"resource"});
  survey.table(base.sizes, modded.sizes, "world-size");
  survey.table(base.techs, modded.techs, "tech");
  survey.table(base.terrains, modded.terrains, "terrain");
  survey.table(base.tiers, modded.tiers, "tier");
  survey.table(base.traits, modded.traits, "trait");
  survey.table(base.units, modded.units, "unit", {"unit"});
}

void survey_city(LooksSurvey& survey, const city::Rules& base, const city::Rules& modded) {
  survey.table(base.blueprints, modded.blueprints, "blueprint");
  survey.table(base.buildings, modded.buildings, "building", {"building"});
  survey.table(base.festivals, modded.festivals, "festival");
  survey.table(base.gifts, modded.gifts, "gift");
  survey.table(base.gods, modded.gods, "god");
  survey.table(base.goods, modded.goods, "good", {"goods", "load"});
  survey.table(base.houses, modded.houses, "house", {"house"});
  survey.table(base.ranks, modded.ranks, "rank");
  survey.table(base.services, modded.services, "service");
  survey.table(base.shows, modded.shows, "show");
  survey.table(base.walkers, modded.walkers, "walker", {"walker"});
}

}  // namespace

std::vector<std::string> rows_without_looks(const Rules& base, const Rules& modded,
                                            const std::vector<std::string>& stock_sprites) {
  LooksSurvey survey(modded.looks, stock_sprites);
  survey_empire(survey, base.empire, modded.empire);
  survey_city(survey, base.city, modded.city);
  survey.table(base.siege.troops, modded.siege.troops, "troop", {"troop", "falling", "fallen"});
  survey.table(base.siege.works, modded.siege.works, "work", {"building"});
  return survey.take();
}

}  // namespace limes::game
