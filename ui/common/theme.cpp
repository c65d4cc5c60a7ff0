#include "ui/common/theme.hpp"

#include <QApplication>
#include <QPalette>
#include <algorithm>
#include <array>

namespace explorer::ui::theme {
namespace {

QColor by_scheme(QRgb on_light, QRgb on_dark) {
  return QApplication::palette().color(QPalette::Base).lightness() < 128 ? on_dark : on_light;
}

QPalette make_palette(QColor window, QColor base, QColor ink) {
  QPalette palette(window, window);
  palette.setColor(QPalette::Base, base);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
    palette.setColor(role, ink);
    palette.setColor(QPalette::Disabled, role, QColor(0x8A8D93));
  }
  palette.setColor(QPalette::AlternateBase, window);
  palette.setColor(QPalette::PlaceholderText, QColor(0x84888F));
  palette.setColor(QPalette::Highlight, QColor(0x2F6FC4));
  palette.setColor(QPalette::HighlightedText, Qt::white);
  return palette;
}

}  // namespace

void apply(Scheme scheme) {
  QApplication::setPalette(scheme == Scheme::system  ? QPalette()
                           : scheme == Scheme::light ? make_palette(0xF1F2F4, Qt::white, 0x1B1D21)
                                                     : make_palette(0x2B2D31, 0x1D1E21, 0xE8E9EB));
}

QFont scaled(QFont font, double factor) {
  font.setPointSizeF(font.pointSizeF() * factor);
  return font;
}

QColor best() { return 0xFFA630; }
QColor on_best() { return Qt::black; }
QColor text() { return QApplication::palette().color(QPalette::Text); }
QColor quiet_text() { return by_scheme(0x585D66, 0xADB1B8); }
QColor grid() { return by_scheme(0xE1E4E8, 0x383B41); }
QColor error_text() { return by_scheme(0xB3152B, 0xFF98A3); }

QColor suit(Suit suit) {
  switch (suit) {
    case Suit::clubs:
      return by_scheme(0x0A6B2A, 0x74E094);
    case Suit::diamonds:
      return by_scheme(0x0F47C2, 0x9CC4FF);
    case Suit::hearts:
      return by_scheme(0xB8101F, 0xFF9A9A);
    default:
      return text();
  }
}

QColor solid(Hue hue) {
  constexpr std::array<QRgb, 6> kHues = {0x3B82D6, 0x17A398, 0x9467D0,
                                         0xD6457B, 0x4C9F45, 0x808A99};
  return kHues[static_cast<std::size_t>(hue)];
}

QColor tint(Hue hue, double strength) {
  QColor color = solid(hue);
  color.setAlphaF(static_cast<float>(0.38 * std::clamp(strength, 0.0, 1.0)));
  return color;
}

QColor passive() { return by_scheme(0xC9CED6, 0x7A8392); }

QColor heat(double level) { return level < 0 ? tint(Hue::rose, -level) : tint(Hue::blue, level); }

QColor ramp(std::size_t place, std::size_t count) {
  const double position =
      count > 1 ? static_cast<double>(place) / static_cast<double>(count - 1) : 0.3;
  // Neighbours differ in lightness as well as hue.
  const bool pale = place % 2 == 1;
  return QColor::fromHsvF(static_cast<float>(0.47 + 0.48 * position), pale ? 0.42F : 0.7F,
                          pale ? 0.95F : 0.74F);
}

}  // namespace explorer::ui::theme
