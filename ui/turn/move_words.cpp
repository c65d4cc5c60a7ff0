#include "ui/turn/move_words.hpp"

#include <cmath>

#include "ui/common/format.hpp"

namespace explorer::ui {

using namespace holdem;

QString MoveWords::chips(double amount) {
  return short_number(amount < 1 ? amount : std::round(amount * 100) / 100);
}

QString MoveWords::size_of(const Action& action) {
  return action.kind == Move::Kind::bet     ? short_number(action.size) + '%'
         : action.kind == Move::Kind::raise ? short_number(action.size) + 'x'
                                            : QString("");
}

QString MoveWords::name(Move::Kind kind, const QString& size) {
  switch (kind) {
    case Move::Kind::check:
      return tr("Check");
    case Move::Kind::fold:
      return tr("Fold");
    case Move::Kind::call:
      return tr("Call");
    case Move::Kind::bet:
      return tr("Bet %1").arg(size);
    case Move::Kind::raise:
      return tr("Raise %1").arg(size);
    default:
      return tr("All-in %1").arg(size).trimmed();
  }
}

QString MoveWords::name(const Move& move) { return name(move.kind, chips(move.amount)); }
QString MoveWords::name(const Action& action) { return name(action.kind, size_of(action)); }

QString MoveWords::deed(const std::string& seat, Move::Kind kind, const QString& size) {
  const QString who = qt_text(seat);
  switch (kind) {
    case Move::Kind::check:
      return tr("%1 checks").arg(who);
    case Move::Kind::fold:
      return tr("%1 folds").arg(who);
    case Move::Kind::call:
      return tr("%1 calls").arg(who);
    case Move::Kind::bet:
      return tr("%1 bets %2").arg(who, size);
    case Move::Kind::raise:
      return tr("%1 raises to %2").arg(who, size);
    default:
      return tr("%1 is all-in").arg(who);
  }
}

QString MoveWords::deed(const Played& played, const Seats& seats) {
  if (const Card* card = std::get_if<Card>(&played.what)) return card_text(*card);
  const auto& decision = std::get<Played::Decision>(played.what);
  return deed(seats[decision.player], decision.move.kind, chips(decision.move.amount));
}

QString MoveWords::flop_line(const Actions& line, const Seats& seats) {
  QStringList deeds;
  for (Player player = kOop; const Action& action : line) {
    if (action.kind != Move::Kind::check)
      deeds << deed(seats[player], action.kind, size_of(action));
    player = opponent_of(player);
  }
  return deeds.isEmpty() ? tr("Checked through") : deeds.join(tr(", "));
}

QString MoveWords::lock(const Lock& lock, const Seats& seats) {
  constexpr int kLongestRange = 24;
  QStringList steps;
  Player actor = kOop;
  for (const Step& step : lock.path) {
    actor = std::holds_alternative<Card>(step) ? kOop : opponent_of(actor);
    steps << (std::holds_alternative<Card>(step)     ? card_text(std::get<Card>(step))
              : std::holds_alternative<Action>(step) ? name(std::get<Action>(step))
                                                     : '#' + QString::number(std::get<int>(step)));
  }
  QStringList mix;
  for (const auto& [action, share] : lock.mix) {
    if (share == 1) mix << tr("always %1").arg(name(action));
    if (share > 0 && share < 1)
      mix << tr("%1 (%2% of the time)").arg(name(action), short_number(100 * share));
  }
  QString hands = qt_text(to_string(lock.hands));
  if (hands.size() > kLongestRange) hands = hands.left(kLongestRange).section(',', 0, -2) + ",…";
  steps << tr("%1 to act").arg(qt_text(seats[actor]));
  return steps.join(" › ") + '\n' +
         tr("%1: %2").arg(lock.hands.combo_count() == Combo::kCount ? tr("All hands") : hands,
                          mix.join(tr(", ")));
}

QString MoveWords::street(Street street) {
  return PerStreet<QString>{{tr("Flop"), tr("Turn"), tr("River")}}[street];
}

QString MoveWords::kind(HandKind kind) {
  return EnumArray<HandKind, QString, kHandKinds.words.size()>{
      {tr("Straight+"), tr("Set or trips"), tr("Two pair"), tr("Overpair"), tr("Top pair"),
       tr("Second pair"), tr("Weaker pair"), tr("Draw"), tr("Air")}}[kind];
}

}  // namespace explorer::ui
