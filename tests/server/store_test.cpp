#include "server/store/store.hpp"

#include "server/limits.hpp"
#include "server/talk.hpp"

namespace limes::server {
namespace {

class Stored : public Talk {
 protected:
  /// What a program that is started now would continue with.
  std::string hash_after_a_crash() {
    Sitting next(home.path());
    next.carry_on();
    EXPECT_EQ(next.keeping.commands_lost, 0);
    return next.hash();
  }

  void edit_store(const char* sql) { Database(home.path("games.sqlite")).run_script(sql); }

  std::int64_t commands_stored() {
    Database database(home.path("games.sqlite"));
    Rows count = database.query("SELECT count(*) FROM commands");
    count.next();
    return count.number(0);
  }

  void pass_a_month() {
    order(city::PassTime{400});
    testing::must(host.journal()->finish());
  }
};

TEST_F(Stored, ANewGameIsListedBeforeItsFirstCommand) {
  EXPECT_TRUE(saves().empty());
  start_a_town();
  const SaveCard card = saves().at(0).latest.card;
  EXPECT_EQ(card.mode, game::Mode::city);
  EXPECT_EQ(card.scenario, "first_furrows");
  EXPECT_EQ(hash_after_a_crash(), hash());
}

TEST_F(Stored, EveryAcknowledgedCommandOutlivesACrashAndSoDoesUndo) {
  start_a_town();
  for (int percent = 1; percent <= 3; ++percent) {
    order(city::PassTime{250});
    order(city::SetTaxRate{percent});
    order(city::SetTaxRate{20});
    EXPECT_EQ(hash_after_a_crash(), hash());
    insist(Play{game::Undo{}});
    EXPECT_EQ(hash_after_a_crash(), hash());
  }
}

TEST_F(Stored, E_SAVE_1_TheRivalsTurnsAreReplayedWithTheirCommand) {
  insist(NewGame{{.mode = game::Mode::campaign, .size = 60, .players = 3}});
  edit_store("CREATE TRIGGER stop BEFORE INSERT ON snapshots BEGIN SELECT raise(FAIL, 'no'); END");
  for (int turn = 0; turn < 3; ++turn) insist(Play{game::EmpireOrder{empire::EndTurn{}}});
  ASSERT_EQ(commands_stored(), 3);
  EXPECT_EQ(hash_after_a_crash(), hash());
}

TEST_F(Stored, LeavingEndsWithASnapshot) {
  start_a_town();
  order(city::SetTaxRate{3});
  EXPECT_EQ(commands_stored(), 1);
  const std::string left = hash();

  insist(QuitGame{});
  EXPECT_EQ(commands_stored(), 0);
  carry_on();
  EXPECT_EQ(hash(), left);
  order(city::SetTaxRate{4});
  EXPECT_EQ(saves().size(), 1U) << "it is still the same game";
}

TEST_F(Stored, CommandsAreKeptAsFarAsTheirHashesMatch) {
  start_a_town();
  order(city::SetTaxRate{3});
  const std::string certain = hash();
  for (int percent = 4; percent <= 6; ++percent) order(city::SetTaxRate{percent});

  for (const char* upgrade : {"hash = 'another'", "json = '{\"type\":\"forgotten\"}'"}) {
    edit_store("UPDATE commands SET hash = '' WHERE step > 2");
    edit_store(("UPDATE commands SET " + std::string(upgrade) + " WHERE step = 4").c_str());
    Sitting next(home.path());
    next.insist(LoadGame{*keeping.key});
    EXPECT_EQ(next.keeping.commands_lost, 3) << upgrade;
    EXPECT_EQ(next.hash(), certain) << upgrade;

    next.order(city::SetTaxRate{9});
    EXPECT_EQ(next.keeping.commands_lost, 0);
    EXPECT_EQ(hash_after_a_crash(), next.hash());
    next.insist(QuitGame{});
    EXPECT_EQ(commands_stored(), 4) << "what could not be replayed is left as it was";
  }
}

TEST(Autosaves, KeepTheLastSixAndThenEverFewerBackToTheFirst) {
  std::vector<int> kept;
  for (int newest = 0; newest <= 500; ++newest) {
    kept.push_back(newest);
    std::erase_if(kept, [&](int number) { return !keeps_autosave(number, newest); });
  }
  EXPECT_EQ(kept, (std::vector{0,   128, 192, 256, 320, 352, 384, 416, 432, 448, 456, 464, 472,
                               480, 484, 488, 490, 492, 494, 495, 496, 497, 498, 499, 500}));
}

TEST_F(Stored, EachMonthLeavesAnAutosaveThatPlayCanGoBackTo) {
  start_a_town();
  std::vector<std::string> months{hash()};
  for (int month = 1; month <= 10; ++month) {
    pass_a_month();
    months.push_back(hash());
  }
  const std::vector<SaveEntry> earlier = saves().at(0).earlier;
  std::vector<int> kept;
  for (const SaveEntry& autosave : earlier) {
    kept.push_back(autosave.card.month.value());
    insist(LoadGame{autosave.key});
    EXPECT_EQ(hash(), months[kept.back()]);
  }
  EXPECT_EQ(kept, (std::vector{9, 8, 7, 6, 5, 4, 2, 0}));
  EXPECT_EQ(hash_after_a_crash(), months[10]) << "looking back changes nothing";

  order(city::SetTaxRate{3});
  EXPECT_EQ(hash_after_a_crash(), hash());
  ASSERT_EQ(saves().size(), 1U);
  EXPECT_EQ(saves()[0].earlier.at(1).card.month, 10) << "the way that was left is an autosave";
}

TEST_F(Stored, ANamedSaveTakesAnyNameAndStaysAsItWas) {
  start_a_siege();
  const std::string name = "../Рим'); DROP TABLE games; <b>";
  insist(SaveGame{name});
  run_cycles(20);
  insist(SaveGame{name});
  const std::string saved = hash();
  run_cycles(20);

  ASSERT_EQ(saves().size(), 2U);
  const std::vector<SavedGame> listed = saves();
  const SaveKey key = std::ranges::find(listed, name, &SavedGame::name)->latest.key;
  insist(LoadGame{key});
  run_cycles(5);
  insist(LoadGame{key});
  EXPECT_EQ(hash(), saved);

  EXPECT_EQ(refusal_in(send(SaveGame{" "})), "server-name-empty");
  EXPECT_EQ(refusal_in(send(SaveGame{std::string("a\0b", 3)})), "server-name-unprintable");
  insist(SaveGame{std::string(most_save_name_bytes, 'a')});
  EXPECT_EQ(refusal_in(send(SaveGame{std::string(most_save_name_bytes + 1, 'a')})),
            "server-name-too-long");
}

TEST_F(Stored, DeletingAGameTakesItsAutosavesAndLeavesItsNamedSaves) {
  start_a_town();
  pass_a_month();
  const SaveKey game = *keeping.key;
  const SaveKey autosave = saves().at(0).earlier.at(0).key;
  insist(SaveGame{"kept"});
  insist(QuitGame{});

  const std::vector<SavedGame> left = send(DeleteSave{game}).saves.value();
  ASSERT_EQ(left.size(), 1U);
  EXPECT_EQ(left[0].name, "kept");
  EXPECT_EQ(refusal_in(send(LoadGame{game})), "server-no-such-save");
  EXPECT_EQ(refusal_in(send(LoadGame{autosave})), "server-no-such-save");

  carry_on();
  order(city::SetTaxRate{3});
  insist(DeleteSave{left[0].latest.key});
  EXPECT_EQ(saves().size(), 1U);
  EXPECT_EQ(hash_after_a_crash(), hash());
}

TEST_F(Stored, TwoTabsShareOneRecordOfCommands) {
  start_a_town();
  Connection other(host);
  order(city::SetTaxRate{3});
  other.reply_to(to_json(Request{1, Play{game::CityOrder{{}, city::SetTaxRate{5}}}}));
  order(city::PassTime{20});
  EXPECT_EQ(commands_stored(), 3);
  EXPECT_EQ(hash_after_a_crash(), hash());
}

TEST_F(Stored, TwoProgramsThatPlayOneGameEachKeepTheirOwn) {
  start_a_town();
  order(city::SetTaxRate{3});
  Sitting other(home.path());
  other.carry_on();

  other.order(city::SetTaxRate{5});
  order(city::SetTaxRate{9});
  other.insist(Play{game::Undo{}});
  order(city::PassTime{400});
  other.order(city::PassTime{20});

  EXPECT_EQ(saves().size(), 2U);
  for (Sitting* played : {&other, static_cast<Sitting*>(this)}) {
    Sitting next(home.path());
    next.insist(LoadGame{*played->keeping.key});
    EXPECT_EQ(next.hash(), played->hash());
  }
}

TEST_F(Stored, AGameThatAnotherProgramDeletesIsStoredAgainByItsNextCommand) {
  start_a_town();
  Sitting(home.path()).insist(DeleteSave{*keeping.key});
  order(city::SetTaxRate{3});
  EXPECT_EQ(hash_after_a_crash(), hash());
}

TEST_F(Stored, ADamagedSnapshotLeavesTheOpenGameAndTheEarlierAutosaves) {
  start_a_town();
  const std::string beginning = hash();
  pass_a_month();
  const SavedGame town = saves().at(0);
  edit_store("UPDATE snapshots SET bytes = substr(bytes, 1, 99) WHERE number = 1");
  start_a_siege();
  const std::string siege = hash();

  EXPECT_EQ(refusal_in(send(LoadGame{town.latest.key})), "server-bad-save");
  EXPECT_EQ(hash(), siege);
  insist(LoadGame{town.earlier.at(0).key});
  EXPECT_EQ(hash(), beginning);
}

}  // namespace
}  // namespace limes::server
