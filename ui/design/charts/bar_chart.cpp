#include "ui/design/charts/bar_chart.hpp"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChart>
#include <QMouseEvent>
#include <QStackedBarSeries>
#include <QToolTip>
#include <algorithm>

#include "ui/common/format.hpp"
#include "ui/design/painting.hpp"
#include "ui/design/theme.hpp"
#include "ui/design/tokens.hpp"

namespace explorer::ui {
namespace {

// A set has one colour in Qt Charts, so a single set is dealt out into three that stack.
std::vector<Bars::Set> by_color(const Bars& bars) {
  using enum theme::Hue;
  const std::vector<double> zeros(bars.categories.size());
  const auto soft = [](theme::Hue hue) {
    QColor color = theme::solid(hue);
    color.setAlphaF(0.5F);
    return color;
  };
  std::vector<Bars::Set> sets{
      {{}, zeros, soft(blue)}, {{}, zeros, soft(rose)}, {{}, zeros, theme::solid(blue)}};
  for (int category = 0; category < bars.categories.size(); ++category) {
    const double value = bars.sets.front().values[category];
    sets[bars.stressed == category ? 2 : value < 0 ? 1 : 0].values[category] = value;
  }
  return sets;
}

double stack_height(const Bars& bars, int category) {
  double height = 0;
  for (const Bars::Set& set : bars.sets) height += set.values[category];
  return height;
}

}  // namespace

BarChart::BarChart(const QString& id, const QString& title)
    : Chart(id, title),
      series_(new QStackedBarSeries),
      categories_(new QBarCategoryAxis),
      values_(add_value_axis(Qt::AlignLeft)) {
  add_axis(categories_, Qt::AlignBottom);
  categories_->hide();  // Qt drops a label that is wider than its bar, so they are painted here.
  chart()->setMargins({0, 2, 0, tokens::kRowHeight - tokens::kTight});
  setFocusPolicy(Qt::TabFocus);
  setRenderHint(QPainter::Antialiasing, false);  // Upright edges are sharper and quicker without.
  series_->setBarWidth(0.66);
  chart()->addSeries(series_);
  series_->attachAxis(categories_);
  series_->attachAxis(values_);
}

void BarChart::set_bars(Bars bars) {
  bars_ = std::move(bars);
  redraw();
}

Table BarChart::shown_table() const {
  Table table{{{accessibleName()}}};
  for (const Bars::Set& set : bars_.sets) table.columns.push_back({set.name + ' ' + bars_.suffix});
  for (int category = 0; category < bars_.categories.size(); ++category) {
    auto& row = table.rows.emplace_back(1, Cell{bars_.categories[category]});
    for (const Bars::Set& set : bars_.sets)
      row.push_back(number_cell(set.values[category], bars_.decimals));
  }
  return table;
}

// Bars are changed in place where they can be: making them anew is most of a frame.
void BarChart::show_sets(const std::vector<Bars::Set>& sets) {
  if (series_->count() != std::ssize(sets) || categories_->categories() != bars_.categories) {
    series_->clear();
    for (const Bars::Set& set : sets) {
      auto* added = new QBarSet({});
      added->append({set.values.begin(), set.values.end()});
      added->setPen(Qt::NoPen);
      series_->append(added);
    }
    categories_->setCategories(bars_.categories);
  }
  for (int index = 0; index < std::ssize(sets); ++index) {
    QBarSet* shown = series_->barSets().at(index);
    shown->setColor(sets[index].color);
    for (int category = 0; category < shown->count(); ++category) {
      if (shown->at(category) != sets[index].values[category])
        shown->replace(category, sets[index].values[category]);
    }
  }
}

void BarChart::redraw() {
  const bool is_labelled = bars_.sets.size() == 1;
  show_sets(is_labelled ? by_color(bars_) : bars_.sets);
  std::vector<double> stacks{0};  // The axis always reaches zero.
  for (int category = 0; category < item_count(); ++category)
    stacks.push_back(stack_height(bars_, category));
  const auto [least, most] = std::ranges::minmax(stacks);
  const double span = most > least ? most - least : 1;
  const double label_room =
      is_labelled ? span * tokens::kRowHeight / std::max(60, height() - 3 * tokens::kRowHeight)
                  : span * 0.02;
  values_->setVisible(bars_.sets.size() > 1);
  show_axis(values_, {{},
                      least < 0 ? least - label_room : 0,
                      least + span + (most > 0 ? label_room : 0),
                      is_labelled ? fixed_ticks({}) : round_ticks(bars_.suffix)});
  viewport()->update();
}

QString BarChart::value_text(double value, int decimals) const {
  return with_minus(bars_.is_signed ? signed_fixed(value, decimals) : fixed(value, decimals));
}

void BarChart::paint_names_and_values(QPainter& painter) const {
  if (bars_.categories.isEmpty() || bars_.sets.empty()) return;
  const QRectF area = plot_area();
  const double step = area.width() / static_cast<double>(bars_.categories.size());
  const auto fitting = [step](const QStringList& texts) {
    const auto is_too_wide = [&](int pixels) {
      const QFontMetrics metrics(theme::font(pixels));
      return std::ranges::any_of(
          texts, [&](const QString& text) { return metrics.horizontalAdvance(text) > step - 1; });
    };
    int pixels = tokens::kCaptionText;
    while (pixels > tokens::kLeastText - 2 && is_too_wide(pixels)) --pixels;
    return theme::font(pixels);
  };
  const auto middle_of = [&](int category) { return area.left() + (category + 0.5) * step; };

  painter.setFont(fitting(bars_.categories));
  for (int category = 0; category < bars_.categories.size(); ++category)
    paint_text(painter, {middle_of(category), area.bottom() + tokens::kPadding, 0, 0},
               Qt::AlignHCenter, bars_.categories[category], theme::quiet_text());
  if (bars_.sets.size() != 1) return;

  QStringList labels;
  for (const double value : bars_.sets.front().values) labels << value_text(value, bars_.decimals);
  painter.setFont(fitting(labels));
  for (int category = 0; category < labels.size(); ++category) {
    const double value = bars_.sets.front().values[category];
    const double end = chart()->mapToPosition({1.0 * category, value}, series_).y();
    paint_text(painter, {middle_of(category), end + (value < 0 ? 9 : -9), 0, 0}, Qt::AlignHCenter,
               labels[category], theme::text());
  }
}

void BarChart::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
  paint_names_and_values(*painter);
  paint_focus_and_mark(*painter);
}

int BarChart::item_count() const { return static_cast<int>(bars_.categories.size()); }

// Halfway up the bar, where no value is written.
QPointF BarChart::item_position(int item) const {
  const QPointF at = chart()->mapToPosition({1.0 * item, stack_height(bars_, item) / 2}, series_);
  return {at.x(), std::min(std::max(at.y(), plot_area().top() + 1), plot_area().bottom() - 1)};
}

QString BarChart::readout(int item) const {
  QStringList lines{bars_.categories[item]};
  for (const Bars::Set& set : bars_.sets)
    lines << set.name + "  " + value_text(set.values[item], bars_.decimals + 2) + bars_.suffix;
  return lines.join('\n');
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
  const std::optional<int> category = category_at(event->position());
  const QString text =
      category ? readout(*category) + '\n' + bars_.tips.value(*category) : QString();
  QToolTip::showText(event->globalPosition().toPoint(), tooltip(text.trimmed()), this);
}

}  // namespace explorer::ui
