#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

#include "server/game_files.hpp"
#include "server/site.hpp"
#include "server/talk.hpp"
#include "support/files.hpp"

namespace limes::server {
namespace {

namespace fs = std::filesystem;

/// While it lasts, this process can write nothing to a file past its first bytes.
class FullDisk {
 public:
  explicit FullDisk(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit limit{bytes, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &before_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  void (*handler_)(int);
  rlimit before_{};
};

/// While it lasts, the folder can only be read. Root would not notice, so root steps down.
class ReadOnly {
 public:
  explicit ReadOnly(fs::path folder) : folder_(std::move(folder)) {
    constexpr uid_t nobody = 65534;
    permit(fs::perms(0555));
    if (user_ == 0) {
      EXPECT_EQ(seteuid(nobody), 0);
    }
  }
  ~ReadOnly() {
    EXPECT_EQ(seteuid(user_), 0);
    permit(fs::perms(0755));
  }

 private:
  void permit(fs::perms rights) const {
    fs::permissions(folder_, rights);
    for (const auto& entry : fs::directory_iterator(folder_)) fs::permissions(entry, rights);
  }

  fs::path folder_;
  uid_t user_ = geteuid();
};

class StoreTrouble : public ::testing::Test {
 protected:
  std::string exported_hash(Sitting& sitting) {
    Site site = testing::must(Site::of(sitting.host, home.path("client")));
    const import::Source file{{"game.limes", site.respond({"GET", "/export"}).body}};
    return game::hash_of_game(testing::must(open_game(file)).game);
  }

  std::string stored_hash() {
    Sitting next(home.path());
    next.carry_on();
    return next.hash();
  }

  testing::Scratch home;
  std::string page = home.write("client/index.html", "<p>");
};

TEST_F(StoreTrouble, AFullDiskIsToldHarmsNothingAndSavingResumesWhenThereIsRoom) {
  Sitting sitting(home.path());
  sitting.start_a_town();
  sitting.insist(SaveGame{"before"});
  const std::string before = sitting.hash();
  {
    const FullDisk full(0);
    sitting.order(city::SetTaxRate{3});
    sitting.order(city::PassTime{400});
    EXPECT_EQ(sitting.keeping.trouble.value().id, "server-disk-full");
    EXPECT_EQ(Sitting::refusal_in(sitting.send(SaveGame{"before"})), "server-disk-full");
    EXPECT_EQ(Sitting::refusal_in(sitting.send(QuitGame{})), "server-disk-full");
    EXPECT_EQ(exported_hash(sitting), sitting.hash());
  }
  EXPECT_EQ(sitting.saves().at(0).name, "before");
  EXPECT_EQ(stored_hash(), before);

  sitting.order(city::SetTaxRate{4});
  EXPECT_FALSE(sitting.keeping.trouble);
  EXPECT_EQ(stored_hash(), sitting.hash());
}

TEST_F(StoreTrouble, AReadOnlyFolderStillLoadsAndAGameIsLeftOnlyOnceExported) {
  std::string before;
  {
    Sitting first(home.path());
    first.start_a_town();
    first.order(city::SetTaxRate{3});
    before = first.hash();
  }
  {
    const ReadOnly locked(home.path());
    Sitting sitting(home.path());
    sitting.carry_on();
    EXPECT_EQ(sitting.hash(), before);

    sitting.order(city::PassTime{20});
    EXPECT_EQ(sitting.keeping.trouble.value().id, "server-read-only");
    EXPECT_EQ(Sitting::refusal_in(sitting.send(QuitGame{})), "server-read-only");
    EXPECT_EQ(exported_hash(sitting), sitting.hash());
    sitting.insist(QuitGame{});
  }
  EXPECT_EQ(stored_hash(), before);
}

TEST_F(StoreTrouble, AReadOnlyFolderWithNoStoreIsToldToo) {
  const ReadOnly locked(home.path());
  for (const char* file : {"games.sqlite", "new/games.sqlite"}) {
    Store store(home.path(file));
    EXPECT_TRUE(testing::must(store.list()).empty());
    EXPECT_EQ(testing::refusal_of(store.begin({}, {})), "server-read-only") << file;
  }
}

TEST_F(StoreTrouble, AStoreThatIsDamagedOrNewerIsToldAndLeftAlone) {
  Database(home.path("newer")).run_script("PRAGMA user_version = 2");
  for (const std::string& bytes : {std::string(999, 'x'), testing::read_file(home.path("newer"))}) {
    const std::string file = home.write("games.sqlite", bytes);
    Sitting sitting(home.path());
    EXPECT_EQ(Sitting::refusal_in(sitting.send(ListSaves{})), "server-bad-store");
    sitting.start_a_siege();
    sitting.run_cycles(1);
    EXPECT_EQ(sitting.keeping.trouble.value().id, "server-bad-store");
    EXPECT_EQ(testing::read_file(file), bytes);
  }
}

}  // namespace
}  // namespace limes::server
