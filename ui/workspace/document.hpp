#pragma once

#include <QLockFile>
#include <QObject>

#include "ui/common/job.hpp"
#include "ui/workspace/history.hpp"

namespace explorer::ui {

class Settings;
class Tabs;

// The open workspace: its file, whether it has changed, and keeping it from one run to the next.
class Document : public QObject {
  Q_OBJECT

 public:
  // The tabs must be new: their inputs are the defaults.
  Document(JobRunner& runner, Settings& settings, Tabs& tabs, QWidget& window);

  // Carries the inputs over to other tabs, as when the language changes.
  void move_to(Tabs& tabs);

  QString name() const;
  bool is_modified() const;
  History& history() { return history_; }

  void restore_last_inputs();
  void start_new();
  void ask_and_open();
  // A file that cannot be used changes nothing.
  void open(const QString& path);

  // These say whether it happened.
  bool save();
  bool ask_and_save();
  bool save_to(const QString& path);
  bool close();

 signals:
  void open_wanted(const QString& path);  // It may be a file of any kind.

 private:
  Result<Workspace> checked(const Result<Workspace>& stored) const;
  bool may_discard();
  void adopt(const QString& path, const Workspace& workspace);
  void set_path(const QString& path);
  void keep_inputs();

  Settings& settings_;
  Tabs* tabs_;
  QWidget& window_;
  Workspace defaults_;
  Workspace saved_;
  QString path_;
  QLockFile first_window_;  // Only the window that holds it comes back at the next start.
  History history_;
  Job opening_;
  Job keeping_;
};

}  // namespace explorer::ui
