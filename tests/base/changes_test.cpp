#include "base/schema/changes.hpp"

#include <gtest/gtest.h>

#include "base/sample.hpp"
#include "base/schema/json.hpp"
#include "base/schema/typescript.hpp"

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

TEST(TypeScript, DeclaresATypeAndAllThatItHolds) {
  EXPECT_EQ(schema::typescript_of({{"sample::Chore", &schema::type_of<Chore>()}}),
            R"(// Generated from the engine's structs. Do not edit.

export namespace base {
  export type Point = {
    readonly x: number;
    readonly y: number;
  };
}

export namespace sample {
  export type Chore = )"
            R"(
    | ({ readonly type: "sow_seed" } & sample.SowSeed)
    | ({ readonly type: "rest" } & sample.Rest);
  export type Rest = {};
  export type SowSeed = {
    readonly at: base.Point;
  };
}
)");
}

}  // namespace
}  // namespace limes::sample
