#include "server/site.hpp"

#include "game/save.hpp"
#include "server/host.hpp"
#include "server/system/compression.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace limes::server {
namespace {

TEST(OwnPage, IsOnLoopbackAndFromTheSameOrigin) {
  EXPECT_TRUE(is_own_page("127.0.0.1:7117", std::nullopt));
  EXPECT_TRUE(is_own_page("localhost:7117", "http://localhost:7117"));
  EXPECT_FALSE(is_own_page("limes.example:7117", "http://limes.example:7117"));
  EXPECT_FALSE(is_own_page("127.0.0.1.example", std::nullopt));
  EXPECT_FALSE(is_own_page("127.0.0.1:7117", "http://127.0.0.1:8000"));
  EXPECT_FALSE(is_own_page("127.0.0.1:7117", "null"));
  EXPECT_FALSE(is_own_page("", std::nullopt));
}

class Served : public ::testing::Test {
 protected:
  Site open_site() {
    folder.write("client/index.html", "<p>");
    folder.write("secret.txt", "secret");
    return testing::must(Site::of(host, folder.path("client")));
  }

  testing::Scratch folder;
  Host host{folder.path(""), one_by_one};
  Site site = open_site();
};

TEST_F(Served, GivesTheClientsFilesAndNoOthers) {
  EXPECT_EQ(site.respond({"GET", "/?again"}).body, "<p>");
  for (const char* path : {"/../secret.txt", "/%2e%2e/secret.txt", "//etc/passwd", "/assets"}) {
    EXPECT_EQ(site.respond({"GET", path}).status, 404) << path;
  }
  EXPECT_EQ(site.respond({"GET", "/%zz"}).status, 400);
  EXPECT_EQ(site.respond({"PUT", "/index.html"}).status, 405);
}

TEST_F(Served, OpensWhatItExported) {
  EXPECT_EQ(site.respond({"GET", "/export"}).status, 409);
  testing::must(host.start({.mode = game::Mode::siege}));
  const std::string hash = game::hash_of_game(*host.game());
  const std::string file = site.respond({"GET", "/export"}).body;
  testing::must(host.close());

  const HttpResponse refused =
      site.respond({"POST", "/open?name=my+old%20game.limes", file.substr(0, 99)});
  EXPECT_EQ(refused.status, 422);
  EXPECT_NE(refused.body.find("cannot open my old game.limes: it is damaged"), std::string::npos);
  EXPECT_EQ(site.respond({"POST", "/open?name=a.limes", file}).status, 200);
  EXPECT_EQ(game::hash_of_game(*host.game()), hash);
}

}  // namespace
}  // namespace limes::server
