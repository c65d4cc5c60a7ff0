#pragma once

#include <QString>

#include "core/holdem/situations/situation.hpp"
#include "core/holdem/solver/solved_line.hpp"
#include "core/holdem/turns/own_factors.hpp"

namespace explorer::ui {

// What is shown for each turn. Equity against the whole range and equity against the hands that get
// to the turn are two figures.
enum class Figure : std::uint8_t { range_equity, equity, ev, average_bet };
inline constexpr Names<Figure, 4> kFigures{{"range-equity", "equity", "ev", "cb_ave"}};

holdem::Measure measure_of(Figure figure);

// One flop's turn cards, with where their figures came from.
struct TurnFigures {
  enum class Source : std::uint8_t { none, solver, report, study };

  holdem::Flop flop;
  holdem::FactorRules rules;
  holdem::OwnFactors own;
  std::optional<holdem::TurnTable> against_range;  // Equity alone.
  std::optional<holdem::TurnTable> measured;       // By the source.
  Source source = Source::none;
  holdem::Player player = holdem::kOop;      // Of the equities and the EV.
  holdem::Player bettor = holdem::kOop;      // A report may be of the other player's move.
  std::optional<holdem::SolvedLine> solved;  // If that is the source.
  QString study;                             // Likewise its path.
  double turn_pot = 0;
  holdem::Actions line;  // To the turn. A study's reports have none.
  holdem::Seats seats{{"OOP", "IP"}};
  std::optional<Message> why_no_turns;  // In the solve.

  holdem::TurnSet marked_by(const holdem::AnyFactor& factor) const {
    return turns_with(factor, {flop, rules});
  }
  holdem::Player whose(Figure figure) const {
    return figure == Figure::average_bet ? bettor : player;
  }
  QString name_of(holdem::Player whom) const { return QString::fromStdString(seats[whom]); }
  holdem::Player last_to_act() const { return line.size() % 2 == 0 ? holdem::kIp : holdem::kOop; }
  // Whether the other player's hands on the turn are those that called a bet.
  bool is_against_callers() const;
  bool is_rough() const { return solved && !solved->is_done; }

  // Null if there is no such figure yet.
  const holdem::TurnTable* table_of(Figure figure) const;
  // The one that says most about which turns help.
  std::optional<Figure> leading() const;
};

}  // namespace explorer::ui
