#include "ui/turn/position_tables.hpp"

#include <cmath>
#include <ranges>

#include "core/holdem/solver/class_play.hpp"
#include "ui/design/theme.hpp"
#include "ui/turn/hand_grid.hpp"
#include "ui/turn/move_words.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

QColor move_color(const Position& position, std::size_t move) {
  const Move::Kind kind = position.moves[move].kind;
  if (kind == Move::Kind::fold) return theme::fold();
  if (kind == Move::Kind::check || kind == Move::Kind::call) return theme::check_or_call();
  // A forced bet is the only move.
  const auto passive =
      static_cast<std::size_t>(std::ranges::count_if(position.moves, [](const Move& each) {
        return each.kind == Move::Kind::check || each.kind == Move::Kind::fold ||
               each.kind == Move::Kind::call;
      }));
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
  for (const Move& move : position.moves) table.columns.push_back({MoveWords::name(move) + " (%)"});
  for (const Move& move : position.moves)
    table.columns.push_back({PositionTables::tr("EV of %1").arg(MoveWords::name(move))});
  for (const auto& [name, play] : plays) {
    auto& row = table.rows.emplace_back(play_row(name, play));
    for (const double share : play.strategy) row.push_back(percent_cell(share, 1));
    for (const double ev : play.move_evs) row.push_back(number_cell(ev, 2));
  }
  return table;
}

auto listed_plays(const Position& position, std::optional<HandClass> only) {
  return position.hands | std::views::reverse | std::views::filter([only](const HandPlay& play) {
           return !only || HandClass::of(play.combo) == *only;
         });
}

// Bands for the moves' shares, which the tooltip spells out.
void show_strategy(const Position& position, const std::vector<double>& strategy, Cell& cell) {
  for (std::size_t move = 0; move < strategy.size(); ++move) {
    cell.bands.emplace_back(move_color(position, move), strategy[move]);
    cell.tip += MoveWords::name(position.moves[move]) + ": " + percent(strategy[move], 1) + '\n';
  }
}

Cell strategy_cell(const Position& position, const std::vector<double>& strategy) {
  const auto most = std::ranges::max_element(strategy);
  Cell cell{percent(*most, 0) + ' ' + MoveWords::name(position.moves[most - strategy.begin()])};
  show_strategy(position, strategy, cell);
  return cell;
}

void show_kind(const KindPlay& play, Cell& combos, Cell& equity) {
  combos = number_cell(play.combos, play.combos < 0.1  ? 3
                                    : play.combos < 1  ? 2
                                    : play.combos < 10 ? 1
                                                       : 0);
  combos.tip = PositionTables::tr("%1 of the range").arg(percent(play.share, 1));
  equity = percent_cell(play.equity, 0);
}

}  // namespace

QColor PositionTables::locked_fill() { return theme::tint(theme::Hue::purple); }

QString PositionTables::sized_name(const Position& position, std::size_t move) {
  const Move& made = position.moves[move];
  const Action& action = position.actions[move];
  const QString name = MoveWords::name(made);
  if (made.kind == Move::Kind::raise) return name + " (" + short_number(action.size) + "x)";
  const bool opens = made.amount > 0 && position.moves.front().kind != Move::Kind::fold;
  return opens ? name + " (" + percent(made.amount / position.pot, 0) + ')' : name;
}

Table PositionTables::moves(const Position& position, const std::optional<Position>& before,
                            bool draws_before) {
  Table table{{{tr("Move")}, {}, {before ? tr("After %") : tr("Frequency %")}}};
  if (before) table.columns.insert(table.columns.begin() + 2, {tr("Before %")});
  const auto frequency = [](const Position& where, std::size_t move) {
    Cell cell = percent_cell(where.frequencies[move], 1);
    cell.text += '%';
    return cell;
  };
  for (std::size_t move = 0; move < position.moves.size(); ++move) {
    const QColor color = move_color(position, move);
    auto& row = table.rows.emplace_back(std::vector{
        Cell{.text = sized_name(position, move), .swatch = color},
        Cell{.bands = {{color, (draws_before ? *before : position).frequencies[move]}}}});
    if (before) row.emplace_back(frequency(*before, move)).quiet = true;
    row.emplace_back(frequency(position, move)).bold = true;
  }
  return table;
}

