#pragma once

#include <string_view>

#include "core/common/message.hpp"

namespace explorer::holdem {

// Follows a pot that is not the turn's. It is part of the study format.
inline constexpr std::string_view kBeforeFlopBet = " before the flop bet";

// "pot=16" as it is on the command line, and "a pot of 16" in the window.
Message describe_basis_line(std::string_view line);

}  // namespace explorer::holdem
