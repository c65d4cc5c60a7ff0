#pragma once

#include <QCoreApplication>

#include "core/holdem/game/outline.hpp"
#include "core/holdem/situations/situation.hpp"
#include "ui/design/tables/table.hpp"

namespace explorer::ui {

struct PositionTables {
  Q_DECLARE_TR_FUNCTIONS(PositionTables)

 public:
  // With the frequencies before the locks too, if they are given.
  static Table moves(const holdem::Position& position,
                     const std::optional<holdem::Position>& before, bool draws_before);
  static Table kinds(const holdem::Position& position, const holdem::Seats& seats);
  static Table hands(const holdem::Position& position, std::optional<holdem::HandClass> only);
  // Each move's EV, or what it costs against the best.
  static Table move_evs(const holdem::Position& position, std::optional<holdem::HandClass> only,
                        bool as_costs);

  // For files: a column for each move.
  static Table kinds_in_numbers(const holdem::Position& position, const holdem::Seats& seats);
  static Table hands_in_numbers(const holdem::Position& position,
                                std::optional<holdem::HandClass> only);
  static Table classes_in_numbers(const holdem::Position& position);

  // Adds the class's strategy as bands, and perhaps its equity or EV under its name.
  static void decorate(const holdem::Position& position, std::optional<holdem::Measure> measure,
                       holdem::HandClass hand, Cell& cell);
  static QString sized_name(const holdem::Position& position, std::size_t move);  // "Bet 5.6 (35%)"
  static QColor locked_fill();
};

}  // namespace explorer::ui
