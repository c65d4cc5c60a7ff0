#pragma once

#include <QCoreApplication>

#include "core/holdem/game/street.hpp"
#include "core/holdem/kinds/hand_kinds.hpp"
#include "core/holdem/situations/situation.hpp"

namespace explorer::ui {

// Moves, lines, locks and kinds of hand, as players say them.
struct MoveWords {
  Q_DECLARE_TR_FUNCTIONS(MoveWords)

 public:
  static QString chips(double amount);
  static QString name(const holdem::Move& move);                                  // "Bet 9.52"
  static QString name(const holdem::Action& action);                              // "Bet 35%"
  static QString deed(const holdem::Played& played, const holdem::Seats& seats);  // "BB bets 5.6"
  // "BB bets 35%, BTN calls". A first check goes without saying.
  static QString flop_line(const holdem::Actions& line, const holdem::Seats& seats);
  static QString lock(const holdem::Lock& lock, const holdem::Seats& seats);
  static QString kind(holdem::HandKind kind);
  static QString street(holdem::Street street);

 private:
  static QString deed(const std::string& seat, holdem::Move::Kind kind, const QString& size);
  static QString size_of(const holdem::Action& action);
  static QString name(holdem::Move::Kind kind, const QString& size);
};

}  // namespace explorer::ui
