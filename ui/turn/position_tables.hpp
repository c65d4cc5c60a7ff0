#pragma once

#include <QCoreApplication>

#include "core/holdem/solver/solver.hpp"
#include "ui/design/tables/table.hpp"

namespace explorer::ui {

struct PositionTables {
  Q_DECLARE_TR_FUNCTIONS(PositionTables)

 public:
  static QString move_name(const holdem::Move& move);
  static Table moves(const holdem::Position& position);
  static Table hands(const holdem::Position& position, std::optional<holdem::HandClass> only);
  // For files: a column for each move.
  static Table hands_in_numbers(const holdem::Position& position,
                                std::optional<holdem::HandClass> only);
  static Table classes_in_numbers(const holdem::Position& position);
  // Adds the class's strategy as bands, and perhaps its equity or EV under its name.
  static void decorate(const holdem::Position& position, std::optional<holdem::Measure> measure,
                       holdem::HandClass hand, Cell& cell);
};

}  // namespace explorer::ui
