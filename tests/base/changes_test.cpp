#include "base/schema/changes.hpp"

#include <gtest/gtest.h>

#include "base/sample.hpp"
#include "base/schema/json.hpp"

namespace limes::sample {
namespace {

using Chores = std::vector<Chore>;

std::string changes_as_json(const std::optional<Chores>& before, const Chores& after) {
  return to_json(changes_between(before, after));
}

TEST(Changes, NameOnlyWhatDiffers) {
  const Chores before{Rest{}, SowSeed{{1, 2}}};
  EXPECT_EQ(changes_as_json(before, before), "[]");
  EXPECT_EQ(changes_as_json(before, {Rest{}, SowSeed{{1, 5}}}),
            R"([{"path":["1","at","y"],"value":5}])");
  EXPECT_EQ(changes_as_json(before, {Rest{}, Rest{}}),
            R"([{"path":["1"],"value":{"type":"rest"}}])");
}

TEST(Changes, ReplaceTheWholeWhenItIsNewOrOfAnotherLength) {
  const std::string whole = R"([{"path":[],"value":[{"type":"rest"}]}])";
  EXPECT_EQ(changes_as_json(std::nullopt, {Rest{}}), whole);
  EXPECT_EQ(changes_as_json(Chores{}, {Rest{}}), whole);
}

}  // namespace
}  // namespace limes::sample
