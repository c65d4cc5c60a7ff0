#pragma once

#include <map>

#include "ui/design/status_line.hpp"
#include "ui/models/turn/turn_model.hpp"
#include "ui/page/view_switch.hpp"

namespace explorer::ui {

// The open study's file and its run, over one of the things that can be asked of it.
class StudiesView : public ViewSwitch {
  Q_OBJECT

 public:
  explicit StudiesView(TurnModel& model);

  void set_watched(bool watched) override;
  void add_report();

  enum class Format : std::uint8_t { html, pdf, rows };
  void export_to(const QString& path, Format format);

 signals:
  void turns_wanted();
  void strategy_wanted();
  void held_up(const QString& input);

 protected:
  void refresh() override;

 private:
  Panel* make_bar();
  void offer_exports();
  void ask_new_study();
  void show_study();

  TurnModel& model_;
  StudyModel& studies_;
  std::map<StudyModel::Detail, View*> parts_;
  StatusLine* progress_;
  Note* problem_;
  QPushButton* anyway_;
  QWidget* export_;
};

}  // namespace explorer::ui
