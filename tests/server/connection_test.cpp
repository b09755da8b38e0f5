#include "server/connection.hpp"

#include "base/schema/json.hpp"
#include "game/save.hpp"
#include "server/limits.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/scratch.hpp"

namespace limes::server {
namespace {

class Talk : public ::testing::Test {
 protected:
  Reply say(std::string_view text) {
    return testing::must(from_json<Reply>(connection.reply_to(text)));
  }
  Reply send(Body body) { return say(to_json(Request{1, std::move(body)})); }

  static std::string refusal_in(const Reply& reply) {
    return reply.refusal ? reply.refusal->id : "not refused";
  }

  void start_a_siege() { ASSERT_TRUE(send(NewGame{{.mode = game::Mode::siege}}).opened); }
  Reply run_cycles(int cycles) { return send(Play{game::SiegeOrder{siege::RunCycles{cycles}}}); }
  std::string hash() { return game::hash_of_game(*host.game()); }

  std::vector<std::string> save_names() {
    std::vector<std::string> names;
    const Reply reply = send(ListSaves{});
    for (const SaveEntry& save : *reply.saves) names.push_back(save.name);
    return names;
  }

  testing::Scratch home;
  Host host{home.path(""), one_by_one};
  Connection connection{host};
};

TEST_F(Talk, SendsTheWholeScreenOnceAndThenOnlyChanges) {
  const Reply first = send(NewGame{{.mode = game::Mode::siege}});
  ASSERT_EQ(first.changes.size(), 1U);
  EXPECT_TRUE(first.changes[0].path.empty());

  const Reply next = run_cycles(1);
  EXPECT_FALSE(next.opened);
  ASSERT_FALSE(next.changes.empty());
  for (const Change& change : next.changes) EXPECT_FALSE(change.path.empty());
  EXPECT_FALSE(connection.news());
}

TEST_F(Talk, AWonMissionIsRememberedWithItsDifficultyAndCanBeStartedAgain) {
  send(NewGame{{.mode = game::Mode::city, .difficulty = 2, .scenario = "first_furrows"}});
  const std::string beginning = hash();
  const auto pass_a_month = [&] { send(Play{game::CityOrder{{}, city::PassTime{400}}}); };
  pass_a_month();
  EXPECT_EQ(send(ListMissions{}).wins, std::vector<Win>{});
  host.game()->city->goals = {.ratings = {.favour = 1}};
  pass_a_month();
  pass_a_month();
  const std::vector<Win> wins{{"first_furrows", "easy"}};
  EXPECT_EQ(testing::must(Host(home.path(""), one_by_one).progress().wins()), wins);

  EXPECT_TRUE(send(RestartGame{}).opened);
  EXPECT_EQ(hash(), beginning);
  EXPECT_EQ(save_names(), std::vector<std::string>{"Autosave"});
}

TEST_F(Talk, ADamagedListOfWinsIsReportedAndLeftAlone) {
  const std::string file = home.write("progress.json", "{");
  host.progress().record({"sweet_water", "hard"});
  const Reply reply = send(ListMissions{});
  EXPECT_EQ(reply.refusal.value().id, "server-bad-progress");
  EXPECT_TRUE(reply.missions);
  EXPECT_EQ(testing::read_file(file), "{");

  std::filesystem::remove(file);
  EXPECT_EQ(send(ListMissions{}).wins.value().size(), 1U) << "the win was kept meanwhile";
}

TEST_F(Talk, AnotherConnectionHearsOfEachChange) {
  Connection other(host);
  start_a_siege();
  EXPECT_TRUE(testing::must(from_json<Reply>(*other.news())).opened);
  EXPECT_FALSE(other.news());
  run_cycles(1);
  EXPECT_TRUE(other.news());
}

TEST_F(Talk, AMalformedOrIllegalRequestIsRefusedAndChangesNothing) {
  start_a_siege();
  const std::string before = hash();

  const Reply unknown = say(R"({"id":9,"body":{"type":"plai"}})");
  EXPECT_EQ(unknown.id, 9);
  EXPECT_EQ(unknown.refusal->arguments[0].text,
            R"(body.type cannot be "plai"; did you mean "play"?)");
  EXPECT_EQ(refusal_in(say("{")), "server-bad-request");
  EXPECT_EQ(refusal_in(say(std::string(most_message_bytes + 1, ' '))), "server-message-too-large");
  EXPECT_EQ(refusal_in(send(Play{game::EmpireOrder{empire::EndTurn{}}})), "game-wrong-mode");
  EXPECT_EQ(refusal_in(send(NewGame{{.size = 7}})), "server-cannot-start");
  EXPECT_TRUE(run_cycles(-1).refusal);
  EXPECT_EQ(hash(), before);
}

TEST_F(Talk, SavesUnderAnyNameInsideItsOwnFolder) {
  start_a_siege();
  run_cycles(20);
  const std::string saved = hash();
  const std::string name = "../Рим 100%2F <b>";

  EXPECT_FALSE(send(SaveGame{name}).refusal);
  send(QuitGame{});
  EXPECT_EQ(save_names(), std::vector{name});
  EXPECT_TRUE(send(LoadGame{name}).opened);
  EXPECT_EQ(hash(), saved);

  EXPECT_EQ(refusal_in(send(SaveGame{" "})), "server-name-empty");
  EXPECT_EQ(refusal_in(send(SaveGame{std::string("a\0b", 3)})), "server-name-unprintable");
  EXPECT_EQ(refusal_in(send(SaveGame{std::string(300, 'a')})), "server-name-too-long");
}

TEST_F(Talk, LeavingAGameAutosavesItsUnsavedPlay) {
  start_a_siege();
  run_cycles(20);
  const std::string left = hash();

  send(QuitGame{});
  EXPECT_EQ(host.game(), nullptr);
  send(LoadGame{"Autosave"});
  EXPECT_EQ(hash(), left);
}

TEST_F(Talk, ADamagedSaveLeavesTheOpenGameAsItWas) {
  start_a_siege();
  const std::string before = hash();
  home.write("saves/old.limes", "\x28\xB5\x2F\xFD nonsense");

  EXPECT_EQ(refusal_in(send(LoadGame{"old"})), "server-cannot-open");
  EXPECT_EQ(hash(), before);
}

TEST_F(Talk, AGameThatCannotBeSavedIsNotLeft) {
  start_a_siege();
  run_cycles(1);
  home.write("saves", "a file where the folder should be");

  EXPECT_EQ(refusal_in(send(QuitGame{})), "server-cannot-save");
  EXPECT_NE(host.game(), nullptr);
}

}  // namespace
}  // namespace limes::server
