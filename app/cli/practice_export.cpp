#include "app/cli/practice_options.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_practice_export(const Arguments& arguments) {
  EXPLORER_TRY(const auto entries, read_answers(arguments));
  Table table{.columns = {{"drill"},
                          {"time"},
                          {"question"},
                          {"answer"},
                          {"cost"},
                          {"unit"},
                          {"right"},
                          {"topic"},
                          {"weight", 3},
                          {"subject"}}};
  for (const auto& [subject, answer] : entries) {
    table.rows.push_back({{"drill", subject->drill},
                          {"time", practice::to_string(answer.time)},
                          {"question", answer.question},
                          {"answer", answer.answer},
                          {"cost", answer.cost},
                          {"unit", subject->unit},
                          {"right", answer.is_right},
                          {"topic", answer.topic},
                          {"weight", answer.weight},
                          {"subject", subject->title}});
  }
  Output output;
  output.add("answers", std::move(table));
  return output;
}

}  // namespace

Command practice_export() {
  return {"practice export", "Every answer that was given in the window, with its cost",
          history_options(), run_practice_export};
}

}  // namespace explorer::cli
