#include "app/cli/position_options.hpp"
#include "app/cli/solving.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_show(const Arguments& arguments) {
  EXPLORER_TRY(holdem::Solver solver, open_solve(arguments));
  return describe_solve(arguments, solver);
}

}  // namespace

Command turn_show() {
  return {"turn show", "Look into a saved solve",
          Options{{"FILE", "FILE", "From --save, or from the window", true},
                  {"--max-memory", "MB", "Refuse a solve that needs more (4000)"}} +
              position_options(),
          run_show};
}

}  // namespace explorer::cli
