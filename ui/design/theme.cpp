#include "ui/design/theme.hpp"

#include <QApplication>
#include <QSet>
#include <QToolTip>
#include <algorithm>

#include "core/common/enum_array.hpp"
#include "ui/design/tokens.hpp"

namespace explorer::ui::theme {
namespace {

struct Shades {
  QRgb light;
  QRgb dark;

  QColor in(Scheme scheme) const { return scheme == Scheme::dark ? dark : light; }
};

constexpr Shades kGround{0xF3F4F6, 0x15171B};
constexpr Shades kSurface{0xFFFFFF, 0x20232A};
constexpr Shades kOutline{0x7E8490, 0x7C8492};
constexpr Shades kText{0x1B1F27, 0xE9EBEF};
constexpr Shades kQuietText{0x4E5563, 0xB9BFCA};
constexpr Shades kErrorText{0xB3152B, 0xFF98A3};
constexpr Shades kAccent{0x2260C4, 0x86B4FF};

int& sheets_of_paper() {
  static int count = 0;
  return count;
}

// The palette is the one place that remembers it.
Scheme current_scheme() {
  if (sheets_of_paper() > 0) return Scheme::light;
  return QApplication::palette().color(QPalette::Base).lightness() < 128 ? Scheme::dark
                                                                         : Scheme::light;
}

QColor shade(Shades shades) { return shades.in(current_scheme()); }

}  // namespace

void apply(Scheme scheme) {
  QPalette palette(kSurface.in(scheme), kGround.in(scheme));
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, kText.in(scheme));
    palette.setColor(QPalette::Disabled, role, kOutline.in(scheme));
  }
  for (const auto role : {QPalette::Base, QPalette::ToolTipBase, QPalette::HighlightedText})
    palette.setColor(role, kSurface.in(scheme));
  for (const auto role : {QPalette::Highlight, QPalette::Link})
    palette.setColor(role, kAccent.in(scheme));
  palette.setColor(QPalette::AlternateBase, kGround.in(scheme));
  palette.setColor(QPalette::PlaceholderText, kQuietText.in(scheme));
  palette.setColor(QPalette::BrightText, kErrorText.in(scheme));
  QApplication::setPalette(palette);
  QToolTip::setPalette(palette);
}

void apply_system_scheme() {
  QApplication::setPalette(QPalette());
  apply(current_scheme());
}

OnPaper::OnPaper() { ++sheets_of_paper(); }
OnPaper::~OnPaper() { --sheets_of_paper(); }

// Japanese fonts are named, or kanji would take Chinese shapes on a system set to another language.
void install_fonts() {
  QFont body = font(tokens::kBodyText);
  body.setFamilies({"Segoe UI", "Open Sans", "Noto Sans", body.family(), "DejaVu Sans",
                    "Noto Sans CJK JP", "Yu Gothic UI", "Hiragino Sans"});
  QApplication::setFont(body);
}

QFont font(int pixels, QFont::Weight weight) {
  QFont sized = QApplication::font();
  sized.setPixelSize(pixels);
  sized.setWeight(weight);
  // An equal font that was used before has already found its files.
  static QSet<QFont> used = [] {
    qAddPostRoutine([] { used.clear(); });  // Fonts must not outlive the application.
    return QSet<QFont>();
  }();
  return *used.insert(sized);
}

QColor ground() { return shade(kGround); }
QColor surface() { return shade(kSurface); }
QColor rule() { return shade({0xDEE1E6, 0x383C46}); }
QColor faint_rule() { return shade({0xEEF0F3, 0x2B2F37}); }
QColor outline() { return shade(kOutline); }
QColor text() { return shade(kText); }
QColor quiet_text() { return shade(kQuietText); }
QColor error_text() { return shade(kErrorText); }
QColor accent() { return shade(kAccent); }
QColor soft_accent() { return shade({0xE4EDFB, 0x27354D}); }

QColor suit(Suit suit) {
  constexpr EnumArray<Suit, Shades, kSuitCount> kSuitShades{
      {{{0x0A5F27, 0x74E094}, {0x0F43B8, 0xA6CAFF}, {0xA80F1E, 0xFFA8A8}, kText}}};
  return shade(kSuitShades[suit]);
}

QColor best() { return 0xFFC266; }
QColor best_mark() { return 0xFF9D1E; }
QColor on_best() { return kText.light; }

QColor solid(Hue hue) {
  constexpr EnumArray<Hue, QRgb, 5> kHues{{0x3B7FDB, 0x14968C, 0x9467D0, 0xD9467D, 0x808A99}};
  return kHues[hue];
}

QColor tint(Hue hue, double strength) {
  QColor color = solid(hue);
  color.setAlphaF(static_cast<float>(0.36 * std::clamp(strength, 0.0, 1.0)));
  return color;
}

QColor heat(double level) { return level < 0 ? tint(Hue::rose, -level) : tint(Hue::blue, level); }

QColor over(const QColor& tinted, const QColor& behind) {
  const auto mix = [share = tinted.alphaF()](float front, float back) {
    return back + share * (front - back);
  };
  return QColor::fromRgbF(mix(tinted.redF(), behind.redF()), mix(tinted.greenF(), behind.greenF()),
                          mix(tinted.blueF(), behind.blueF()));
}

QColor check_or_call() { return 0x6DBF99; }
QColor fold() { return 0x6FA3E0; }

QColor bet(std::size_t place, std::size_t count) {
  const float depth = count > 1 ? static_cast<float>(place) / static_cast<float>(count - 1) : 0.45F;
  return QColor::fromHslF(0.995F - 0.035F * depth, 0.74F - 0.14F * depth, 0.82F - 0.48F * depth);
}

}  // namespace explorer::ui::theme
