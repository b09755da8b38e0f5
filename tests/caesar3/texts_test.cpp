#include "caesar3/importing.hpp"
#include "import/caesar3/names.hpp"

namespace limes::import::caesar3 {
namespace {

constexpr const char* new_game_in_russian = "\xCD\xEE\xE2\xE0\xFF \xE8\xE3\xF0\xE0";

std::string json_or_error(const std::string& name, const std::string& bytes,
                          const std::vector<SourceFile>& beside = {}) {
  const Result<std::string> json = import_texts({name, bytes}, beside);
  return json ? *json : json.error().text;
}

TEST(Caesar3Texts, GivesStringsByGroupAndIndex) {
  const std::string file = made::strings_file(
      {{1, {"File", "New game"}}, {21, {"\x01 Rom\xE6", "", "", "\"Capua\""}}, {999, {"End"}}});
  EXPECT_EQ(json_or_error("c3.eng", file),
            R"({"groups":{"1":["File","New game"],"21":[" Romæ","\"Capua\""],"999":["End"]}})");
}

TEST(Caesar3Texts, TellsTheLanguageByItsWordsForANewGame) {
  const auto read = [](const std::string& name, const std::string& words) {
    return json_or_error(name, made::strings_file({{1, {"\xB3", words}}}));
  };
  EXPECT_EQ(read("c3.rus", new_game_in_russian), R"({"groups":{"1":["і","Новая игра"]}})");
  EXPECT_EQ(read("c3.eng", new_game_in_russian), read("c3.rus", new_game_in_russian));
  EXPECT_EQ(read("c3.eng", "Nowa gra"), R"({"groups":{"1":["ł","Nowa gra"]}})");
  EXPECT_EQ(read("c3.eng", "\x82\x80 \x83\x80 \x84\x80"),
            "it is of the Simplified Chinese release, whose letters only its own font can show");
}

TEST(Caesar3Texts, GivesMessagesByEntry) {
  const std::string file = made::messages_file({{7, {"\xD0\xE8\xEC", "One@PTwo"}}});
  const std::string russian =
      R"({"entries":{"7":{"title":"Рим","subtitle":"","body":"One@PTwo"}}})";
  EXPECT_EQ(json_or_error("C3_MM.RUS", file), russian);
  EXPECT_NE(json_or_error("c3_mm.eng", file).find("Ðèì"), std::string::npos);
  const SourceFile strings{"c3.eng", made::strings_file({{1, {"-", new_game_in_russian}}})};
  EXPECT_EQ(json_or_error("c3_mm.eng", file, {strings}), russian);
}

TEST(Caesar3Texts, RefusesDamageByName) {
  std::string strings = made::strings_file({{1, {"File"}}, {2, {"Help"}}, {3, {"Quit"}}});
  EXPECT_EQ(json_or_error("c3.eng", strings.substr(0, 100)),
            "it is truncated: it ends within its index");
  EXPECT_EQ(json_or_error("c3.eng", strings.substr(0, 8030)),
            "it is truncated: it ends within a string");
  EXPECT_EQ(json_or_error("c3.eng", strings.substr(0, 8033)),
            "it is truncated or corrupt: group 3 starts at 10, outside its text");
  made::Fields{strings}.number(28 + 8, 7);
  EXPECT_EQ(json_or_error("c3.eng", strings), "it is corrupt: group 1 starts after the next");
  EXPECT_EQ(json_or_error("c3_mm.eng", made::messages_file({{2, {"A", "B"}}}).substr(0, 32'042)),
            "it is truncated or corrupt: entry 2 starts at 18, outside its text");
}

}  // namespace
}  // namespace limes::import::caesar3
