#include "ui/common/page.hpp"

#include <QScrollArea>
#include <QTabWidget>

#include "ui/common/labels.hpp"
#include "ui/common/layout.hpp"

namespace explorer::ui {

Page::Page() : headline_(new QWidget), results_(new QWidget), views_(new QTabWidget) {
  views_->setObjectName("views");
  connect(&inputs_, &Inputs::changed, this, &Page::follow_fields);
}

void Page::arrange(QWidget* panel, std::initializer_list<Figure*> figures) {
  constexpr int kPanelWidth = 290;
  auto* scroller = new QScrollArea;
  panel->setContentsMargins(0, 0, 6, 0);
  scroller->setWidget(panel);
  scroller->setWidgetResizable(true);
  scroller->setFrameShape(QFrame::NoFrame);
  scroller->setFocusPolicy(Qt::NoFocus);
  scroller->setFixedWidth(kPanelWidth);

  QBoxLayout* headline = row_of({});
  for (Figure* figure : figures) headline->addWidget(figure, 1);
  headline_->setLayout(headline);
  results_->setLayout(column_of({headline_, {views_, 1}}));
  depend_on(panel);
  setLayout(row_of({scroller, {results_, 1}}));
  setContentsMargins(8, 8, 8, 6);
}

void Page::add_view(QWidget* view, const QString& title) {
  view->setContentsMargins(6, 6, 6, 6);
  views_->addTab(view, title);
}

const Field* Page::bad_field() const {
  for (const QWidget* part : needed_parts_) {
    if (const Field* field = find_bad_field(*part)) return field;
  }
  return nullptr;
}

const Field* Page::bad_field_in_sight() const {
  const Field* field = bad_field();
  return field != nullptr ? field : find_bad_field(*views_->currentWidget());
}

bool Page::must_wait() {
  const bool is_held_up = bad_field() != nullptr;
  is_waiting_ = is_waiting_ || is_held_up;
  return is_held_up;
}

void Page::follow_fields() {
  const bool is_sound = bad_field() == nullptr;
  headline_->setEnabled(is_sound);
  if (is_sound && std::exchange(is_waiting_, false)) resume();
}

}  // namespace explorer::ui
