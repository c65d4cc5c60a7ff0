#include "core/holdem/range.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace explorer::holdem;
  if (const auto range = parse_range(input))
    require(parse_range(to_string(*range)) == range.value());
  for (const RangeEntry& entry : parse_range_entries(input).value_or(std::vector<RangeEntry>()))
    require(!entry.reading || entry.reading->range.combo_count() <= Combo::kCount);
}
