// The only file that knows CLI11, which is slow to compile. Commands declare their options as data.

#include "app/cli/run.hpp"

#include <tbb/global_control.h>

#include <CLI/CLI.hpp>

#include "app/cli/commands.hpp"
#include "core/common/assert.hpp"

namespace explorer::cli {
namespace {

constexpr int kBadInput = 2;
constexpr int kFailure = 1;

void declare(CLI::App& app, const Option& option) {
  if (option.value.empty()) {
    app.add_flag(option.name, option.help);
    return;
  }
  CLI::Option* declared = app.add_option(option.name, CLI::callback_t(), option.help)
                              ->type_name(option.value)
                              ->required(option.required);
  if (!option.repeats) return;
  declared->take_all();
  if (!option.name.starts_with('-')) declared->expected(1, -1)->allow_extra_args();
}

CLI::App* declare(CLI::App& root, const Command& command, const std::vector<std::string>& words) {
  CLI::App* app = &root;
  const std::size_t space = command.name.find(' ');
  if (space != std::string::npos) app = root.get_subcommand(command.name.substr(0, space));
  app = app->add_subcommand(command.name.substr(space + 1), command.help);
  // Declaring every command's options would take a tenth of a quick run.
  if (command.run == nullptr || std::ranges::count(words, app->get_name()) == 0) return app;
  for (const Option& option : command.options) declare(*app, option);
  declare(*app, {"--json", "", "Print JSON, with full precision"});
  declare(*app, {"--csv", "", "Print the main table as CSV"});
  app->get_option("--csv")->excludes("--json");
  declare(*app, {"--threads", "N", "Use at most this many threads"});
  return app;
}

Result<Output> execute(const Command& command, const Arguments& arguments) {
  std::optional<tbb::global_control> limit;
  if (arguments.has("--threads")) {
    EXPLORER_TRY(const int threads, arguments.integer("--threads", 1, 1024, 1));
    limit.emplace(tbb::global_control::max_allowed_parallelism, threads);
  }
  if (arguments.has("--encoding")) {
    EXPLORER_CHECK(arguments.parse("--encoding", check_encoding));
  }
  return command.run(arguments);
}

int run_parsed(const Command& command, const CLI::App& app, const Console& console) {
  Arguments arguments(console);
  for (const CLI::Option* option : app.get_options()) {
    if (option->count() == 0) continue;
    const bool expands =
        console.expand != nullptr && option->get_positional() && option->get_expected_max() > 1;
    arguments.set(option->get_name(),
                  expands ? console.expand(option->results()) : option->results());
  }
  const Result<Output> output = execute(command, arguments);
  if (!output) {
    console.err << "error: " << output.error().text() << '\n';
    return output.error().is(Fault::unavailable) ? kFailure : kBadInput;
  }
  for (const Message& warning : output->warnings)
    console.err << "warning: " << warning.text() << '\n';
  console.out << (arguments.has("--json")  ? output->to_json()
                  : arguments.has("--csv") ? output->to_csv()
                                           : output->to_text());
  if (console.out.flush()) return 0;
  console.err << "error: The output could not be written.\n";
  return kFailure;
}

int parse_and_run(std::vector<std::string> words, const Console& console) {
  CLI::App root("Exact analysis of blackjack, video poker and hold'em turn cards.",
                "strategy-explorer-cli");
  root.set_version_flag("--version", EXPLORER_VERSION);
  root.require_subcommand(0, 1);
  root.allow_windows_style_options(false);  // A path may start with a slash there too.
  const std::vector<Command> commands = all_commands();
  std::vector<CLI::App*> apps(commands.size());
  std::ranges::transform(commands, apps.begin(),
                         [&](const Command& command) { return declare(root, command, words); });
  try {
    std::ranges::reverse(words);
    root.parse(words);
  } catch (const CLI::ParseError& problem) {
    if (problem.get_exit_code() == 0) return root.exit(problem, console.out, console.err);
    console.err << "error: " << problem.what() << "\nRun with --help for the options.\n";
    return kBadInput;
  }
  for (std::size_t i = 0; i < commands.size(); ++i) {
    if (apps[i]->parsed() && commands[i].run != nullptr)
      return run_parsed(commands[i], *apps[i], console);
  }
  console.err << "error: A command is needed.\n" << root.help();
  return kBadInput;
}

}  // namespace

int run(std::vector<std::string> words, const Console& console) {
  try {
    return parse_and_run(std::move(words), console);
  } catch (const std::bad_alloc&) {
    console.err << "error: The machine ran out of memory.\n";
    return kFailure;
  } catch (const BrokenInvariant& fault) {
    console.err << "error: The program is at fault, and has no result: " << fault.what() << '\n';
    return kFailure;
  }
}

}  // namespace explorer::cli
