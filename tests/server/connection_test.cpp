#include "server/connection.hpp"

#include "server/limits.hpp"
#include "server/talk.hpp"
#include "support/files.hpp"

namespace limes::server {
namespace {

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
  EXPECT_EQ(saves().size(), 2U) << "the game that was left is kept";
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

}  // namespace
}  // namespace limes::server