Table PositionTables::kinds(const Position& position, const Seats& seats) {
  const Player actor = actor_at(position);
  Table table{{{tr("Kind")}}};
  for (const Player player : {actor, opponent_of(actor)}) {
    const QString whose = qt_text(seats[player]) + '\n';
    table.columns.push_back({whose + tr("combos"), tr("Each counts by how much of it gets here.")});
    table.columns.push_back({whose + tr("EQ %"), TurnWords::measure(Measure::equity).meaning});
    if (player == actor) table.columns.push_back({whose + tr("plays")});
  }
  const std::vector<KindPlay> acting = play_by_kind(position.hands, position.board);
  const std::vector<KindPlay> waiting = play_by_kind(position.waiting_hands, position.board);
  for (const HandKind kind : kHandKinds.values()) {
    const auto own = std::ranges::find(acting, kind, &KindPlay::kind);
    const auto other = std::ranges::find(waiting, kind, &KindPlay::kind);
    if (own == acting.end() && other == waiting.end()) continue;
    auto& row = table.rows.emplace_back(table.columns.size());
    row[0].text = MoveWords::kind(kind);
    if (own != acting.end()) {
      show_kind(*own, row[1], row[2]);
      row[3] = strategy_cell(position, own->strategy);
    }
    if (other != waiting.end()) show_kind(*other, row[4], row[5]);
  }
  return table;
}

Table PositionTables::kinds_in_numbers(const Position& position, const Seats& seats) {
  Table table{{{tr("Player")},
               {tr("Kind")},
               {tr("Combos")},
               {tr("Share %")},
               {TurnWords::measure(Measure::equity).name + " %"},
               {TurnWords::measure(Measure::ev).name}}};
  for (const Move& move : position.moves) table.columns.push_back({MoveWords::name(move) + " (%)"});
  const Player actor = actor_at(position);
  for (const auto& [player, plays] :
       {std::pair(actor, &position.hands), {opponent_of(actor), &position.waiting_hands}}) {
    for (const KindPlay& play : play_by_kind(*plays, position.board)) {
      auto& row = table.rows.emplace_back(
          std::vector{Cell{qt_text(seats[player])}, Cell{MoveWords::kind(play.kind)},
                      number_cell(play.combos, 1), percent_cell(play.share, 1),
                      percent_cell(play.equity, 1), number_cell(play.ev, 2)});
      for (const double share : play.strategy) row.push_back(percent_cell(share, 1));
      row.resize(table.columns.size());
    }
  }
  return table;
}

Table PositionTables::move_evs(const Position& position, std::optional<HandClass> only,
                               bool as_costs) {
  Table table{{{tr("Hand")}}};
  for (std::size_t move = 0; move < position.moves.size(); ++move)
    table.columns.push_back({MoveWords::name(position.actions[move]).replace(' ', '\n'),
                             sized_name(position, move), sized_name(position, move)});
  for (const HandPlay& play : listed_plays(position, only)) {
    auto& row = table.rows.emplace_back(1, combo_cell(play.combo));
    const std::vector<double> costs = mistake_costs(play);
    for (std::size_t move = 0; move < costs.size(); ++move) {
      Cell& cell = row.emplace_back(number_cell(as_costs ? costs[move] : play.move_evs[move], 2));
      cell.best = costs[move] == 0;
      cell.tip = tr("EV %1, which is %2 below the best. Played %3 of the time.")
                     .arg(fixed(play.move_evs[move], 3), fixed(costs[move], 3),
                          percent(play.strategy[move], 1));
    }
  }
  return table;
}

Table PositionTables::hands(const Position& position, std::optional<HandClass> only) {
  Table table = play_header();
  table.columns.push_back({tr("Strategy")});
  for (const HandPlay& play : listed_plays(position, only))
    table.rows.emplace_back(play_row(combo_cell(play.combo), play))
        .push_back(strategy_cell(position, play.strategy));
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
  const double most_reach = std::ranges::max_element(position.hands, {}, &HandPlay::reach)->reach;
  cell.band_height = std::clamp(play->reach / most_reach, 0.2, 1.0);
  if (play->is_locked) cell.fill = locked_fill();
  show_strategy(position, play->strategy, cell);
  cell.tip += tr("Equity %1, EV %2").arg(percent(play->equity, 1), fixed(play->ev, 2));
}

}  // namespace explorer::ui
