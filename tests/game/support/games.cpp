#include "game/support/games.hpp"

#include <filesystem>

#include "game/campaign/scouting.hpp"
#include "game/campaign/towns.hpp"
#include "game/save.hpp"

namespace limes::game::testing {
namespace {

RuleFolder read_base_folder() {
  RuleFolder folder;
  for (const auto& entry : std::filesystem::recursive_directory_iterator("rules")) {
    if (!entry.is_regular_file()) continue;
    const std::string path = entry.path().string();
    folder.push_back({entry.path().lexically_relative("rules").string(), {path, read_file(path)}});
  }
  std::ranges::sort(folder, {}, &RuleFile::path);
  return folder;
}

}  // namespace

const RuleFolders& base_folders() {
  static const RuleFolders folders{read_base_folder()};
  return folders;
}

RuleFolders with_mod(const ModFiles& files) {
  RuleFolders folders = base_folders();
  RuleFolder& mod = folders.emplace_back();
  for (const auto& [path, text] : files) mod.push_back({path, {"mod/" + path, text}});
  return folders;
}

Game game_on(const Tabletop& table, Mode mode) {
  const bool campaign = mode == Mode::campaign;
  Game game{.mode = mode,
            .rules = must(read_rules(base_folders(), campaign ? "campaign" : "empire")),
            .empire = table.state};
  if (campaign) {
    game.empire->sieges = true;
    game.campaign.emplace();
    match_towns_to_cities(game);
    scout_towns(game);
  }
  must(check_game(game));
  return game;
}

void give(Game& game, const Command& command) {
  must(check(game, command));
  game::apply(game, command, one_by_one);
  must(check_game(game));
}

void end_round(Game& game) {
  const int turn = game.empire->turn;
  while (game.empire->turn == turn) give(game, EmpireOrder{empire::EndTurn{}});
}

Game army_at_the_walls(int swordsmen, int humans) {
  Tabletop table(2, humans);
  table.set_terrain(uv(6, -1), "forest");
  table.set_terrain(uv(5, -1), "hills");
  table.set_terrain(uv(6, 1), "coast");
  table.add_city(first_player, uv(0, 0), 3, 12);
  table.add_city(second_player, uv(10, 0), 3, 12);
  table.add_improvement(table.add_city(second_player, uv(5, 0), 3, 4), "walls");

  table.start_war(first_player, second_player);
  for (const char* guard : {"spearman", "archer"}) table.add_unit(second_player, guard, uv(5, 0));
  for (int count = 0; count < swordsmen; ++count) {
    table.add_unit(first_player, "swordsman", uv(4, 0));
  }
  return game_on(table, Mode::campaign);
}

Game contested_frontier() {
  Tabletop table(2, 1);
  const Point horses = uv(2, 0);
  table.set_resource(horses, "horses");
  for (const Point road : {uv(1, 0), horses}) table.state.world[road].road = true;
  for (const char* tech : {"wheel", "riding"}) table.teach(first_player, tech);

  // As the round closes, 10 culture becomes 11, and the rival's 9 becomes 12.
  const empire::CityId home = table.add_city(first_player, uv(0, 0), 1, 10);
  table.add_improvement(table.add_city(second_player, uv(4, 0), 1, 9), "temple");

  if (table.city(home).citizens[0].tile != horses) table.play(empire::ToggleTile{home, horses});
  table.play(empire::Build{home, table.unit_item("horseman")});
  table.play(empire::Work{table.add_unit(first_player, "worker", horses), empire::Job::mine});
  return game_on(table, Mode::empire);
}

Game threatened_city() {
  Game game{.mode = Mode::city, .rules = must(read_rules(base_folders(), "city"))};
  const city::Rules& rules = game.rules.city;
  const Point entry{0, highway_row};
  city::Scenario scenario{
      .name = "Vindolanda", .land = {Grid<city::Tile>(64, 64), entry, entry}, .funds = 20'000};
  for (const Point at : Rect{0, highway_row, 38, 1}) scenario.roads.push_back(at);
  scenario.region.invasions.push_back(
      {.month = 2, .size = 10, .army = rules.armies.find("raiders")});
  game.city = must(city::start(rules, scenario));

  const auto build = [&](std::string_view key, Point from, Point to) {
    give(game, CityOrder{.command = city::Build{rules.buildings.find(key).value(), from, to}});
  };
  const Point fort{30, 37};
  build("senate", senate_site, senate_site);
  build("house_plot", {24, highway_row + 1}, {28, highway_row + 2});
  build("legionary_fort", fort, fort);
  game.city->buildings[game.city->building_at(fort)->id].garrison->men = 16;
  return game;
}

}  // namespace limes::game::testing
