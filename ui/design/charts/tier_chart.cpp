#include "ui/design/charts/tier_chart.hpp"

#include <QChart>
#include <QMouseEvent>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "ui/common/format.hpp"
#include "ui/design/painting.hpp"
#include "ui/design/theme.hpp"
#include "ui/design/tokens.hpp"

namespace explorer::ui {
namespace {

constexpr int kTierLine = 15;  // The height of a line of values.

QString tier_text(const Tiers::Tier& tier, double value) {
  return with_minus(tier.decimals == 0 ? short_number(value) : fixed(value, tier.decimals));
}

}  // namespace

TierChart::TierChart(const QString& id, const QString& title) : Chart(id, title) {
  chart()->setMargins({});
  setFocusPolicy(Qt::StrongFocus);
  setRenderHint(QPainter::Antialiasing, false);
}

void TierChart::set_tiers(Tiers tiers) {
  tiers_ = std::move(tiers);
  if (held_ >= item_count()) held_.reset();
  if (!held_) fit_first_tier();
  redraw();
}

void TierChart::fit_first_tier() {
  constexpr double kRoomToDrag = 1.34;
  if (tiers_.tiers.empty()) return;
  const double highest = std::ranges::max(tiers_.tiers.front().values).value_or(0);
  top_ = std::ceil(kRoomToDrag * std::max(highest, tiers_.reach));
}

Table TierChart::shown_table() const {
  Table table{{{tiers_.title}}};
  for (const Tiers::Tier& tier : tiers_.tiers) table.columns.push_back({tier.name});
  for (int category = 0; category < item_count(); ++category) {
    auto& row = table.rows.emplace_back(1, Cell{tiers_.categories[category]});
    for (const Tiers::Tier& tier : tiers_.tiers)
      row.push_back(number_cell(tier.values[category], tier.decimals + 2));
  }
  return table;
}

// The first tier takes as much room as two others, and has the categories under it.
TierChart::Scale TierChart::scale_of(std::size_t tier) const {
  constexpr int kCategories = 2 * kTierLine + tokens::kTight;
  const double share =
      1.0 * (viewport()->height() - kCategories) / static_cast<double>(tiers_.tiers.size() + 1);
  Scale scale{tier == 0 ? QRectF(0, 0, viewport()->width(), 2 * share)
                        : QRectF(0, static_cast<double>(tier + 1) * share + kCategories,
                                 viewport()->width(), share)};
  double low = 0;
  double high = top_;
  if (tier > 0) {
    high = 0;
    for (const std::optional<double>& value : tiers_.tiers[tier].values) {
      low = std::min(low, value.value_or(0));
      high = std::max(high, value.value_or(0));
    }
  }
  const double below = low < 0 ? kTierLine : 0;
  scale.per_unit = std::max(1.0, scale.area.height() - kTierLine - tokens::kTight - below) /
                   (high > low ? high - low : 1);
  scale.zero = scale.area.bottom() - 1 - below + low * scale.per_unit;
  return scale;
}

QPointF TierChart::position_of(int category, double value) const {
  return {(category + 0.5) * step(), scale_of(0).at(value)};
}

QPointF TierChart::item_position(int item) const {
  return position_of(item, std::min(top_, tiers_.tiers.front().values[item].value_or(0)));
}

// Where the texts are wider than their bars, only every few are written.
void TierChart::paint_row(QPainter& painter, const QStringList& texts,
                          const std::function<double(int)>& height_of, const QColor& ink,
                          bool is_sparse) const {
  if (texts.isEmpty()) return;
  const QString longest = std::ranges::max(texts, {}, &QString::size);
  int pixels = tokens::kCaptionText;
  const auto width = [&] {
    return QFontMetrics(theme::font(pixels)).horizontalAdvance(longest) + 2;
  };
  while (pixels > tokens::kLeastText - 1 && width() > step()) --pixels;
  painter.setFont(theme::font(pixels));
  const int every = is_sparse ? 1 : static_cast<int>(std::ceil(width() / step()));
  for (int category = every / 2; category + (every - 1) / 2 < texts.size(); category += every)
    paint_text(painter, {(category + 0.5) * step(), height_of(category), 0, 0}, Qt::AlignHCenter,
               texts[category], ink);
}

void TierChart::paint_tier(QPainter& painter, std::size_t index) const {
  const Tiers::Tier& tier = tiers_.tiers[index];
  const Scale scale = scale_of(index);
  const auto end_of = [&](int category) {
    return std::max(scale.area.top() + kTierLine, scale.at(tier.values[category].value_or(0)));
  };
  painter.fillRect(QRectF(0, scale.zero, scale.area.width(), 1).toRect(), theme::rule());
  // Narrow bars of the first tier are labelled at each step, which is where a reader looks.
  const bool is_sparse = index == 0 && step() < kTierLine + tokens::kTight;
  QStringList texts;
  for (int category = 0; category < item_count(); ++category) {
    const std::optional<double> value = tier.values[category];
    const bool is_repeated = is_sparse && category > 0 && value == tier.values[category - 1];
    texts << (value && !is_repeated ? tier_text(tier, *value) : QString());
    if (!value) continue;
    using enum theme::Hue;
    QColor color = theme::solid(index == 0        ? teal
                                : !tier.is_signed ? slate
                                : *value < 0      ? rose
                                                  : blue);
    const QRect bar = QRectF(QPointF((category + 0.15) * step(), end_of(category)),
                             QPointF((category + 0.85) * step(), scale.zero))
                          .normalized()
                          .toRect();
    // The grip.
    if (index == 0) painter.fillRect(bar.left(), bar.top() - 1, bar.width(), 3, color);
    color.setAlphaF(held_ == category && index == 0 ? 0.85F : 0.5F);
    painter.fillRect(bar, color);
  }
  paint_row(
      painter, texts,
      [&](int category) { return end_of(category) + (tier.values[category] < 0 ? 8 : -9); },
      theme::text(), is_sparse);
  painter.setFont(font());
  paint_text(painter, {tokens::kTight, scale.area.top() + tokens::kTight, 0, kTierLine},
             Qt::AlignLeft, tier.name, theme::quiet_text());
}

void TierChart::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
  if (tiers_.tiers.empty()) return;
  for (std::size_t tier = 0; tier < tiers_.tiers.size(); ++tier) paint_tier(*painter, tier);
  const double under = scale_of(0).area.bottom() + kTierLine / 2.0 + 2;
  QStringList names = tiers_.categories;
  for (QString& name : names) name = with_minus(name);
  paint_row(*painter, names, [under](int /*category*/) { return under; }, theme::quiet_text());
  painter->setFont(font());
  paint_text(*painter, {0, under + kTierLine, 1.0 * viewport()->width(), 0}, Qt::AlignHCenter,
             tiers_.title, theme::quiet_text());
  paint_focus_and_mark(*painter);
}

