#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "base/schema/type_of.hpp"
#include "cli/verbs.hpp"

namespace limes::cli {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_wrong_usage = 2;

/// Adds the verbs to a parser, and remembers what the chosen one gave.
class CommandLine {
 public:
  explicit CommandLine(CLI::App& app) {
    add_play(app);
    add_new(app);
    add_run(app);
    add_show(app);
    add_import(app);
    add_check(app);
    add_agent(app);
    add_verb(app, "schema", "Print the JSON Schema of the protocol", print_schema);
    CLI::App& trace = *app.add_subcommand("trace", "Run one rule on a test case");
    trace.require_subcommand(1);
    add_trace_borders(trace);
    add_trace_siege(trace);
  }

  Result<> carry_out() const { return chosen_(); }

 private:
  template <class Arguments>
  std::pair<CLI::App&, Arguments&> add_verb(CLI::App& parent, const char* name, const char* help,
                                            Result<> (*action)(const Arguments&)) {
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& verb = *parent.add_subcommand(name, help);
    verb.callback([=, this] { chosen_ = [=] { return action(*arguments); }; });
    return {verb, *arguments};
  }

  static CLI::Range between(int least, int most) { return {least, most}; }
  static CLI::Range any_count() { return between(0, 1'000'000); }

  /// An option that takes the names which JSON and TOML use for an enum.
  template <class Enum, class Target>
  static CLI::Option* add_choice(CLI::App& verb, const char* name, Target& target,
                                 const char* help) {
    const std::vector<std::string>& names = schema::type_of<Enum>().enumerators;
    const auto choose = [&](const std::string& given) {
      target = static_cast<Enum>(std::ranges::find(names, given) - names.begin());
    };
    return verb.add_option_function<std::string>(name, choose, help)->check(CLI::IsMember(names));
  }

  static void add_json_flag(CLI::App& verb, bool& json) {
    verb.add_flag("--json", json, "Print the summary as JSON");
  }

  static void add_mod_option(CLI::App& verb, std::vector<std::string>& mods) {
    verb.add_option("--mod", mods, "A folder of rules to lay over the base; may be repeated")
        ->type_name("DIR")
        ->allow_extra_args(false);
  }

  static void add_threads_option(CLI::App& verb, std::optional<int>& threads) {
    verb.add_option("--threads", threads, "Default: every core")->check(between(1, 1024));
  }

