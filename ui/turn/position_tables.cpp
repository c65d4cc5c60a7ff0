#include "ui/turn/position_tables.hpp"

#include "ui/common/format.hpp"
#include "ui/common/theme.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

QColor move_color(const Position& position, std::size_t move) {
  const std::size_t passive = position.moves.front().kind == Move::Kind::fold ? 2 : 1;
  if (move >= passive)
    return passive == 2 && position.moves.size() == 3
               ? theme::solid(theme::Hue::rose)
               : theme::ramp(move - passive, position.moves.size() - passive);
  return move == 0 ? theme::tint(theme::Hue::slate) : theme::solid(theme::Hue::green);
}

}  // namespace

QString PositionTables::move_name(const Move& move) {
  const QString amount = short_number(std::round(move.amount * 100) / 100);
  return QStringList{tr("Check"),
                     tr("Fold"),
                     tr("Call"),
                     tr("Bet %1").arg(amount),
                     tr("Raise %1").arg(amount),
                     tr("All-in %1").arg(amount)}[static_cast<int>(move.kind)];
}

Table PositionTables::moves(const Position& position) {
  Table table{{{tr("Click a move to follow it")}, {tr("% pot")}, {tr("Frequency %")}}};
  for (std::size_t move = 0; move < position.moves.size(); ++move) {
    const bool opens = position.moves.front().kind == Move::Kind::check && move > 0;
    table.rows.push_back(
        {{.text = move_name(position.moves[move]), .bands = {{move_color(position, move), 1}}},
         opens ? percent_cell(position.moves[move].amount / position.pot, 0) : Cell(),
         percent_cell(position.frequencies[move], 1)});
  }
  return table;
}

Table PositionTables::hands(const Position& position, std::optional<HandClass> only) {
  Table table{{{tr("Hand")},
               {tr("Reach %"), tr("How much of this hand gets here.")},
               {TurnWords::measure(Measure::equity).name + " %"},
               {TurnWords::measure(Measure::ev).name, tr("In chips, from this point on.")},
               {tr("Strategy")}}};
  for (auto play = position.hands.rbegin(); play != position.hands.rend(); ++play) {
    if (only && HandClass::of(play->combo) != *only) continue;
    Cell strategy;
    for (std::size_t move = 0; move < play->strategy.size(); ++move) {
      strategy.bands.emplace_back(move_color(position, move), play->strategy[move]);
      strategy.tip +=
          move_name(position.moves[move]) + ": " + percent(play->strategy[move], 1) + '\n';
    }
    const auto most = std::ranges::max_element(play->strategy);
    strategy.text =
        move_name(position.moves[most - play->strategy.begin()]) + ": " + percent(*most, 0);
    table.rows.push_back({{.text = cards_text(std::array{play->combo.high(), play->combo.low()}),
                           .order = play->combo.index(),
                           .has_cards = true},
                          percent_cell(play->reach, 1),
                          percent_cell(play->equity, 1),
                          number_cell(play->ev, 2),
                          strategy});
  }
  return table;
}

void PositionTables::decorate(const Position& position, Measure measure, HandClass hand,
                              Cell& cell) {
  double weight = 0;
  double reach = 0;
  double combos = 0;
  double value = 0;
  std::vector<double> shares(position.moves.size());
  for (const HandPlay& play : position.hands) {
    if (HandClass::of(play.combo) != hand) continue;
    ++combos;
    reach += play.reach;
    weight += play.weight;
    value += play.weight * (measure == Measure::equity ? 100 * play.equity : play.ev);
    for (std::size_t move = 0; move < shares.size(); ++move)
      shares[move] += play.weight * play.strategy[move];
  }
  cell.quiet = weight == 0;
  if (weight == 0) return;
  cell.text += '\n' + fixed(value / weight, std::abs(value / weight) < 100 ? 1 : 0);
  cell.band_height = std::max(0.12, reach / combos);
  for (std::size_t move = 0; move < shares.size(); ++move) {
    cell.bands.emplace_back(move_color(position, move), shares[move] / weight);
    cell.tip += move_name(position.moves[move]) + ": " + percent(shares[move] / weight, 1) + '\n';
  }
}

}  // namespace explorer::ui
