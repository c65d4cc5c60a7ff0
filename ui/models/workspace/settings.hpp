#pragma once

#include <QByteArray>
#include <QObject>
#include <QString>
#include <QVariantMap>
#include <optional>

#include "ui/models/workspace/place.hpp"
#include "ui/models/workspace/preferences.hpp"

namespace explorer::ui {

// A workspace's file as the window last read or wrote it.
struct WorkspaceStamp {
  QString path;
  QString file_digest;    // Of its bytes.
  QString inputs_digest;  // Of the inputs that they gave.
};

// What the window remembers that is no input. See docs/file-formats.md.
class Settings : public QObject {
  Q_OBJECT

 public:
  Settings();

  // Sends `failed` if the file, or a value in it, could not be read.
  void report_unread();

  // The inputs as they were left, in the workspace format.
  QString last_inputs_path() const;

  Language language() const;
  void set_language(Language language);
  Colors colors() const;
  void set_colors(Colors colors);
  Solving solving() const;
  void set_solving(Solving solving);

  QByteArray geometry() const { return values_["geometry"].toByteArray(); }
  Place place() const;
  void set_layout(const QByteArray& geometry, const Place& place);

  WorkspaceStamp workspace() const;
  void set_workspace(const WorkspaceStamp& stamp);
  QStringList recent() const { return values_["recent"].toStringList(); }
  void add_recent(const QString& path);

 signals:
  void failed(const QString& path, const explorer::Error& error);  // Once, until a write succeeds.

 private:
  void change(const QVariantMap& changes);

  QString path_;
  QVariantMap values_;
  std::optional<Error> unread_;  // At the start.
  QVariantMap unwritten_;
  bool has_failed_ = false;
};

}  // namespace explorer::ui
