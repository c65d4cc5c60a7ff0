#include "ui/design/choice.hpp"

#include <QAbstractItemView>
#include <QPaintEvent>
#include <QStyle>
#include <QStyleOption>
#include <QStyleOptionComboBox>
#include <QStyleOptionViewItem>
#include <QStylePainter>
#include <QStyledItemDelegate>
#include <algorithm>

#include "ui/design/painting.hpp"
#include "ui/design/theme.hpp"
#include "ui/design/tokens.hpp"

namespace explorer::ui {
namespace {

constexpr int kAsideRole = Qt::UserRole + 1;

class ItemPainter : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const QString line = index.data().toString() + "    " + index.data(kAsideRole).toString();
    return {option.fontMetrics.horizontalAdvance(line) + 2 * tokens::kPadding,
            tokens::kControlHeight};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    if (option.state.testFlag(QStyle::State_Selected))
      paint_box(*painter, option.rect.adjusted(2, 1, -2, -1), 4, theme::soft_accent());
    const QRect room = option.rect.adjusted(tokens::kGap, 0, -tokens::kGap, 0);
    const QString aside = index.data(kAsideRole).toString();
    painter->setFont(theme::font(tokens::kBodyText));
    paint_text(*painter, room, Qt::AlignLeft, index.data().toString(), theme::text());
    paint_text(*painter, room, Qt::AlignRight, with_minus(aside),
               aside.startsWith('-') ? theme::error_text() : theme::accent());
  }
};

}  // namespace

Choice::Choice(const QString& id, const Items& items) {
  setObjectName(id);
  setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
  setMinimumContentsLength(5);
  setMaxVisibleItems(18);
  set_items(items);
  connect(this, &QComboBox::activated, this, &Choice::chosen);
}

void Choice::choose(const QString& key) {
  show_key(key);
  emit chosen();
}

void Choice::show_key(const QString& key) { setCurrentIndex(findData(key)); }

void Choice::set_items(const Items& items) {
  if (std::exchange(items_, items) == items) return;
  const QString before = key();
  clear();
  for (const Item& item : items) addItem(item.label, item.key);
  setCurrentIndex(std::max(0, findData(before)));
}

void Choice::set_aside(const QString& key, const QString& aside) {
  setItemData(findData(key), aside, kAsideRole);
  setItemData(findData(key), aside, Qt::AccessibleDescriptionRole);
}

QString Choice::aside(const QString& key) const {
  return itemData(findData(key), kAsideRole).toString();
}

Choice* Choice::fit_to_items() {
  setSizeAdjustPolicy(AdjustToContents);
  setMinimumContentsLength(0);
  return this;
}

Choice* Choice::as_title(const QString& name) {
  setAccessibleName(name);
  setFrame(false);
  setFont(theme::font(tokens::kBodyText, QFont::Bold));
  // As wide as the item shown, so that the arrow follows the words.
  const auto fit = [this] { setFixedWidth(fontMetrics().horizontalAdvance(currentText()) + 26); };
  connect(this, &QComboBox::currentTextChanged, this, fit);
  fit();
  return this;
}

// The list is made only now, which shortens the start.
void Choice::showPopup() {
  constexpr int kAsideRoom = 60;  // One may arrive while the list is open.
  if (dynamic_cast<ItemPainter*>(itemDelegate()) == nullptr) setItemDelegate(new ItemPainter(this));
  view()->setMinimumWidth(
      std::max(view()->sizeHintForColumn(0) + tokens::kPadding, 2 * kAsideRoom + tokens::kPadding));
  QComboBox::showPopup();
}

// The placeholder names a state, such as an edited game, and must not look disabled.
void Choice::paintEvent(QPaintEvent* /*event*/) {
  QStylePainter painter(this);
  QStyleOptionComboBox option;
  initStyleOption(&option);
  if (currentIndex() < 0) option.currentText = placeholderText();
  painter.drawComplexControl(QStyle::CC_ComboBox, option);
  painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

}  // namespace explorer::ui
