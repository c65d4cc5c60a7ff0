#pragma once

#include <QCoreApplication>

class QWidget;

namespace explorer::ui {

struct Help {
  Q_DECLARE_TR_FUNCTIONS(Help)

 public:
  static void show_glossary(QWidget* parent);
  static void show_about(QWidget* parent);
};

}  // namespace explorer::ui
