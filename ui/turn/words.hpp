#pragma once

#include <QCoreApplication>

#include "core/holdem/turn_table.hpp"
#include "ui/common/table.hpp"

namespace explorer::ui {

struct TurnWords {
  Q_DECLARE_TR_FUNCTIONS(TurnWords)

 public:
  static Table::Column factor(holdem::Factor factor);

  // How a measure is written.
  struct Style {
    QString name;
    QString unit;        // Of a value.
    QString delta_unit;  // Of a difference.
    QString meaning;
    double scale = 1;
    int decimals = 2;
  };
  static Style measure(holdem::Measure measure);
  static Table::Column delta_column(holdem::Measure measure);
  static Cell delta_cell(holdem::Measure measure, std::optional<double> delta);
  static QString bet(double percent);
};

}  // namespace explorer::ui
