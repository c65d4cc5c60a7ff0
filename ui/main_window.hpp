#pragma once

#include <QMainWindow>
#include <optional>

#include "ui/language.hpp"
#include "ui/workspace/document.hpp"
#include "ui/workspace/settings.hpp"

namespace explorer::ui {

class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(JobRunner& runner);

  // A workspace, a game, a study, ranges or a report.
  void open(const QString& path);

  void set_language(Language language);
  void set_colors(theme::Scheme scheme);

  Tabs& tabs() { return *tabs_; }
  Document& document() { return document_; }
  const Settings& settings() const { return settings_; }

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void show_tabs();
  void show_title();

  JobRunner& runner_;
  Settings settings_;
  std::optional<Translation> translation_;  // Before the tabs, which take their words from it.
  Tabs* tabs_;
  Document document_;
  bool is_closing_ = false;
};

}  // namespace explorer::ui
