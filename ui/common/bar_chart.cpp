#include "ui/common/bar_chart.hpp"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChart>
#include <QMouseEvent>
#include <QStackedBarSeries>
#include <QToolTip>

#include "ui/common/format.hpp"
#include "ui/common/theme.hpp"

namespace explorer::ui {

BarChart::BarChart(const QString& id, const QString& title)
    : Chart(id, title),
      series_(new QStackedBarSeries),
      categories_(new QBarCategoryAxis),
      values_(add_value_axis(Qt::AlignLeft)) {
  add_axis(categories_, Qt::AlignBottom);

  setFocusPolicy(Qt::NoFocus);  // It takes no keys.
  series_->setBarWidth(0.75);
  chart()->addSeries(series_);
  series_->attachAxis(categories_);
  series_->attachAxis(values_);
}

void BarChart::set_bars(Bars bars) {
  bars_ = std::move(bars);
  redraw();
}

Table BarChart::exported_table() const {
  Table table{{{accessibleName()}}};
  for (const Bars::Set& set : bars_.sets) table.columns.push_back({set.name + ' ' + bars_.suffix});
  for (int category = 0; category < bars_.categories.size(); ++category) {
    auto& row = table.rows.emplace_back(1, Cell{bars_.categories[category]});
    for (const Bars::Set& set : bars_.sets)
      row.push_back(number_cell(set.values[category], bars_.decimals));
  }
  return table;
}

std::vector<Export> BarChart::exports() {
  std::vector<Export> ways = Chart::exports();
  ways.push_back(Export::csv(this, [this] { return exported_table(); }));
  return ways;
}

void BarChart::redraw() {
  series_->clear();
  std::vector<double> stacks(bars_.categories.size());
  for (const Bars::Set& set : bars_.sets) {
    auto* shown = new QBarSet(set.name.toHtmlEscaped());
    shown->append({set.values.begin(), set.values.end()});
    series_->append(shown);
    shown->setColor(set.color);
    shown->setBorderColor(Qt::transparent);
    std::ranges::transform(set.values, stacks, stacks.begin(), std::plus());
  }
  stacks.push_back(0);
  const auto [least, most] = std::ranges::minmax(stacks);
  const double label_room = std::max(1e-9, most - least) * (bars_.sets.size() == 1 ? 0.18 : 0.02);
  categories_->setCategories(bars_.categories);
  constexpr int kCrowded = 25;
  const bool crowded = bars_.categories.size() > kCrowded;
  categories_->setLabelsAngle(crowded ? -90 : 0);
  // Qt drops a label that is wider than its bar's place.
  categories_->setLabelsFont(crowded ? theme::scaled(font(), 0.85) : font());
  show_axis(values_, {bars_.value_title, least < 0 ? least - label_room : 0,
                      most == least ? 1 : most + label_room, round_ticks(bars_.suffix)});
  show_legend(bars_.sets.size() > 1);
  viewport()->update();
}

void BarChart::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
  if (bars_.sets.size() != 1) return;
  painter->setFont(theme::scaled(font(), 0.9));
  painter->setPen(theme::text());
  for (int category = 0; category < bars_.categories.size(); ++category) {
    const double value = bars_.sets[0].values[category];
    const QPointF end = chart()->mapToPosition({1.0 * category, value}, series_);
    painter->drawText(QRectF(end + QPointF(0, value < 0 ? 9 : -9), QSizeF()),
                      Qt::AlignCenter | Qt::TextDontClip, fixed(value, bars_.decimals));
  }
}

std::optional<int> BarChart::category_at(QPointF position) const {
  const double across = (position.x() - plot_area().left()) / plot_area().width();
  const bool inside = across >= 0 && across < 1;
  if (bars_.categories.isEmpty() || !inside) return std::nullopt;
  return static_cast<int>(across * static_cast<double>(bars_.categories.size()));
}

void BarChart::mousePressEvent(QMouseEvent* event) {
  if (const auto category = category_at(event->position());
      category && event->button() == Qt::LeftButton)
    emit picked(*category);
}

void BarChart::mouseMoveEvent(QMouseEvent* event) {
  QStringList lines;
  if (const auto category = category_at(event->position())) {
    lines << bars_.categories[*category];
    for (const Bars::Set& set : bars_.sets)
      lines << set.name + "  " + fixed(set.values[*category], bars_.decimals + 2) + bars_.suffix;
  }
  QToolTip::showText(event->globalPosition().toPoint(), tooltip(lines.join('\n')), this);
}

}  // namespace explorer::ui
