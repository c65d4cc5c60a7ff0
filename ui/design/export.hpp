#pragma once

#include <QCoreApplication>
#include <QImage>
#include <functional>

#include "ui/design/tables/table.hpp"

class QPainter;
class QWidget;

class QMenu;

namespace explorer::ui {

// One way to take a table or a chart away. Its own menu and File > Export both list these.
struct Export {
  QString label;
  std::function<void()> run;
};

// A widget that copies and saves as numbers and as a picture, under a title that says what it is
// of.
class Exportable {
 public:
  virtual ~Exportable() = default;

  // The inputs that made its figures, and whether those are still the window's.
  void set_subject(const QString& subject, bool is_stale);
  QString caption() const;

  // For a widget that says in colours or curves what a file must say in numbers.
  void export_as(std::function<Table()> make) { make_table_ = std::move(make); }
  Table exported_table() const;
  virtual QImage picture() = 0;

  virtual std::vector<Export> exports();
  void show_menu(QPoint global_position);

 protected:
  explicit Exportable(QWidget* widget) : widget_(widget) {}

  virtual Table shown_table() const = 0;
  // As text for a spreadsheet and as HTML, so that its colours survive.
  void copy(Table table, bool is_whole) const;

  // A picture has the caption above it, and twice the pixels.
  QSize size_with_caption(QSize body) const;
  QImage blank_picture(QSize body) const;
  // Leaves the painter at the body's corner.
  void paint_caption(QPainter& painter, QSize body) const;

 private:
  QWidget* widget_;
  QString subject_;
  bool is_stale_ = false;
  std::function<Table()> make_table_;
};

// Fills a menu with those in sight, each with its ways.
void list_exports(const QWidget& within, QMenu& menu);

}  // namespace explorer::ui
