#include "game/save.hpp"

#include <fmt/core.h>

#include <boost/json/value.hpp>

#include "base/schema/catalog.hpp"
#include "base/schema/json.hpp"
#include "base/schema/paths.hpp"
#include "game/invariants.hpp"

namespace limes::game {
namespace {

tl::unexpected<Error> damaged(const Error& error) {
  return fail(fmt::format("it is damaged ({})", error.text));
}

void rebuild_every_cache(Game& game) {
  const Rules& rules = game.rules;
  if (game.empire) rebuild_caches(rules.empire, *game.empire);
  if (game.city) rebuild_caches(rules.city, *game.city);
  if (game.siege) rebuild_caches(rules.siege, *game.siege);
  if (!game.campaign) return;
  for (Town& town : game.campaign->towns) rebuild_caches(rules.city, town.streets);
}

template <class ScaleRules, class State>
Result<> reload_scale(const ScaleRules& rules, State& state) {
  Result<State> loaded = from_json<State>(to_json(state));
  if (!loaded) return pass_on(loaded);
  Faults faults;
  check_invariants(rules, *loaded, faults);
  return verdict_on(*loaded, faults).map([&] {
    state = std::move(*loaded);
    rebuild_caches(rules, state);
  });
}

}  // namespace

std::string write_save(const Game& game) {
  std::string json = fmt::format(R"({{"format":{},"game":)", newest_format());
  schema::write_json(schema::ref_to(game), json);
  return json += '}';
}

Result<Game> read_save(std::string_view json) {
  return read_save_through(migrations(), json);
}

Result<Game> read_save_through(const Migrations& chain, std::string_view json) {
  Result<boost::json::value> parsed = schema::parse_json(json);
  if (!parsed) return damaged(parsed.error());

  boost::json::object* save = parsed->if_object();
  const boost::json::value* format = save != nullptr ? save->if_contains("format") : nullptr;
  if (format == nullptr || !format->is_int64() || format->get_int64() < 1) {
    return fail("it is not a Limes save");
  }
  if (format->get_int64() > newest_format(chain)) {
    return fail(fmt::format("it is in save format {}, and this Limes reads up to format {}",
                            format->get_int64(), newest_format(chain)));
  }
  if (!save->contains("game")) return damaged({"it holds no game"});

  Game game;
  boost::json::value& stored = save->at("game");
  const Result<> read =
      migrate(stored, static_cast<int>(format->get_int64()), chain)
          .and_then([&] { return schema::read_json(schema::mutable_ref_to(game), stored); })
          .and_then([&] { return check_game(game); });
  if (!read) return damaged(read.error());
  rebuild_every_cache(game);
  return game;
}

std::string hash_of_game(const Game& game) {
  return hash_of(game);
}

Result<> check_game(const Game& game) {
  // Each stage relies on those before it.
  Faults faults;
  Catalog::of(game).check(game, faults);
  if (faults.empty()) check_rules(game.rules, faults);
  if (faults.empty()) check_invariants(game, faults);
  return verdict_on(game, faults);
}

Result<> reload_main_scale(Game& game) {
  if (game.empire) return reload_scale(game.rules.empire, *game.empire);
  if (game.city) return reload_scale(game.rules.city, *game.city);
  return reload_scale(game.rules.siege, *game.siege);
}

}  // namespace limes::game
