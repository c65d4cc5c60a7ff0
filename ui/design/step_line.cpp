#include "ui/design/step_line.hpp"

#include <QKeyEvent>
#include <QMouseEvent>

#include "ui/common/format.hpp"
#include "ui/design/painting.hpp"
#include "ui/design/theme.hpp"
#include "ui/design/tokens.hpp"

namespace explorer::ui {
namespace {

constexpr auto kEllipsis = "…";

}  // namespace

StepLine::StepLine(const QString& id, const QString& name) {
  setObjectName(id);
  setAccessibleName(name);
  setFocusPolicy(Qt::TabFocus);
  setCursor(Qt::PointingHandCursor);
  setFont(theme::font(tokens::kBodyText));
  setFixedHeight(kSmallCard.height());
}

void StepLine::set_items(const std::vector<Item>& items, int current) {
  if (items == items_ && current == current_) return;
  items_ = items;
  current_ = current;
  move_cursor(current);
}

void StepLine::move_cursor(int index) {
  cursor_ = std::clamp(index, 0, static_cast<int>(items_.size()) - 1);
  const Item& item = items_[cursor_];
  setAccessibleDescription(
      item.face ? item.face->rank + (item.face->suit ? suit_sign(*item.face->suit) : QString())
                : item.text);
  fit();
}

void StepLine::fit() {
  is_folded_.assign(items_.size(), false);
  std::vector<int> words;
  for (int index = 0; index < std::ssize(items_); ++index) {
    if (!items_[index].face && index != cursor_) words.push_back(index);
  }
  std::ranges::stable_sort(words, {}, [this](int index) { return std::abs(index - cursor_); });
  for (; place_items() > width() && !words.empty(); words.pop_back())
    is_folded_[words.back()] = true;
  update();
}

int StepLine::place_items() {
  places_.assign(items_.size(), {});
  int left = 0;
  for (std::size_t index = 0; index < items_.size(); ++index) {
    // The first of several folded words stands for them all.
    if (index > 0 && is_folded_[index] && is_folded_[index - 1]) continue;
    const int text =
        fontMetrics().horizontalAdvance(is_folded_[index] ? kEllipsis : items_[index].text);
    const QSize size = items_[index].face
                           ? kSmallCard
                           : QSize(text + 2 * tokens::kGap + 4, tokens::kControlHeight);
    places_[index] = {QPoint(left, (height() - size.height()) / 2), size};
    left += size.width() + tokens::kTight;
  }
  return left;
}

void StepLine::paint_item(QPainter& painter, int index) const {
  const Item& item = items_[index];
  const QRect place = place_of(index);
  if (place.isEmpty()) return;
  const bool is_current = index == current_;
  const double radius = item.face ? 4 : place.height() / 2.0;
  if (item.face) {
    paint_face(painter, place, *item.face);
  } else {
    paint_box(painter, place, radius, is_current ? theme::soft_accent() : theme::surface(),
              theme::outline());
    paint_text(painter, place, Qt::AlignHCenter, is_folded_[index] ? kEllipsis : item.text,
               is_current         ? theme::accent()
               : index > current_ ? theme::quiet_text()
                                  : theme::text());
  }
  if (is_current) paint_box(painter, place, radius, {}, theme::accent(), 2);
  if (hasFocus() && index == cursor_) paint_box(painter, place, radius, {}, theme::text(), 2);
}

void StepLine::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  for (int index = 0; index < std::ssize(items_); ++index) paint_item(painter, index);
}

void StepLine::resizeEvent(QResizeEvent* /*event*/) { fit(); }

void StepLine::mousePressEvent(QMouseEvent* event) {
  for (int index = 0; index < std::ssize(items_); ++index) {
    if (event->button() != Qt::LeftButton || !place_of(index).contains(event->pos())) continue;
    emit picked(index);
    return;
  }
}

void StepLine::keyPressEvent(QKeyEvent* event) {
  const int key = items_.empty() ? 0 : event->key();
  if (key == Qt::Key_Left || key == Qt::Key_Right) {
    move_cursor(cursor_ + (key == Qt::Key_Left ? -1 : 1));
  } else if (key == Qt::Key_Space || key == Qt::Key_Return) {
    emit picked(cursor_);
  } else {
    event->ignore();
  }
}

}  // namespace explorer::ui
