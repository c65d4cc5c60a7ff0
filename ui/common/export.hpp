#pragma once

#include <QCoreApplication>
#include <functional>

#include "ui/common/table.hpp"

class QWidget;

namespace explorer::ui {

// One way to save a table or a chart. Its own menu and File > Export both list these.
struct Export {
  Q_DECLARE_TR_FUNCTIONS(Export)

 public:
  // The file is named after the view.
  static Export csv(QWidget* view, const std::function<Table()>& table);

  QString format;
  QString label;  // In the view's own menu.
  std::function<void()> save;
};

}  // namespace explorer::ui
