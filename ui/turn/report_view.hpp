#pragma once

#include <memory>

#include "core/holdem/reports/report.hpp"
#include "ui/common/field.hpp"
#include "ui/common/inputs.hpp"
#include "ui/common/job.hpp"

namespace explorer::ui {

class Choice;
class TableView;

// Reads another solver's report, shows how each column was read, and lets the user correct it.
// A report that cannot be read leaves the last good one in force.
class ReportView : public QWidget {
  Q_OBJECT

 public:
  ReportView(JobRunner& runner, Inputs& inputs);

  const holdem::Report* report() const { return report_.get(); }

  holdem::Player player() const;

  // The flop to try for a report that does not show its own.
  void set_context(const holdem::Flop& flop, bool wheel);

  void load(const QByteArray& bytes);
  void paste();
  void open(const QString& path);
  void ask_and_open();

 signals:
  void report_changed(bool by_user);
  void refused();
  void add_to_study();

 private:
  struct Source {
    QByteArray bytes;  // Those of `good_` are UTF-8.
    QString roles;     // As parse_column_roles reads them; empty for the detected ones.
    QString flop;      // For a report that does not show its own.
  };
  struct Reading {
    Result<holdem::ReportPreview> preview;
    Result<holdem::Report> report;
    QByteArray text;
  };

  void bind(Inputs& inputs);
  void read(bool by_user);
  void accept(const Reading& reading, bool by_user);
  void show_preview(const holdem::ReportPreview& preview);
  void offer_roles(int column);
  QString role_name(holdem::ColumnRole role) const;

  Job* job_;
  Inputs& inputs_;
  Source tried_;
  Source good_;  // The last that could be read, which is what a workspace stores.
  std::vector<holdem::ReportColumn> columns_;
  std::shared_ptr<const holdem::Report> report_;
  QString stored_text_;  // The bytes of `good_`, kept as text since inputs are compared often.
  QString window_flop_;
  bool wheel_ = true;
  OptionalNumberField* pot_;
  ValueField<std::vector<double>>* bets_;
  Choice* player_;
  Note* problem_;
  Note* notes_;
  TableView* preview_;
  QWidget* to_study_;
};

}  // namespace explorer::ui
