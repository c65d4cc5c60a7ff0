#include "core/holdem/solver/solve_header.hpp"
#include "core/holdem/solver/solver.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tests/fuzz/input_file.hpp"

void fuzz(std::string_view input) {
  using namespace explorer::holdem;
  if (const auto header = parse_solve_header(input.substr(0, input.find('\n'))))
    require(parse_solve_header(to_json_line(*header)).has_value());
  constexpr double kMostMegabytes = 100;
  if (auto solver = Solver::open(InputFile(input).path(), kMostMegabytes))
    require(solver->position_at({}).has_value());
}
