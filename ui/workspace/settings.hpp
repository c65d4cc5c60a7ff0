#pragma once

#include <QSettings>
#include <QStringList>

#include "ui/common/theme.hpp"
#include "ui/language.hpp"

namespace explorer::ui {

// What the window remembers that is no input. See docs/file-formats.md.
class Settings {
 public:
  Settings();

  // The inputs as they were left, in the workspace format.
  QString last_inputs_path() const;

  Language language() const;
  void set_language(Language language);
  theme::Scheme colors() const;
  void set_colors(theme::Scheme scheme);

  QByteArray geometry() const { return file_.value("geometry").toByteArray(); }
  void set_geometry(const QByteArray& geometry) { file_.setValue("geometry", geometry); }

  // As Tabs::place gives it.
  QStringList place() const { return file_.value("place").toStringList(); }
  void set_place(const QStringList& place) { file_.setValue("place", place); }

  QString workspace() const { return file_.value("workspace").toString(); }
  void set_workspace(const QString& path) { file_.setValue("workspace", path); }
  QStringList recent() const { return file_.value("recent").toStringList(); }
  void add_recent(const QString& path);

 private:
  QSettings file_;
};

}  // namespace explorer::ui
