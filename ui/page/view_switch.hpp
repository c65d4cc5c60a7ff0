#pragma once

#include "ui/page/view.hpp"

class QStackedWidget;

namespace explorer::ui {

// A view that is one of several at a time, under controls that they share.
class ViewSwitch : public View {
  Q_OBJECT

 public:
  void set_watched(bool watched) override;
  void dim_what_is_stale(bool spare_working) override { front().dim_what_is_stale(spare_working); }
  Work* first_stale() const override { return front().first_stale(); }
  bool has_need() const override { return front().has_need(); }

 protected:
  ViewSwitch();

  void arrange_views(QWidget* controls, const std::vector<View*>& views);
  // For `refresh`, which it also brings up to date.
  void show_in_front(View& view);

 private:
  View& front() const;

  QStackedWidget* headlines_;
  QStackedWidget* views_;
  bool is_watched_ = false;
};

}  // namespace explorer::ui
