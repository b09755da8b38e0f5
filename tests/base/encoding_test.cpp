#include "base/encoding.hpp"

#include <gtest/gtest.h>

namespace limes {
namespace {

TEST(Encoding, Base64GoesThereAndBack) {
  const std::vector<std::pair<std::string, std::string>> pairs{
      {"", ""}, {"f", "Zg=="}, {"fo", "Zm8="}, {"foobar", "Zm9vYmFy"}, {"\xFF\xFE\x80", "//6A"}};
  for (const auto& [bytes, text] : pairs) {
    EXPECT_EQ(to_base64(bytes), text);
    EXPECT_EQ(from_base64(text), bytes);
  }
  EXPECT_FALSE(from_base64("Zg=?"));
}

TEST(Encoding, TellsUtf8FromWhatElseWindowsSaves) {
  EXPECT_TRUE(is_utf8("\xEF\xBB\xBFРожь\r\n"));
  EXPECT_FALSE(is_utf8("\xD0\xEE\xE6\xFC"));
  EXPECT_FALSE(is_utf8(std::string("\xFF\xFEz\0", 4)));
}

}  // namespace
}  // namespace limes
