#pragma once

#include <QColor>
#include <QFont>
#include <cstdint>

#include "core/cards/card.hpp"
#include "core/common/names.hpp"

// Font sizes, and every colour that is not the palette's. Each colour follows the palette's
// lightness when it is asked for.
namespace explorer::ui::theme {

enum class Scheme : std::uint8_t { system, light, dark };
inline constexpr Names<Scheme, 3> kSchemes{{"system", "light", "dark"}};
void apply(Scheme scheme);

QFont scaled(QFont font, double factor);

// Orange: the best choice, and nothing else.
QColor best();
QColor on_best();

QColor text();
QColor quiet_text();
QColor error_text();
QColor grid();
QColor suit(Suit suit);

enum class Hue : std::uint8_t { blue, teal, purple, rose, green, slate };
QColor solid(Hue hue);
// See-through, so that text on it keeps its contrast in both schemes.
QColor tint(Hue hue, double strength = 1);
// For checking and folding: plain, yet apart from an empty cell.
QColor passive();
// From -1 (rose) through 0 (clear) to 1 (blue).
QColor heat(double level);
// For ordered things, such as bet sizes: from teal for the first to rose for the last.
QColor ramp(std::size_t place, std::size_t count);

}  // namespace explorer::ui::theme
