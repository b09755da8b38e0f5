#include "empire/support/politics.hpp"
#include "empire/support/random_play.hpp"

// Each test changes what a player must not know, and requires all that it is told to stay the same.
namespace limes::empire::testing {
namespace {

struct Questions {
  std::vector<Query> queries{BorderQuery{}, TechQuery{}, HistoryQuery{}, VictoryQuery{}};
  std::vector<Command> commands;
};

Questions questions_for(const Tabletop& game, Random& random) {
  Questions asked;
  const View view = game.view();
  for (const CityId city : view.my_cities()) asked.queries.emplace_back(CityQuery{city});
  for (const UnitId unit : view.my_units()) asked.queries.emplace_back(OrdersQuery{unit});
  for (const Point at : view.shape().all_tiles()) asked.queries.emplace_back(TileQuery{at});
  for (const PlayerId rival : view.contacts()) {
    asked.queries.emplace_back(TradeQuery{{rival}});
    for (const Unit& unit : game.state.units) {
      asked.commands.emplace_back(Propose{{rival, {}, {WorkerTerm{unit.id}}}});
    }
  }
  for (int drawn = 0; drawn < 1200; ++drawn) {
    const Command command = random_command(game, first_player, random);
    if (to_json(command).find("payment_term") == std::string::npos) {
      asked.commands.push_back(command);
    }
    const Query query = random_query(game, first_player, random);
    if (std::holds_alternative<PlanQuery>(query)) asked.queries.push_back(query);
  }
  return asked;
}

std::vector<std::string> all_told(const Tabletop& game, const Questions& asked) {
  std::vector<std::string> told{to_json(snapshot_of(game.rules, game.state, first_player))};
  for (const Query& query : asked.queries) {
    Checked<Answer> reply = answer(game.rules, game.state, first_player, query);
    // A rival tells what it could pay each turn, which reflects all that it has.
    if (auto* table = reply ? std::get_if<TradeTable>(&*reply) : nullptr) {
      std::erase_if(table->can_get,
                    [](const Term& term) { return std::holds_alternative<PaymentTerm>(term); });
    }
    told.push_back(to_json(query) + (reply ? to_json(*reply) : to_json(reply.error())));
  }
  for (const Command& command : asked.commands) {
    const Checked<> legal = check(game.rules, game.state, first_player, command);
    told.push_back(to_json(command) + (legal ? "" : to_json(legal.error())));
  }
  return told;
}

void scramble_units(Tabletop& game, Random& random) {
  const View view = game.view();
  for (const UnitId id : game.state.units.ids()) {
    const Unit* unit = game.state.units.find(id);
    if (unit != nullptr && !view.sees(unit->at)) remove_unit(game.rules, game.state, id);
  }
  const PlayerId barbarians = game.state.barbarians.value();
  for (const Point at : view.shape().all_tiles()) {
    const bool is_land = game.rules.terrains[game.state.world[at].terrain].is_land();
    if (!view.sees(at) && !game.state.holder_of(at) && random.chance(1, 3)) {
      game.add_unit(barbarians, is_land ? "warrior" : "galley", at);
    }
  }
  for (Unit& unit : game.state.units) {
    if (unit.owner != first_player && unit.activity != Activity::fortified) {
      unit.set_activity(Activity::sentry);
    }
  }
}

void scramble_land(Tabletop& game, Random& random) {
  const View view = game.view();
  const ResourceId iron = id_in(game.rules.resources, "iron");
  const bool knows_iron = view.me().knows(game.rules.resources[iron].revealed_by);
  for (const Point at : view.shape().all_tiles()) {
    Tile& tile = game.state.world[at];
    if (!knows_iron && !tile.resource) tile.resource = iron;
    if (view.sees(at)) continue;
    for (bool* flag : {&tile.road, &tile.hut, &tile.camp, &tile.fortress, &tile.felled}) {
      *flag = random.chance(1, 2);
    }
    tile.use = random.chance(1, 2) ? LandUse::irrigation : LandUse::mine;
    if (view.explored(at)) continue;
    // The victory report gives a share of the world's land and coast, so their sum is no secret.
    const Terrain& other =
        game.rules.terrains[TerrainId{random.below(count_of(game.rules.terrains))}];
    if ((other.depth > Depth::coast) == (game.rules.terrains[tile.terrain].depth > Depth::coast)) {
      tile.terrain = game.rules.terrains.id_of(other);
    }
    tile.resource = ResourceId{random.below(count_of(game.rules.resources))};
    tile.rivers = static_cast<std::uint8_t>(random.below(16));
    tile.lake = random.chance(1, 2);
  }
}

void scramble_affairs(Tabletop& game, Random& random) {
  for (City& city : game.state.cities) {
    std::erase_if(city.cultures, [&](const CultureTotal& share) {
      return share.player != city.owner && share.player != first_player;
    });
    for (const PlayerId rival : {second_player, third_player, PlayerId{3}}) {
      if (rival != city.owner) city.cultures.push_back({rival, random.below(9000)});
    }
    if (city.owner == first_player) continue;
    city.building = WealthItem{};
    city.shields = random.below(100);
    if (!game.view().sees(city.at)) city.name = "Elsewhere";
  }
  game.state.random = Random(random.below(1000));
}

/// The first difference with some text around it, since a snapshot is too long to read.
std::string difference(const std::vector<std::string>& before,
                       const std::vector<std::string>& after) {
  const auto [was, is] = std::ranges::mismatch(before, after);
  if (was == before.end()) return "";
  const auto place =
      std::max<std::ptrdiff_t>(0, std::ranges::mismatch(*was, *is).in1 - was->begin() - 80);
  return was->substr(0, 120) + "\n" + was->substr(place, 200) + "\n" + is->substr(place, 200);
}

// E-VIEW-3, E-VIEW-4
TEST(WholeGameSecrets, NoViewForecastOrRefusalDependsOnThem) {
  for (const auto& [seed, land] :
       {std::pair(1, Land::pangaea), {2, Land::continents}, {3, Land::archipelago}}) {
    Tabletop game(empire::Setup{.seed = seed, .size = 60, .land = land});
    Random random(seed);
    for (const int turn : {20, 90}) {
      autoplay(game, turn);
      if (game.player(first_player).stances[second_player] == Stance::unmet) {
        introduce(game, first_player, second_player);
      }
      for (const CityId city : game.view(second_player).my_cities()) {
        game.add_unit(second_player, "worker", game.city(city).at);
      }
      const Questions asked = questions_for(game, random);
      const std::string hash = hash_of(game.state);
      const std::vector<std::string> told = all_told(game, asked);
      EXPECT_EQ(hash_of(game.state), hash);

      Tabletop other = game;
      scramble_units(other, random);
      scramble_land(other, random);
      scramble_affairs(other, random);
      const std::string leak = difference(told, all_told(other, asked));
      EXPECT_TRUE(leak.empty()) << seed << " at turn " << turn << ": " << leak;
    }
  }
}

// E-VIEW-4
TEST(Secrets, ARivalsMarchIsShownOnlyWhereItWasSeen) {
  Tabletop game = three_neighbours();
  const UnitId rider = game.add_unit(second_player, "horseman", uv(4, 0));
  const UnitId hidden = game.add_unit(second_player, "warrior", uv(6, 0));
  game.play(EndTurn{});
  game.play(Move{{rider}, uv(2, 0)});
  game.play(Move{{hidden}, uv(5, 0)});
  game.pass_rounds();
  const std::vector<Sighting> seen = snapshot_of(game.rules, game.state, first_player).sightings;
  ASSERT_EQ(seen.size(), 1U);
  EXPECT_EQ(std::tuple(seen[0].unit, seen[0].from, seen[0].to),
            std::tuple(rider, uv(2, 0), uv(2, 0)));
}

// E-VIEW-4
TEST(Secrets, ARivalsShipHidesItsCargo) {
  Tabletop game = two_realms();
  game.set_terrain(uv(1, 0), "coast");
  game.add_unit(second_player, "scout", uv(2, 0));
  const UnitId galley = game.add_unit(first_player, "galley", uv(1, 0));
  game.play(Move{{game.add_unit(first_player, "settler", uv(0, 0))}, uv(1, 0)});
  const auto seen_afloat = [&](PlayerId viewer) {
    std::vector<UnitId> seen;
    for (const UnitMarker& unit : snapshot_of(game.rules, game.state, viewer).units) {
      if (unit.at == uv(1, 0)) seen.push_back(unit.id);
    }
    return seen;
  };
  EXPECT_EQ(seen_afloat(first_player).size(), 2U);
  EXPECT_EQ(seen_afloat(second_player), std::vector{galley});
}

}  // namespace
}  // namespace limes::empire::testing