int TierChart::category_at(QPointF position) const {
  return std::clamp(static_cast<int>(position.x() / step()), 0, item_count() - 1);
}

void TierChart::mousePressEvent(QMouseEvent* event) {
  if (item_count() == 0 || event->button() != Qt::LeftButton ||
      !scale_of(0).area.contains(event->position()))
    return;
  held_ = category_at(event->position());
  mark(std::nullopt);
  QToolTip::hideText();
  mouseMoveEvent(event);
}

void TierChart::mouseMoveEvent(QMouseEvent* event) {
  if (item_count() == 0) return;
  const Scale scale = scale_of(0);
  if (held_) {
    emit dragged(
        *held_,
        std::clamp(std::round((scale.zero - event->position().y()) / scale.per_unit), 0.0, top_));
    return;
  }
  const bool can_drag = scale.area.contains(event->position());
  viewport()->setCursor(can_drag ? Qt::SizeVerCursor : Qt::ArrowCursor);
  QToolTip::showText(event->globalPosition().toPoint(),
                     can_drag ? QString() : tooltip(readout(category_at(event->position()))), this);
}

void TierChart::mouseReleaseEvent(QMouseEvent* /*event*/) {
  held_.reset();
  fit_first_tier();
  redraw();
}

void TierChart::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  if (const auto item = mark_in_view(); item && (key == Qt::Key_Up || key == Qt::Key_Down)) {
    const double value = tiers_.tiers.front().values[*item].value_or(0);
    emit dragged(*item,
                 key == Qt::Key_Up ? std::floor(value) + 1 : std::max(0.0, std::ceil(value) - 1));
  } else {
    Chart::keyPressEvent(event);
  }
}

}  // namespace explorer::ui
