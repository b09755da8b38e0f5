#pragma once

#include <gtest/gtest.h>
#include <sys/wait.h>

#include <boost/json/parse.hpp>
#include <boost/json/value.hpp>

#include "support/files.hpp"
#include "support/scratch.hpp"

namespace limes::cli {

struct Output {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs the real program, in a folder of its own.
class Program : public ::testing::Test {
 protected:
  Output limes(const std::string& arguments) const {
    return run("'" LIMES_PROGRAM "' " + arguments);
  }

  Output run(const std::string& command) const {
    const std::string line = "cd '" + scratch.path() + "' && " + command + " >stdout 2>stderr";
    const int status = std::system(line.c_str());
    return {WEXITSTATUS(status), contents("stdout"), contents("stderr")};
  }

  /// The script is given the program's path. Debian's own Python has the packages that it needs.
  Output python(const std::string& script, const std::string& arguments = "") const {
    return run("/usr/bin/python3 -B " + quoted(script) + " '" LIMES_PROGRAM "' " + arguments);
  }

  /// The JSON that a successful run prints.
  boost::json::object json(const std::string& arguments) const {
    const Output output = limes(arguments);
    if (output.status != 0) throw std::runtime_error("limes " + arguments + ": " + output.err);
    return boost::json::parse(output.out).as_object();
  }

  /// The message of a run that must fail with status 1, and print nothing else.
  std::string error(const std::string& arguments) const {
    const Output output = limes(arguments);
    EXPECT_EQ(output.status, 1) << arguments;
    EXPECT_EQ(output.out, "") << arguments;
    return output.err;
  }

  std::string contents(const std::string& name) const {
    return testing::read_file(scratch.path(name));
  }

  static std::string quoted(const std::string& path) {
    return "'" + std::filesystem::absolute(path).string() + "'";
  }

  testing::Scratch scratch;
};

}  // namespace limes::cli
