#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace explorer::cli {

struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  bool shows_progress = false;
  // For a shell that leaves wildcards to the program. Only lists of inputs pass through it.
  std::vector<std::string> (*expand)(const std::vector<std::string>& patterns) = nullptr;
};

// Runs a command line, without the program's name. Returns 0, 2 for bad input, or 1 for a failure
// of the machine.
int run(std::vector<std::string> words, const Console& console);

}  // namespace explorer::cli
