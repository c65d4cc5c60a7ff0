#pragma once

#include <string>
#include <string_view>

#include "core/common/result.hpp"

namespace explorer {

// A file's bytes as UTF-8 with no byte-order mark. Reads UTF-8, UTF-16 in either order with or
// without a mark, Shift_JIS and Windows-1252.
Result<std::string> decode_text(std::string_view bytes);

}  // namespace explorer
