#pragma once

#include <QMainWindow>

#include "ui/models/workspace/document.hpp"
#include "ui/models/workspace/models.hpp"
#include "ui/shell/language.hpp"
#include "ui/shell/prompts.hpp"

namespace explorer::ui {

class Tabs;

class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(JobRunner& runner);
  ~MainWindow() override;

  // A workspace, a game, a study, a solve, a tree, ranges or a report.
  void open(const QString& path);
  void set_language(Language language);
  void set_colors(Colors colors);
  void set_solving(Solving solving);

  Models& models() { return models_; }
  Tabs& tabs() { return *tabs_; }
  Document& document() { return document_; }
  const Settings& settings() const { return settings_; }

 protected:
  bool event(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void apply_colors();
  void make_views();
  void show_title();
  void fit_to_screen();

  Settings settings_;
  std::optional<Translation> translation_;
  Models models_;
  Prompts prompts_;
  Document document_;
  Tabs* tabs_ = nullptr;
  bool is_closing_ = false;
};

}  // namespace explorer::ui
