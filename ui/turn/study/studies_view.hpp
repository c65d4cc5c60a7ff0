#pragma once

#include "ui/design/charts/bar_chart.hpp"
#include "ui/design/charts/line_chart.hpp"
#include "ui/design/legend.hpp"
#include "ui/design/status_line.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/models/turn/turn_model.hpp"
#include "ui/page/view.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

// The open study, and what its flops say that each factor is worth.
class StudiesView : public View {
  Q_OBJECT

 public:
  explicit StudiesView(TurnModel& model);

  void set_watched(bool watched) override;
  void add_report();

 signals:
  void flop_shown();
  void held_up(const QString& input);

 protected:
  void refresh() override;

 private:
  Panel* make_bar();
  Panel* make_details();
  void ask_new_study();
  void export_rows();
  void show_study();
  void show_fit(const holdem::Regression& regression);
  void show_details(const holdem::Regression& regression, const holdem::Fit& fit);
  // Of the fit that is shown: which of the two equities it is, and whose.
  TurnWords::Style figure_style() const;
  QString figure_name() const;
  static QString name_of(const QString& path);

  TurnModel& model_;
  StudyModel& studies_;
  std::vector<holdem::Misfit> misfits_;
  Answer* finding_;
  Panel* bar_ = nullptr;
  StatusLine* progress_;
  Note* problem_;
  QWidget* mix_;
  QWidget* export_;
  Note* findings_;
  Note* warnings_;
  LineChart* plot_;
  TableView* terms_;
  BarChart* bets_;
  Legend* legend_;
  TableView* worst_;
  Panel* details_ = nullptr;
};

}  // namespace explorer::ui
