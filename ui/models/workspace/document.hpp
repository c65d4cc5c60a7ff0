#pragma once

#include <QLockFile>

#include "ui/models/job.hpp"
#include "ui/models/workspace/history.hpp"
#include "ui/models/workspace/prompter.hpp"
#include "ui/models/workspace/settings.hpp"
#include "ui/models/workspace/workspace_store.hpp"

namespace explorer::ui {

class Models;

// The open workspace: its file, whether it has changed, and keeping it from one run to the next.
class Document : public QObject {
  Q_OBJECT

 public:
  // The models must be new: their inputs are the defaults.
  Document(JobRunner& runner, Settings& settings, Models& models, Prompter& prompter);

  QString name() const;
  bool is_modified() const;
  History& history() { return history_; }

  void restore_last_inputs();
  void start_new();
  // A file that cannot be used changes nothing. An empty encoding is detected.
  void open(const QString& path, const std::string& encoding = {});

  // These say whether it happened.
  bool save();
  bool ask_and_save();
  bool save_to(const QString& path);
  bool close();

 signals:
  void undoing(
      const explorer::ui::Workspace& next);  // Or redoing. The inputs have not yet changed.

 private:
  Result<Workspace> checked(const Result<Workspace>& stored) const;
  void resume_file(const Workspace& last_inputs);
  void take(const QString& path, const LoadedWorkspace& loaded, const Workspace& workspace);
  void offer_reload();
  void reload();
  bool may_discard(const QString& detail = {});
  bool is_own_file(const QString& path) const;
  bool write_to(const QString& path);
  void mark_saved(const QString& path, const QString& digest);
  void keep_inputs();

  Settings& settings_;
  Models& models_;
  Prompter& prompter_;
  Workspace defaults_;
  Workspace saved_;
  WorkspaceStamp file_;
  QLockFile first_window_;
  bool comes_back_ = false;  // At the next start. Only the first window does.
  bool keeping_has_failed_ = false;
  History history_;
  Job opening_;
  Job keeping_;
};

}  // namespace explorer::ui
