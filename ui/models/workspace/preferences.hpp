#pragma once

#include "core/common/names.hpp"

namespace explorer::ui {

enum class Language : std::uint8_t { system, english, japanese };
inline constexpr Names<Language, 3> kLanguages{{"system", "en", "ja"}};

enum class Colors : std::uint8_t { system, light, dark };
inline constexpr Names<Colors, 3> kColors{{"system", "light", "dark"}};

// When a flop is solved.
enum class Solving : std::uint8_t { unasked, when_asked };
inline constexpr Names<Solving, 2> kSolving{{"unasked", "when-asked"}};

}  // namespace explorer::ui
