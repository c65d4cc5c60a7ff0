// One range, in whichever dialect it is written.

#include "core/common/files.hpp"
#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/ranges/notation.hpp"
#include "core/holdem/ranges/weight_lists.hpp"

namespace explorer::holdem {

Result<RangeReading> parse_range_with_warnings(std::string_view text) {
  EXPLORER_CHECK(check_size(text.size(), kMostRangeBytes));
  const std::string folded = fold_width(text);
  const auto without_warnings = [](const Range& range) { return RangeReading{range}; };
  if (is_pio_weights(folded)) return parse_pio_weights(folded).map(without_warnings);
  if (is_monker_range(folded)) return parse_monker_range(folded).map(without_warnings);
  return parse_notation(folded);
}

Result<Range> parse_range(std::string_view text) {
  EXPLORER_TRY(const RangeReading reading, parse_range_with_warnings(text));
  return reading.range;
}

}  // namespace explorer::holdem
