#pragma once

#include "server/host.hpp"
#include "server/wire.hpp"

namespace limes::server {

/// One page's side of the protocol, whatever carries it: text in, text out.
class Connection {
 public:
  explicit Connection(Host& host) : host_(host) {}

  /// The reply to one request. One that is malformed or refused changes nothing.
  std::string reply_to(std::string_view request_json);

  /// What the client has yet to hear, if anything: at first everything, later others' doings.
  std::optional<std::string> news();

 private:
  Checked<> serve(const AskRules& request, Reply& reply);
  Checked<> serve(const NewGame& request, Reply& reply);
  Checked<> serve(const ListMissions& request, Reply& reply);
  Checked<> serve(const RestartGame& request, Reply& reply);
  Checked<> serve(const Play& request, Reply& reply);
  Checked<> serve(const ListSaves& request, Reply& reply);
  Checked<> serve(const SaveGame& request, Reply& reply);
  Checked<> serve(const LoadGame& request, Reply& reply);
  Checked<> serve(const DeleteSave& request, Reply& reply);
  Checked<> serve(const QuitGame& request, Reply& reply);
  Checked<> serve(const ListBlueprints& request, Reply& reply);
  Checked<> serve(const SaveBlueprint& request, Reply& reply);
  Checked<> serve(const RemoveBlueprint& request, Reply& reply);
  Checked<> serve(const ListLegal& request, Reply& reply);
  Checked<> serve(const ListMods& request, Reply& reply);
  Checked<> serve(const ChooseMods& request, Reply& reply);

  void follow_host(Reply& reply);
  void add_keeping(Reply& reply);
  void add_changes(Reply& reply);

  Host& host_;
  std::optional<int> generation_;
  std::optional<game::Session> session_;
  ScreenCopy copy_;
  std::string keeping_sent_;  ///< As JSON.
};

}  // namespace limes::server
