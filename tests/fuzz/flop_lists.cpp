#include "core/holdem/study/flop_list.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace explorer::holdem;
  const auto list = read_flop_list(input);
  if (!list) return;
  require(!list->flops.empty());
  for (const WeightedFlop& entry : list->flops)
    require(check_limits(entry.weight, kWeightLimits).has_value());
}
