#pragma once

#include <cstdint>

namespace explorer::holdem {

// Out of position, who acts first on every street, and in position.
enum class Player : std::uint8_t { oop, ip };

}  // namespace explorer::holdem
