#include "ui/design/legend.hpp"

#include <QLinearGradient>
#include <QPaintEvent>

#include "ui/design/painting.hpp"
#include "ui/design/theme.hpp"
#include "ui/design/tokens.hpp"

namespace explorer::ui {
namespace {

int swatch_width(const Legend::Key& key) {
  return key.is_scale ? 96 : key.color.isValid() ? 12 : 0;
}

}  // namespace

Legend::Legend() {
  setFont(theme::font(tokens::kCaptionText));
  setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Legend::set_keys(const std::vector<Key>& keys) {
  if (std::exchange(keys_, keys) == keys) return;
  QStringList meanings;
  for (const Key& key : keys_) meanings << key.meaning;
  setAccessibleName(meanings.join(", "));
  updateGeometry();
  update();
}

QSize Legend::sizeHint() const {
  int wide = 0;
  for (const Key& key : keys_)
    wide += swatch_width(key) + tokens::kTight + fontMetrics().horizontalAdvance(key.meaning) +
            tokens::kGap;
  return {wide, fontMetrics().height()};
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  QRect rest = rect();
  for (const Key& key : keys_) {
    const QRectF swatch(rest.left(), height() / 2.0 - 6, swatch_width(key), 12);
    if (key.is_scale) {
      QLinearGradient scale(swatch.topLeft(), swatch.topRight());
      for (const double level : {-1.0, 0.0, 1.0})
        scale.setColorAt((level + 1) / 2, theme::over(theme::heat(level), theme::surface()));
      painter.fillRect(swatch.adjusted(1, 1, -1, -1), scale);
    }
    if (swatch.width() > 0) paint_box(painter, swatch, 3, key.color, theme::rule());
    rest.setLeft(rest.left() + swatch_width(key) + tokens::kTight);
    paint_text(painter, rest, Qt::AlignLeft, key.meaning, theme::quiet_text());
    rest.setLeft(rest.left() + fontMetrics().horizontalAdvance(key.meaning) + tokens::kGap);
  }
}

}  // namespace explorer::ui
