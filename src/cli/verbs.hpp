#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "empire/borders/model.hpp"
#include "game/headless/run_options.hpp"
#include "game/start/setup.hpp"

/// What each verb of the command line takes, and does.
namespace limes::cli {

/// For a file of Civilization III.
struct ImportChoices {
  std::optional<std::string> rules;
  std::optional<std::string> seat;
  std::optional<Seed> seed;
};

struct PlayArguments {
  std::optional<std::string> file;
  ImportChoices choices;
  std::optional<int> port;
  bool no_browser = false;
  std::vector<std::string> mods;
  std::optional<std::string> home;
};
Result<> play(const PlayArguments& arguments);

struct AgentArguments {
  std::string file;
  std::optional<int> seat;
  bool all_seats = false;
  std::optional<int> threads;
  std::optional<std::string> output;
};
Result<> agent(const AgentArguments& arguments);

struct SchemaArguments {};
Result<> print_schema(const SchemaArguments& arguments);

struct NewArguments {
  game::Setup setup;
  std::vector<std::string> mods;
  std::string output;
  bool json = false;
};
Result<> make_new(const NewArguments& arguments);

struct RunArguments {
  std::string file;
  game::RunOptions options;
  std::optional<int> threads;
  std::optional<std::string> output;
  bool json = false;
};
Result<> run(const RunArguments& arguments);

struct ShowArguments {
  std::string file;
  bool json = false;
};
Result<> show(const ShowArguments& arguments);

struct ImportArguments {
  std::string file;
  ImportChoices choices;
  bool as_mod = false;
  std::optional<std::string> output;
  std::vector<std::string> mods;
  bool json = false;
};
Result<> import_file(const ImportArguments& arguments);

struct CheckArguments {
  std::vector<std::string> mods;
  bool json = false;
};
Result<> check_rules(const CheckArguments& arguments);

struct BorderArguments {
  std::string file;
  empire::BorderModel model = empire::BorderModel::nearest;
};
Result<> trace_borders(const BorderArguments& arguments);

struct SketchArguments {
  std::string file;
  int cycles = 40;
};
Result<> trace_siege(const SketchArguments& arguments);

}  // namespace limes::cli
