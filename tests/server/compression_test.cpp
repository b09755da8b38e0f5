#include "server/system/compression.hpp"

#include "support/expect.hpp"

namespace limes::server {
namespace {

TEST(Compression, NoticesEveryTruncationAndNeverGivesOtherText) {
  std::string text;
  for (int number = 0; number < 300; ++number) text += std::to_string(number * number);
  const std::string packed = compress(text);
  EXPECT_EQ(testing::must(decompress(packed)), text);

  for (std::size_t at = 0; at < packed.size(); ++at) {
    EXPECT_FALSE(decompress(packed.substr(0, at))) << at;
    std::string flipped = packed;
    flipped[at] = static_cast<char>(flipped[at] ^ (1 << (at % 8)));
    EXPECT_EQ(decompress(flipped).value_or(text), text) << at;
  }
}

}  // namespace
}  // namespace limes::server
