#pragma once

#include <memory>

#include "core/holdem/reports/report.hpp"
#include "ui/common/field.hpp"
#include "ui/common/inputs.hpp"
#include "ui/common/job.hpp"

namespace explorer::ui {

class Choice;
class EncodingChoice;
class ReportColumns;

// Reads another solver's report, shows how each column was read, and lets the user correct it.
// A report that cannot be read leaves the last good one in force.
class ReportView : public QWidget {
  Q_OBJECT

 public:
  ReportView(JobRunner& runner, Inputs& inputs);

  const holdem::Report* report() const { return report_.get(); }

  holdem::Player player() const;

  // The user's own line, with its flop, gives what a report does not say.
  void set_context(const holdem::Spot& line);

  void paste();
  void open(const QString& path);
  void ask_and_open();

 signals:
  void report_changed(bool by_user);
  void refused();
  void add_to_study();

 private:
  struct Source {
    QString text;
    QString roles;  // As parse_column_roles reads them; empty for the detected ones.
    QString flop;   // For a report that does not show its own.
  };
  struct Reading {
    Result<holdem::ReportPreview> preview;
    Result<holdem::Report> report;
  };
  static Reading read_source(const Source& source, holdem::ReportOptions options);

  void bind(Inputs& inputs);
  void forget_file();
  void read_file(const QString& path, const std::string& encoding);
  void load(const QString& text);
  void read(bool by_user);
  void accept(const Reading& reading, bool by_user);
  void show_notes();
  void show_whether_ready();

  Job* job_;
  Job* file_job_;
  Inputs& inputs_;
  Source tried_;
  Source good_;  // The last that could be read, or else what a workspace gave.
  // A later report that waits for its columns or sizes to be corrected.
  std::optional<QString> draft_;
  bool draft_is_next_ = false;  // It came from a workspace, and is tried after `good_`.
  bool is_current_ = false;     // `report_` is what the view shows.
  std::shared_ptr<const holdem::Report> report_;
  QString window_flop_;
  holdem::Spot line_;
  OptionalNumberField* pot_;
  ValueField<std::vector<double>>* bets_;
  Choice* player_;
  EncodingChoice* encoding_;
  Note* problem_;
  Note* notes_;
  ReportColumns* preview_;
  QWidget* to_study_;
};

}  // namespace explorer::ui
