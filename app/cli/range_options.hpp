#pragma once

#include "app/cli/commands.hpp"
#include "core/holdem/range.hpp"

namespace explorer::cli {

Options range_options(bool required);

// The flag is "--oop" or "--ip". "@FILE" or "@FILE#NAME" takes the range from a file.
Result<holdem::Range> read_range(const Arguments& arguments, const std::string& flag,
                                 const std::string& fallback);

}  // namespace explorer::cli
