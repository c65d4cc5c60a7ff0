#include "ui/design/layout.hpp"

#include <QLayout>
#include <QLayoutItem>
#include <QScrollArea>
#include <vector>

#include "ui/design/labels.hpp"

namespace explorer::ui {
namespace {

QBoxLayout* box_of(QBoxLayout::Direction direction, std::initializer_list<Part> parts,
                   int spacing) {
  auto* box = new QBoxLayout(direction);
  box->setContentsMargins(0, 0, 0, 0);
  box->setSpacing(spacing);
  for (const Part& part : parts) add_part(*box, part);
  return box;
}

void list_tab_stops(QWidget& widget, std::vector<QWidget*>& stops);

void list_tab_stops(const QLayout& layout, std::vector<QWidget*>& stops) {
  for (int index = 0; index < layout.count(); ++index) {
    QLayoutItem* item = layout.itemAt(index);
    if (item->widget() != nullptr) list_tab_stops(*item->widget(), stops);
    if (item->layout() != nullptr) list_tab_stops(*item->layout(), stops);
  }
}

void list_tab_stops(QWidget& widget, std::vector<QWidget*>& stops) {
  if (widget.focusPolicy() != Qt::NoFocus) stops.push_back(&widget);
  if (const auto* scroller = qobject_cast<QScrollArea*>(&widget))
    list_tab_stops(*scroller->widget(), stops);
  if (const auto* room = dynamic_cast<Room*>(&widget)) list_tab_stops(room->held(), stops);
  if (widget.layout() != nullptr) list_tab_stops(*widget.layout(), stops);
}

}  // namespace

QBoxLayout* row_of(std::initializer_list<Part> parts, int spacing) {
  return box_of(QBoxLayout::LeftToRight, parts, spacing);
}

QBoxLayout* column_of(std::initializer_list<Part> parts, int spacing) {
  return box_of(QBoxLayout::TopToBottom, parts, spacing);
}

void add_part(QBoxLayout& box, const Part& part) {
  if (part.widget != nullptr) {
    box.addWidget(part.widget, part.stretch);
  } else if (part.layout != nullptr) {
    box.addLayout(part.layout, part.stretch);
  } else {
    box.addStretch(part.stretch);
  }
}

QBoxLayout* labelled_row(QWidget* label, QWidget* link) {
  link->setFont(label->font());
  link->setFixedHeight(label->sizeHint().height());
  return row_of({label, {}, link}, 0);
}

QWidget* holder_of(QLayout* layout) {
  auto* holder = new QWidget;
  holder->setLayout(layout);
  return holder;
}

Room::Room(QWidget* held) : held_(held) {
  held->setParent(this);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Room::resizeEvent(QResizeEvent* /*event*/) { held_->setGeometry(rect()); }

void order_tab_stops(QWidget& whole) {
  std::vector<QWidget*> stops;
  list_tab_stops(whole, stops);
  for (std::size_t stop = 1; stop < stops.size(); ++stop)
    QWidget::setTabOrder(stops[stop - 1], stops[stop]);
}

void keep_room_when_hidden(QWidget& widget) {
  QSizePolicy policy = widget.sizePolicy();
  policy.setRetainSizeWhenHidden(true);
  widget.setSizePolicy(policy);
}

void pad(QWidget& dialog) {
  dialog.setContentsMargins(tokens::kPadding, tokens::kPadding, tokens::kPadding, tokens::kPadding);
}

Form::Form(int spacing) : column_(column_of({}, spacing)) { setLayout(column_); }

QWidget* Form::add(const QString& label, QWidget* input, const QString& tip) {
  constexpr int kInputWidth = 108;
  input->setFixedWidth(kInputWidth);
  QLabel* name = label_for(input, label, tip);
  name->setWordWrap(true);
  name->setMinimumWidth(1);
  QWidget* row = holder_of(row_of({{name, 1}, input}, tokens::kTight));
  column_->addWidget(row);
  return row;
}

QWidget* Form::add_under(const QString& label, QWidget* input, const QString& tip) {
  QWidget* row =
      holder_of(column_of({label_for(input, label, tip, Tone::quiet), input}, tokens::kTight));
  column_->addWidget(row);
  return row;
}

void Form::add_wide(const Part& part) { add_part(*column_, part); }

void Form::clear() { qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly)); }

}  // namespace explorer::ui
