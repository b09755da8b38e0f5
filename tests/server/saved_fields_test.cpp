#include <fmt/core.h>

#include <map>
#include <set>

#include "base/schema/type_of.hpp"
#include "game/game.hpp"
#include "game/save.hpp"
#include "server/system/compression.hpp"
#include "server/system/files.hpp"
#include "support/expect.hpp"

// The sample saves leave many lists empty, so each format also keeps a list of all its fields.
namespace limes::server {
namespace {

using schema::Kind;
using testing::must;
using Fields = std::set<std::string>;

/// Every place in a save, such as `game.empire?.players[].gold:number`.
class Outline {
 public:
  explicit Outline(const schema::Type& type) { add(type, "game"); }

  /// What would keep a save with the earlier fields from opening as it is.
  std::vector<std::string> breaks_since(const Fields& earlier) const {
    std::vector<std::string> breaks;
    for (const std::string& field : earlier) {
      if (!fields_.contains(field)) breaks.push_back(field + " is gone");
    }
    for (const auto& [field, record] : required_) {
      if (earlier.contains(record) && !earlier.contains(field)) breaks.push_back(field + " is new");
    }
    return breaks;
  }

  const Fields& fields() const { return fields_; }

 private:
  void add(const schema::Type& type, const std::string& path) {
    fields_.insert(path);
    switch (type.kind) {
      case Kind::flag: fields_.insert(path + ":flag"); break;
      case Kind::integer:
      case Kind::id: fields_.insert(path + ":number"); break;
      case Kind::text:
      case Kind::json: fields_.insert(path + ":text"); break;
      case Kind::enumeration: add_enumerators(type, path); break;
      case Kind::optional: add(*type.element, path + '?'); break;
      case Kind::list: add(*type.element, path + "[]"); break;
      case Kind::packed: add(*type.element, path + "[packed]"); break;
      case Kind::record:
      case Kind::variant: add_members(type, path); break;
    }
  }

  /// A packed list holds them by number.
  void add_enumerators(const schema::Type& type, const std::string& path) {
    int number = 0;
    for (const std::string& name : type.enumerators) {
      fields_.insert(fmt::format("{}:{}={}", path, name, number++));
    }
  }

  void add_members(const schema::Type& type, const std::string& path) {
    for (const schema::Member& member : type.members) {
      const std::string inner = path + '.' + member.name;
      if (type.kind == Kind::record && member.type->kind != Kind::optional) required_[inner] = path;
      add(*member.type, inner);
    }
  }

  Fields fields_;
  std::map<std::string, std::string> required_;  ///< Each with the record that must hold it.
};

TEST(SavedFields, AreThoseOfTheNewestFormat) {
  const Outline present(schema::type_of<game::Game>());
  std::string listing;
  for (const std::string& field : present.fields()) listing += field + '\n';
  const std::string fresh = ::testing::TempDir() + "fields.zst";
  const std::string kept = fmt::format("tests/saves/{}/fields.zst", game::newest_format());
  if (!std::filesystem::exists(kept)) {
    must(write_file(fresh, compress(listing)));
    FAIL() << "a new format needs its list: copy " << fresh << " to " << kept;
  }

  const std::string text = must(read_file(kept).and_then(decompress));
  Fields earlier;
  for (const std::string_view line : lines_of(text)) earlier.emplace(line);
  EXPECT_EQ(present.breaks_since(earlier), std::vector<std::string>())
      << "see \"Adding a format\" in docs/saves.md";
}

TEST(SavedFields, ALostFieldAndANewOneAreNoticed) {
  const Outline present(schema::type_of<game::Game>());
  Fields earlier = present.fields();
  earlier.insert("game.weather");
  ASSERT_EQ(earlier.erase("game.sieges_taken") + earlier.erase("game.guide"), 2U);
  EXPECT_EQ(present.breaks_since(earlier),
            (std::vector<std::string>{"game.weather is gone", "game.sieges_taken is new"}));
}

}  // namespace
}  // namespace limes::server
