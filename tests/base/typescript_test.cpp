#include "base/schema/typescript.hpp"

#include <gtest/gtest.h>

#include "base/sample.hpp"

namespace limes::sample {
namespace {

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
