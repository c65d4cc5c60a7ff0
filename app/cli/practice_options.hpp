#pragma once

#include "app/cli/commands.hpp"
#include "core/practice/history.hpp"

namespace explorer::cli {

Options history_options();
// The answers that those options ask for, oldest first.
Result<std::vector<practice::Entry>> read_answers(const Arguments& arguments);

}  // namespace explorer::cli
