#include "cli/program.hpp"

namespace limes::cli {
namespace {

using Playing = Program;

TEST_F(Playing, AKilledProgramComesBackWithEveryAcknowledgedCommand) {
  const Output output = python("tests/cli/kill_at_random.py", "8");
  EXPECT_EQ(output.status, 0) << output.err;
}

TEST_F(Playing, ForeignPagesOutsidePathsAndOversizedInputAreRefused) {
  const Output output = python("tests/cli/check_guards.py");
  EXPECT_EQ(output.status, 0) << output.err;
}

}  // namespace
}  // namespace limes::cli
