#pragma once

#include <QString>

#include "ui/design/labels.hpp"
#include "ui/design/layout.hpp"

class QLayout;

namespace explorer::ui {

// A rounded sheet on the page, with one table, chart or answer on it.
class Panel : public QWidget {
  Q_OBJECT

 public:
  explicit Panel(const Part& body);

  // Adds a row above the body: a title, a quiet hint, and whatever acts on the body.
  Panel* titled(const QString& title, std::initializer_list<Part> tools = {});
  Panel* titled(QWidget* title, std::initializer_list<Part> tools = {});
  void set_title(const QString& title);
  void set_hint(const QString& hint);

  // Its figures are out of date. The title row stays bright, since it may hold the cure.
  void set_dimmed(bool dimmed);
  bool is_dimmed() const { return !veil_->isHidden(); }

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void place_veil();

  QBoxLayout* column_;
  QWidget* veil_;
  QLabel* title_ = nullptr;
  Label* hint_ = nullptr;
  QWidget* title_row_ = nullptr;
};

// A plain sheet with a line along one side, such as the sidebar.
class Surface : public QWidget {
 public:
  Surface(QLayout* content, Qt::Edge ruled);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Qt::Edge ruled_;
};

}  // namespace explorer::ui