  void add_play(CLI::App& app) {
    auto [verb, given] = add_verb(app, "play", "Play in the browser", play);
    CLI::Option* file =
        verb.add_option("file", given.file, "A save, or any game that import takes");
    add_import_choices(verb, given.choices);
    for (const char* choice : {"--rules", "--seat", "--seed"}) verb.get_option(choice)->needs(file);
    verb.add_option("--port", given.port, "0 takes any free port")->check(between(0, 65'535));
    verb.add_flag("--no-browser", given.no_browser, "Only print the address");
    verb.add_option("--home", given.home, "Where saves, progress and mods are kept")
        ->type_name("DIR");
    add_mod_option(verb, given.mods);
  }

  void add_new(CLI::App& app) {
    auto [verb, given] = add_verb(app, "new", "Make a new game", make_new);
    game::Setup& setup = given.setup;
    add_choice<game::Mode>(verb, "mode", setup.mode, "The kind of game")->required();
    verb.add_option("-o,--output", given.output, "The save to write")->required();
    verb.add_option("--seed", setup.seed, "The same seed gives the same game")
        ->capture_default_str();
    verb.add_option("--size", setup.size, "The side of the map")
        ->check(CLI::IsMember({60, 80, 100, 130, 160}));
    verb.add_option("--players", setup.players, "Civilizations in all");
    verb.add_option("--humans", setup.humans, "How many of them are people (default 1)");
    verb.add_option("--difficulty", setup.difficulty, "1 to 8 for an empire, 1 to 5 for a city");
    add_choice<empire::Land>(verb, "--land", setup.land, "The shape of the world");
    verb.add_option("--civilization", setup.civilization, "The first seat's")->type_name("NAME");
    verb.add_option("--scenario", setup.scenario, "The mission or the siege")->type_name("NAME");
    add_choice<city::Climate>(verb, "--climate", setup.climate, "Of a city's sandbox");
    verb.add_option("--funds", setup.funds,
                    "Of a city's sandbox, before the difficulty scales them");
    verb.add_option("--invasions", setup.invasions, "Of a city's sandbox: none, few or many")
        ->type_name("NAME");
    add_mod_option(verb, given.mods);
    add_json_flag(verb, given.json);
  }

  void add_run(CLI::App& app) {
    auto [verb, given] = add_verb(app, "run", "Play on without a player", run);
    game::RunOptions& options = given.options;
    verb.add_option("file", given.file, "The game to play")->required();
    CLI::Option* turns = verb.add_option("--turns", options.turns, "Stop after this many turns");
    turns->check(any_count());
    verb.add_option("--months", options.months, "Stop a city after this many months")
        ->check(any_count())
        ->excludes(turns);
    verb.add_flag("--auto", options.automatic, "Hand the human seats to the AI");
    verb.add_flag("--reload", options.reload, "Save and load after every command");
    add_threads_option(verb, given.threads);
    verb.add_option("-o,--output", given.output, "The save to write at the end");
    add_json_flag(verb, given.json);
  }

  void add_show(CLI::App& app) {
    auto [verb, given] = add_verb(app, "show", "Print a game's summary", show);
    verb.add_option("file", given.file, "The game to show")->required();
    add_json_flag(verb, given.json);
  }

  static void add_import_choices(CLI::App& verb, ImportChoices& choices) {
    verb.add_option("--rules", choices.rules,
                    "The standard rules, for a Civilization III file that has none")
        ->type_name("FILE.biq");
    verb.add_option("--seat", choices.seat, "The civilization to play, by name or counted from 0")
        ->type_name("NAME");
    verb.add_option("--seed", choices.seed, "For what a Civilization III file leaves to chance");
  }

  void add_import(CLI::App& app) {
    auto [verb, given] =
        add_verb(app, "import", "Convert a file of Civilization III or Caesar III", import_file);
    verb.add_option("file", given.file, "A .biq, a .sav, a .map, c3_model.txt or a text archive")
        ->required();
    add_import_choices(verb, given.choices);
    verb.add_flag("--as-mod", given.as_mod, "Write a Civilization III file's rules as a mod")
        ->excludes("--seat", "--seed");
    verb.add_option("-o,--output", given.output,
                    "The save, mod folder or JSON to write. By default it is named after the "
                    "file, and JSON is printed");
    add_mod_option(verb, given.mods);
    add_json_flag(verb, given.json);
  }

  void add_check(CLI::App& app) {
    auto [verb, given] = add_verb(app, "check", "Check the rules, or a mod", check_rules);
    verb.add_option("folder", given.mods, "A mod to lay over the base rules, or several in order")
        ->type_name("DIR");
    add_json_flag(verb, given.json);
  }

  void add_agent(CLI::App& app) {
    auto [verb, given] = add_verb(app, "agent", "Speak the client's protocol as JSON lines", agent);
    verb.add_option("file", given.file, "The game to play")->required();
    CLI::Option* seat = verb.add_option("--seat", given.seat, "The player to be, counted from 0");
    verb.add_flag("--all-seats", given.all_seats, "Play every human seat in turn")->excludes(seat);
    add_threads_option(verb, given.threads);
    verb.add_option("-o,--output", given.output, "The save to write at the end");
  }

  void add_trace_borders(CLI::App& trace) {
    auto [verb, given] = add_verb(trace, "borders", "Print each tile's owner", trace_borders);
    verb.add_option("case", given.file, "A map and its cities, as JSON")->required();
    add_choice<empire::BorderModel>(verb, "--model", given.model, "Default: nearest");
  }

  void add_trace_siege(CLI::App& trace) {
    auto [verb, given] = add_verb(trace, "siege", "Print the field and the march", trace_siege);
    verb.add_option("sketch", given.file, "A board, as text")->required();
    verb.add_option("--cycles", given.cycles, "Stop after this many")
        ->check(any_count())
        ->capture_default_str();
  }

  std::function<Result<>()> chosen_;
};

int run_program(int argc, char** argv) {
  CLI::App app("Limes: an empire, its cities' streets, and their sieges", "limes");
  app.set_version_flag("--version", "limes " LIMES_VERSION);
  app.require_subcommand(1);
  const CommandLine command_line(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : exit_wrong_usage;
  }

  const Result<> done = command_line.carry_out();
  if (done) return 0;
  fmt::print(stderr, "limes: {}\n", done.error().text);
  return exit_failure;
}

}  // namespace
}  // namespace limes::cli

int main(int argc, char** argv) {
  try {
    return limes::cli::run_program(argc, argv);
  } catch (const std::exception& error) {
    fmt::print(stderr, "limes: {}\n", error.what());
    return limes::cli::exit_failure;
  }
}
