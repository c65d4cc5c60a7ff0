#pragma once

#include "ui/common/files.hpp"
#include "ui/models/task.hpp"
#include "ui/models/turn/report_reading.hpp"

namespace explorer::ui {

// Another solver's report. A new one is only a candidate until it has been read, so one that cannot
// be read leaves the last good one in force.
class ReportModel : public QObject, public Work {
  Q_OBJECT

 public:
  explicit ReportModel(TabModel& tab);

  // The user's own line, with its flop, gives what a report does not say.
  void follow(const holdem::Spot& line);

  void paste(const QString& text);
  void open(const QString& path, const std::string& encoding = {});
  void clear();  // With the corrections that were made for it.
  void forget_refusal() { refusal_.reset(); }
  void set_role(int column, holdem::ColumnRole role);

  const holdem::Report* report() const { return in_force_ ? &*in_force_->value.report : nullptr; }
  holdem::Player report_player() const { return in_force_->request.player; }
  const holdem::TurnTable* table_of(const holdem::Flop& flop) const;
  holdem::Player bettor_on(const holdem::Flop& flop) const;  // One that it has.
  bool is_being_read() const;
  bool has_candidate() const { return candidate_.has_value(); }
  bool can_join_study() const { return in_force_ && !is_stale() && !candidate_; }

  // Of the candidate, if there is one, and else of the report in force.
  const holdem::ReportPreview* preview() const;
  std::optional<Message> problem() const;
  const TextFile& file() const { return file_; }

  OptionalNumberInput pot;
  Typed<std::vector<double>> bets;
  ChoiceInput<holdem::Player> player;

 signals:
  // Both only for one that the user has just brought.
  void arrived();
  void refused();

 protected:
  Status own_status() const override;

 private:
  using Reader = Task<ReportSource, ReportReading>;
  // A candidate that waits for its columns or sizes to be corrected is kept in the workspace.
  class Waiting;
  struct Candidate {
    QString text;
    QString roles;
    bool is_new = false;  // The user has not yet been told how it fared.
  };

  ReportSource source_of(const QString& text, const QString& roles, const QString& flop) const;
  const ReportReading* newest_reading() const;
  void propose(const QString& text);
  void refuse(const Message& cause);
  void judge_candidate();

  TabModel& tab_;
  PlainInput<QString> text_;
  PlainInput<QString> roles_;
  PlainInput<QString> flop_;
  std::optional<Candidate> candidate_;
  std::unique_ptr<Input> waiting_;
  holdem::Spot line_;
  Reader stored_reader_;
  Reader candidate_reader_;
  std::shared_ptr<const Reader::Answer> in_force_;
  std::optional<Message> refusal_;  // Of text that had no columns to correct.
  TextFile file_;
  bool is_opening_ = false;
  Job file_job_;
};

}  // namespace explorer::ui
