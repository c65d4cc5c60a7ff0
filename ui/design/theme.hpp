#pragma once

#include <QColor>
#include <QFont>

#include "core/cards/card.hpp"

namespace explorer::ui::theme {

// Every font and colour, by its role. A colour follows the scheme in force when it is asked for.

enum class Scheme : std::uint8_t { light, dark };

void apply(Scheme scheme);
void apply_system_scheme();

// While one lives, colours are the light ones, for what is drawn to be published.
class OnPaper {
 public:
  OnPaper();
  OnPaper(const OnPaper&) = delete;
  OnPaper& operator=(const OnPaper&) = delete;
  ~OnPaper();
};

void install_fonts();
QFont font(int pixels, QFont::Weight weight = QFont::Normal);

QColor ground();   // Behind the panels.
QColor surface();  // A panel, or a control.
QColor rule();     // A panel's edge, or the line under a header.
QColor faint_rule();
QColor outline();  // A control's edge.
QColor text();
QColor quiet_text();
QColor error_text();
QColor accent();  // What is selected, or can be clicked.
QColor soft_accent();
QColor suit(Suit suit);

// Orange: the best choice, and nothing else.
QColor best();
QColor best_mark();  // For a point on a chart.
QColor on_best();

enum class Hue : std::uint8_t { blue, teal, purple, rose, slate };
QColor solid(Hue hue);
// See-through, so that text on it keeps its contrast in both schemes and on paper.
QColor tint(Hue hue, double strength = 1);
// From -1 (rose) through 0 (clear) to 1 (blue).
QColor heat(double level);
// What a see-through colour looks like on an opaque one.
QColor over(const QColor& tinted, const QColor& behind);

// A poker player's moves.
QColor check_or_call();
QColor fold();
QColor bet(std::size_t place, std::size_t count);  // One red ramp, darker for a larger bet.

}  // namespace explorer::ui::theme
