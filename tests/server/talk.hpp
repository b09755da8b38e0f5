#pragma once

#include "base/schema/json.hpp"
#include "game/save.hpp"
#include "server/connection.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace limes::server {

/// A program with one page. Ending it without quitting is a crash: nothing more is written.
class Sitting {
 public:
  explicit Sitting(const std::string& folder, Parallel parallel = one_by_one)
      : host(folder, std::move(parallel)) {}

  Reply say(std::string_view text) {
    Reply reply = testing::must(from_json<Reply>(connection.reply_to(text)));
    if (reply.keeping) keeping = *reply.keeping;
    return reply;
  }
  Reply send(Body body) { return say(to_json(Request{1, std::move(body)})); }

  static std::string refusal_in(const Reply& reply) {
    return reply.refusal ? reply.refusal->id : "not refused";
  }

  /// A request that must be accepted.
  void insist(Body body) {
    const Reply reply = send(std::move(body));
    if (reply.refusal) throw std::runtime_error("refused: " + to_json(*reply.refusal));
  }

  void start_a_siege() { insist(NewGame{{.mode = game::Mode::siege}}); }
  Reply run_cycles(int cycles) { return send(Play{game::SiegeOrder{siege::RunCycles{cycles}}}); }

  void start_a_town() { insist(NewGame{{.mode = game::Mode::city, .scenario = "first_furrows"}}); }
  void order(city::Command command) { insist(Play{game::CityOrder{{}, std::move(command)}}); }

  std::string hash() { return game::hash_of_game(*host.game()); }
  std::vector<SavedGame> saves() { return send(ListSaves{}).saves.value(); }
  void carry_on() { insist(LoadGame{saves().at(0).latest.key}); }

  Host host;
  Connection connection{host};
  Keeping keeping;
};

struct WithHome {
  testing::Scratch home;
};

class Talk : public ::testing::Test, protected WithHome, protected Sitting {
 protected:
  Talk() : Sitting(home.path()) {}
};

}  // namespace limes::server
