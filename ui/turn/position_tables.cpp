#include "ui/turn/position_tables.hpp"

#include <cmath>
#include <ranges>

#include "core/holdem/solver/class_play.hpp"
#include "ui/design/theme.hpp"
#include "ui/turn/hand_grid.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

QColor move_color(const Position& position, std::size_t move) {
  const Move::Kind kind = position.moves[move].kind;
  if (kind == Move::Kind::fold) return theme::fold();
  if (kind == Move::Kind::check || kind == Move::Kind::call) return theme::check_or_call();
  const std::size_t passive = position.moves.front().kind == Move::Kind::fold ? 2 : 1;
  return theme::bet(move - passive, position.moves.size() - passive);
}

Cell combo_cell(Combo combo) {
  return {.text = cards_text(std::array{combo.high(), combo.low()}),
          .order = combo.index(),
          .has_cards = true};
}

// The solver's single precision can put a whole hand's reach a hair above 1.
std::vector<Cell> play_row(const Cell& name, const HandPlay& play) {
  return {name, percent_cell(std::min(play.reach, 1.0), 1), percent_cell(play.equity, 1),
          number_cell(play.ev, 2)};
}

Table play_header() {
  return {{{PositionTables::tr("Hand")},
           {PositionTables::tr("Reach %"), PositionTables::tr("How much of this hand gets here.")},
           {TurnWords::measure(Measure::equity).name + " %"},
           {TurnWords::measure(Measure::ev).name,
            PositionTables::tr("In chips, from this point on.")}}};
}

Table in_numbers(const Position& position, const std::vector<std::pair<Cell, HandPlay>>& plays) {
  Table table = play_header();
  for (const Move& move : position.moves)
    table.columns.push_back({PositionTables::move_name(move) + " (%)"});
  for (const auto& [name, play] : plays) {
    auto& row = table.rows.emplace_back(play_row(name, play));
    for (const double share : play.strategy) row.push_back(percent_cell(share, 1));
  }
  return table;
}

auto listed_plays(const Position& position, std::optional<HandClass> only) {
  return position.hands | std::views::reverse | std::views::filter([only](const HandPlay& play) {
           return !only || HandClass::of(play.combo) == *only;
         });
}

// Bands for the moves' shares, which the tooltip spells out.
void show_strategy(const Position& position, const HandPlay& play, Cell& cell) {
  for (std::size_t move = 0; move < play.strategy.size(); ++move) {
    cell.bands.emplace_back(move_color(position, move), play.strategy[move]);
    cell.tip += PositionTables::move_name(position.moves[move]) + ": " +
                percent(play.strategy[move], 1) + '\n';
  }
}

}  // namespace

QString PositionTables::move_name(const Move& move) {
  const QString amount = short_number(std::round(move.amount * 100) / 100);
  switch (move.kind) {
    case Move::Kind::check:
      return tr("Check");
    case Move::Kind::fold:
      return tr("Fold");
    case Move::Kind::call:
      return tr("Call");
    case Move::Kind::bet:
      return tr("Bet %1").arg(amount);
    case Move::Kind::raise:
      return tr("Raise %1").arg(amount);
    default:
      return tr("All-in %1").arg(amount);
  }
}

Table PositionTables::moves(const Position& position) {
  Table table{{{tr("Move")}, {}, {tr("Frequency %")}}};
  for (std::size_t move = 0; move < position.moves.size(); ++move) {
    const bool opens = position.moves.front().kind == Move::Kind::check && move > 0;
    const QColor color = move_color(position, move);
    const QString name = move_name(position.moves[move]);
    auto& row = table.rows.emplace_back(std::vector{
        Cell{.text =
                 opens ? name + " (" + percent(position.moves[move].amount / position.pot, 0) + ')'
                       : name,
             .swatch = color},
        Cell{.bands = {{color, position.frequencies[move]}}},
        percent_cell(position.frequencies[move], 1)});
    row.back().text += '%';
    row.back().bold = true;
  }
  return table;
}

Table PositionTables::hands(const Position& position, std::optional<HandClass> only) {
  Table table = play_header();
  table.columns.push_back({tr("Strategy")});
  for (const HandPlay& play : listed_plays(position, only)) {
    const auto most = std::ranges::max_element(play.strategy);
    Cell strategy{percent(*most, 0) + ' ' +
                  move_name(position.moves[most - play.strategy.begin()])};
    show_strategy(position, play, strategy);
    table.rows.emplace_back(play_row(combo_cell(play.combo), play)).push_back(strategy);
  }
  return table;
}

Table PositionTables::hands_in_numbers(const Position& position, std::optional<HandClass> only) {
  std::vector<std::pair<Cell, HandPlay>> plays;
  for (const HandPlay& play : listed_plays(position, only))
    plays.emplace_back(combo_cell(play.combo), play);
  return in_numbers(position, plays);
}

Table PositionTables::classes_in_numbers(const Position& position) {
  std::vector<std::pair<Cell, HandPlay>> plays;
  for (const HandClass hand : HandGrid::hands()) {
    if (const auto play = class_play(position, hand))
      plays.emplace_back(Cell{qt_text(to_string(hand))}, *play);
  }
  return in_numbers(position, plays);
}

void PositionTables::decorate(const Position& position, std::optional<Measure> measure,
                              HandClass hand, Cell& cell) {
  const std::optional<HandPlay> play = class_play(position, hand);
  cell.quiet = !play;
  cell.bold = play.has_value();
  if (!play) return;
  if (measure) {
    const double value = measure == Measure::equity ? 100 * play->equity : play->ev;
    cell.text += '\n' + fixed(value, std::abs(value) < 100 ? 1 : 0);
  }
  cell.band_height = std::clamp(play->reach, 0.2, 1.0);
  show_strategy(position, *play, cell);
}

}  // namespace explorer::ui
