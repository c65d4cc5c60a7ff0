#pragma once

#include <QCoreApplication>

#include "ui/common/format.hpp"
#include "ui/design/tables/table.hpp"
#include "ui/models/turn/strategy_walk.hpp"
#include "ui/models/turn/turn_figures.hpp"

namespace explorer::ui {

struct TurnWords {
  Q_DECLARE_TR_FUNCTIONS(TurnWords)

 public:
  static Table::Column factor(holdem::Factor factor);
  static Table::Column any_factor(const holdem::AnyFactor& which);
  static QString rag_rule(const holdem::FactorRules& rules);
  static QString texture_tip();
  static QString player(holdem::Player player) { return qt_text(to_string(player)).toUpper(); }

  // How a measure is written.
  struct Style {
    QString name;
    QString unit;        // Of a value.
    QString delta_unit;  // Of a difference.
    QString meaning;
    double scale = 1;
    int decimals = 2;

    Cell value(std::optional<double> figure) const { return number_cell(figure, decimals, scale); }
    Cell delta(std::optional<double> difference) const {
      return signed_cell(difference, decimals, scale);
    }
    Table::Column delta_column() const;
  };
  static Style measure(holdem::Measure measure);
  // The two equities under names of their own.
  static Style figure(Figure figure);
  static Style figure(Figure which, const TurnFigures& figures);

  static QString raises(const holdem::Raises& raises);
  static QString rake(const holdem::Rake& rake);
  static QString cost(const holdem::SolveCost& cost);
  static QString duration(double seconds);
  static QString bet(double percent);
  static QString group(const std::variant<Rank, Suit>& cards);  // "an ace", "a spade"

  // The inputs that made these, for a title.
  static QString accuracy(const holdem::Accuracy& accuracy);
  static QString line(const StrategyWalk::Place& place);
  static QString situation(const TurnFigures& figures);
  static QString origin(const TurnFigures& figures);
  static QString subject(const TurnFigures& figures);

 private:
  static QString solved(const TurnFigures& figures);
  static QString rake_and_locks(const holdem::Spot& spot);
};

}  // namespace explorer::ui
