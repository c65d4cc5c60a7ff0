#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/holdem/solver/spot.hpp"

namespace explorer::holdem {

inline constexpr std::size_t kMostLocksBytes = 20'000'000;

// A JSON list: [{"path": "x,b33", "hands": "QQ+,AK", "mix": {"f": 0.25, "c": 0.75}}].
Result<std::vector<Lock>> parse_locks(std::string_view text);
std::string locks_to_json(const std::vector<Lock>& locks);

}  // namespace explorer::holdem
