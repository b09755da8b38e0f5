#include "server/connection.hpp"

#include "base/schema/json.hpp"

namespace limes::server {
namespace {

Checked<> give_shelf(Checked<Shelf::Blueprints> blueprints, Reply& reply) {
  if (!blueprints) return pass_on(blueprints);
  reply.blueprints = std::move(*blueprints);
  return {};
}

}  // namespace

std::string Connection::reply_to(std::string_view request_json) {
  Reply reply;
  follow_host(reply);
  const Checked<> served = read_request(request_json, reply).and_then([&](const Request& request) {
    return std::visit([&](const auto& body) { return serve(body, reply); }, request.body);
  });
  if (!served) reply.refusal = served.error();
  follow_host(reply);
  add_keeping(reply);
  // A query changes nothing, and hovering sends many.
  if (!reply.answer || reply.opened) add_changes(reply);
  return write_reply(reply);
}

std::optional<std::string> Connection::news() {
  Reply reply;
  follow_host(reply);
  add_keeping(reply);
  add_changes(reply);
  if (!reply.opened && !reply.keeping && reply.changes.empty()) return std::nullopt;
  return write_reply(reply);
}

Checked<> Connection::serve(const AskRules& /*request*/, Reply& reply) {
  Result<game::Rules> rules =
      host_.mods().folders().and_then([&](const game::RuleFolders& folders) {
        reply.sieges = game::scenario_names(folders, "siege");
        return game::read_rules(folders, "campaign");
      });
  if (!rules) return cannot_start(rules.error());
  reply.rules = std::move(*rules);
  return {};
}

Checked<> Connection::serve(const NewGame& request, Reply& /*reply*/) {
  return host_.start(request.setup);
}

Checked<> Connection::serve(const ListMissions& /*request*/, Reply& reply) {
  const Result<game::RuleFolders> folders = host_.mods().folders();
  if (!folders) return cannot_start(folders.error());
  Result<game::Rules> rules = game::read_rules(*folders, "city");
  if (!rules) return cannot_start(rules.error());
  Result<game::MissionList> missions = game::list_missions(*folders, rules->city);
  if (!missions) return cannot_start(missions.error());
  reply.rules = std::move(*rules);
  reply.missions = std::move(*missions);
  return host_.progress().wins().map(
      [&](std::vector<Win>&& wins) { reply.wins = std::move(wins); });
}

Checked<> Connection::serve(const RestartGame& /*request*/, Reply& /*reply*/) {
  return host_.restart();
}

Checked<> Connection::serve(const Play& request, Reply& reply) {
  if (!session_) return refuse("server-no-game");
  Checked<game::Handled> handled = session_->handle(request.request);
  if (!handled) return pass_on(handled);
  if (handled->given) host_.note_play(*handled->given);
  reply.answer = std::move(handled->answer);
  return {};
}

Checked<> Connection::serve(const ListSaves& /*request*/, Reply& reply) {
  return host_.store().list().map(
      [&](std::vector<SavedGame>&& saves) { reply.saves = std::move(saves); });
}

Checked<> Connection::serve(const SaveGame& request, Reply& /*reply*/) {
  return host_.save(request.name);
}

Checked<> Connection::serve(const LoadGame& request, Reply& /*reply*/) {
  return host_.load(request.key);
}

Checked<> Connection::serve(const DeleteSave& request, Reply& reply) {
  return host_.store().remove(request.key).and_then([&] { return serve(ListSaves{}, reply); });
}

Checked<> Connection::serve(const QuitGame& /*request*/, Reply& /*reply*/) {
  return host_.close();
}

Checked<> Connection::serve(const ListBlueprints& /*request*/, Reply& reply) {
  return give_shelf(host_.shelf().list(), reply);
}

Checked<> Connection::serve(const SaveBlueprint& request, Reply& reply) {
  return give_shelf(host_.shelf().save(request.blueprint), reply);
}

Checked<> Connection::serve(const RemoveBlueprint& request, Reply& reply) {
  return give_shelf(host_.shelf().remove(request.name), reply);
}

Checked<> Connection::serve(const ListLegal& /*request*/, Reply& reply) {
  if (!session_) return refuse("server-no-game");
  reply.legal = session_->legal_commands();
  return {};
}

Checked<> Connection::serve(const ListMods& /*request*/, Reply& reply) {
  reply.mods = host_.mods().list();
  return {};
}

Checked<> Connection::serve(const ChooseMods& request, Reply& reply) {
  Checked<> chosen = host_.mods().choose(request.keys);
  reply.mods = host_.mods().list();
  return chosen;
}

void Connection::follow_host(Reply& reply) {
  if (generation_ == host_.generation()) return;
  generation_ = host_.generation();
  copy_ = {};
  keeping_sent_.clear();
  session_.reset();
  reply.opened.reset();
  if (game::Game* game = host_.game()) {
    session_.emplace(*game, host_.parallel());
    reply.opened = OpenedGame{game->mode, game->rules, host_.left_out(), host_.offer()};
  }
}

void Connection::add_keeping(Reply& reply) {
  const Journal* journal = host_.journal();
  if (journal == nullptr) return;
  std::string keeping = to_json(journal->keeping());
  if (keeping != keeping_sent_) reply.keeping = journal->keeping();
  keeping_sent_ = std::move(keeping);
}

void Connection::add_changes(Reply& reply) {
  reply.changes = copy_.catch_up(session_ ? &*session_ : nullptr);
}

}  // namespace limes::server
