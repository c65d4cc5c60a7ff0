#include "core/holdem/range.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace explorer::holdem;
  if (const auto range = parse_range(input))
    require(parse_range(to_string(*range)) == range.value());
  std::ignore = read_range_file(input);
}
