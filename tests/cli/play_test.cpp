#include "cli/program.hpp"

namespace limes::cli {
namespace {

class Playing : public Program {
 protected:
  /// Debian's own Python, which has the WebSocket client.
  Output script(const std::string& name, const std::string& arguments = "") const {
    return run("/usr/bin/python3 -B " + quoted("tests/cli/" + name) + " '" LIMES_PROGRAM "' " +
               arguments);
  }
};

TEST_F(Playing, AKilledProgramComesBackWithEveryAcknowledgedCommand) {
  const Output output = script("kill_at_random.py", "8");
  EXPECT_EQ(output.status, 0) << output.err;
}

TEST_F(Playing, ForeignPagesOutsidePathsAndOversizedInputAreRefused) {
  const Output output = script("check_guards.py");
  EXPECT_EQ(output.status, 0) << output.err;
}

}  // namespace
}  // namespace limes::cli
