#include "ui/page/view_switch.hpp"

#include <QStackedWidget>

namespace explorer::ui {

ViewSwitch::ViewSwitch() : headlines_(new QStackedWidget), views_(new QStackedWidget) {}

void ViewSwitch::arrange_views(QWidget* controls, const std::vector<View*>& views) {
  for (View* view : views) {
    headlines_->addWidget(view->headline());
    views_->addWidget(view);
  }
  arrange({headlines_}, column_of({views_}), controls);
}

View& ViewSwitch::front() const { return *qobject_cast<View*>(views_->currentWidget()); }

void ViewSwitch::set_watched(bool watched) {
  is_watched_ = watched;
  front().set_watched(watched);
}

void ViewSwitch::show_in_front(View& view) {
  if (&view != &front()) {
    front().set_watched(false);
    headlines_->setCurrentWidget(view.headline());
    views_->setCurrentWidget(&view);
    view.set_watched(is_watched_);
  }
  view.show_model();
}

}  // namespace explorer::ui
