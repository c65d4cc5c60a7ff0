#include "ui/common/layout.hpp"

#include <QGridLayout>

#include "ui/common/field.hpp"
#include "ui/common/format.hpp"

namespace explorer::ui {
namespace {

QBoxLayout* box_of(QBoxLayout::Direction direction, std::initializer_list<Part> parts) {
  auto* box = new QBoxLayout(direction);
  box->setContentsMargins(0, 0, 0, 0);
  box->setSpacing(6);
  for (const Part& part : parts) {
    if (part.widget != nullptr) {
      box->addWidget(part.widget, part.stretch);
    } else if (part.layout != nullptr) {
      box->addLayout(part.layout, part.stretch);
    } else {
      box->addStretch(part.stretch);
    }
  }
  return box;
}

}  // namespace

QBoxLayout* row_of(std::initializer_list<Part> parts) {
  return box_of(QBoxLayout::LeftToRight, parts);
}
QBoxLayout* column_of(std::initializer_list<Part> parts) {
  return box_of(QBoxLayout::TopToBottom, parts);
}

QWidget* label_for(QWidget* widget, const QString& text, const QString& tip) {
  auto* label = new QLabel(without_shortcuts(text));
  label->setBuddy(widget);  // On Linux a screen reader has no other way to a dropdown's label.
  label->setTextFormat(Qt::PlainText);
  label->setToolTip(tooltip(tip));
  widget->setToolTip(tooltip(tip));
  widget->setAccessibleName(text);
  return label;
}

QPushButton* button(const QString& id, const QString& text, QObject* context,
                    const std::function<void()>& action) {
  auto* made = new QPushButton(text);
  made->setObjectName(id);
  QObject::connect(made, &QPushButton::clicked, context, action);
  return made;
}

Form::Form() : grid_(new QGridLayout) {
  grid_->setColumnStretch(1, 1);
  grid_->setSpacing(5);
  setLayout(column_of({grid_, {}}));
}

void Form::add(const QString& label, QWidget* input, const QString& tip) {
  const int row = grid_->rowCount();
  grid_->addWidget(label_for(input, label, tip), row, 0);
  grid_->addWidget(input, row, 1);
  if (auto* field = qobject_cast<Field*>(input)) add_wide(field->problem());
}

void Form::add_wide(Part part) {
  if (part.widget != nullptr) {
    grid_->addWidget(part.widget, grid_->rowCount(), 0, 1, 2);
  } else {
    grid_->addLayout(part.layout, grid_->rowCount(), 0, 1, 2);
  }
}

void Form::add_heading(const QString& text) {
  auto* heading = new Note(Note::Tone::heading, text);
  heading->setContentsMargins(0, grid_->count() == 0 ? 0 : 8, 0, 0);
  add_wide(heading);
}

void Form::set_row_visible(QWidget* input, bool visible) {
  grid_->itemAt(grid_->indexOf(input) - 1)->widget()->setVisible(visible);
  input->setVisible(visible);
}

void Form::set_spacing(int pixels) { grid_->setVerticalSpacing(pixels); }

}  // namespace explorer::ui
