#pragma once

#include "core/holdem/solver/boards.hpp"
#include "core/holdem/solver/progress.hpp"

namespace explorer::holdem {

// The first line of a saved solve.
struct SolveHeader {
  Spot spot;
  Progress progress;
  Precision precision = Precision::full;
};

// Every version starts so.
inline constexpr std::string_view kSolveHeaderStart = R"({"format":"strategy-explorer-solve")";

std::string to_json_line(const SolveHeader& header);
Result<SolveHeader> parse_solve_header(std::string_view line);

}  // namespace explorer::holdem
