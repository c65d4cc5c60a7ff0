#include "core/blackjack/exact/grid.hpp"

#include <algorithm>
#include <map>

#include "core/blackjack/exact/hand_graph.hpp"
#include "core/blackjack/exact/round.hpp"

namespace explorer::blackjack {
namespace {

Row total_row(const Hand& hand) {
  return {hand.is_blackjack() ? Row::Kind::blackjack
          : hand.is_soft()    ? Row::Kind::soft
                              : Row::Kind::hard,
          hand.total()};
}

// Every hand of each row, shortest first.
std::map<Row, std::vector<Hand>> hands_by_row() {
  const HandGraph& graph = HandGraph::get();
  std::map<Row, std::vector<Hand>> rows;
  for (HandId id = 0; id < graph.size(); ++id) {
    const Hand& hand = graph.hand(id);
    if (hand.size() < 2) continue;
    rows[total_row(hand)].push_back(hand);
  }
  for (const Value card : kValues) rows[{Row::Kind::pair, points(card)}].push_back({card, card});
  return rows;
}

// The choices that a row stands for: a total never splits, and a blackjack is simply paid.
Decision decide_in_row(const Analysis& analysis, const Hand& hand, Value upcard, Row row) {
  Decision decision = analysis.decide(hand, upcard).value();
  for (const Action action : kActions) {
    const bool hidden = row.kind == Row::Kind::blackjack
                            ? action != Action::stand
                            : action == Action::split && row.kind != Row::Kind::pair;
    if (hidden) decision.ev[action] = decision.unpeeked[action] = std::nullopt;
  }
  return decision;
}

void add_share(ActionEvs& mean, const ActionEvs& evs, double share) {
  for (const Action action : kActions) {
    if (evs[action]) mean[action] = mean[action].value_or(0) + share * *evs[action];
  }
}

void add_share(Explanation& mean, const Explanation& one, double share) {
  mean.win += share * one.win;
  mean.push += share * one.push;
  mean.lose += share * one.lose;
  for (const Value card : kValues) {
    Explanation::Draw& draw = mean.draws[card];
    const double chance = share * one.draws[card].chance;
    if (chance == 0) continue;
    draw.chance += chance;
    draw.after_hit += (one.draws[card].after_hit - draw.after_hit) * chance / draw.chance;
    draw.after_double += (one.draws[card].after_double - draw.after_double) * chance / draw.chance;
  }
}

std::optional<GridCell> mean_cell(const Analysis& analysis, Value upcard, Row row,
                                  const std::vector<Hand>& hands) {
  const auto weight = [&](const Hand& hand) {
    return hand.size() == hands.front().size() ? analysis.hand_chance(hand, upcard) : 0;
  };
  double total = 0;
  for (const Hand& hand : hands) total += weight(hand);
  if (total == 0) return std::nullopt;
  GridCell cell{.row = row};
  for (const Hand& hand : hands) {
    const double share = weight(hand) / total;
    if (share == 0) continue;
    const Decision decision = decide_in_row(analysis, hand, upcard, row);
    add_share(cell.decision.ev, decision.ev, share);
    add_share(cell.decision.unpeeked, decision.unpeeked, share);
    cell.decision.chosen_before_peek |= decision.chosen_before_peek;
    add_share(cell.explanation, analysis.explain(hand, upcard).value(), share);
  }
  return cell;
}

void find_exceptions(const Analysis& analysis, Value upcard, const std::vector<Hand>& hands,
                     GridCell& cell) {
  // A longer hand cannot double or surrender, so it is held to the better of the other two.
  const ActionEvs& evs = cell.decision.ev;
  const Action fallback =
      evs[Action::hit] > *evs[Action::stand] + kTie ? Action::hit : Action::stand;
  const Action best = cell.decision.best();
  for (const Hand& hand : hands) {
    if (analysis.hand_chance(hand, upcard) == 0) continue;
    const Decision decision = decide_in_row(analysis, hand, upcard, cell.row);
    const double gain = decision.cost(decision.ev[best] ? best : fallback);
    if (gain > kTie) cell.exceptions.push_back({hand, decision.best(), gain});
  }
}

}  // namespace

std::vector<Row> grid_rows(const Rules& rules) {
  std::vector<Row> rows;
  for (int total = 4; total <= 21; ++total) rows.push_back({Row::Kind::hard, total});
  for (int total = 12; total <= 21; ++total) rows.push_back({Row::Kind::soft, total});
  rows.push_back({Row::Kind::blackjack, 21});
  if (rules.split_hands > 1) {
    for (const int pair : {2, 3, 4, 5, 6, 7, 8, 9, 10, 1}) rows.push_back({Row::Kind::pair, pair});
  }
  return rows;
}

Row row_of(const Hand& hand, const Rules& rules) {
  for (const Value card : kValues) {
    if (rules.split_hands > 1 && hand.is_pair_of(card)) return {Row::Kind::pair, points(card)};
  }
  return total_row(hand);
}

Hand example_hand(Row row) {
  const auto worth = [](int count) { return kValues[count - 1]; };
  if (row.kind == Row::Kind::pair) return {row.pair(), row.pair()};
  if (row.kind == Row::Kind::blackjack) return {Value::ace, Value::ten};
  const bool is_soft = row.kind == Row::Kind::soft;
  if (row.number == 21)
    return {is_soft ? Value::ace : Value::ten, Value::six, is_soft ? Value::four : Value::five};
  if (is_soft) return {Value::ace, worth(row.number - 11)};
  const int high = std::min(10, row.number - 2);
  return {worth(high), worth(row.number - high)};
}

GridColumn grid_column(const Analysis& analysis, Value upcard) {
  static const auto row_hands = hands_by_row();
  GridColumn column;
  if (!analysis.check_upcard(upcard)) return column;
  for (const Row row : grid_rows(analysis.rules())) {
    auto cell = mean_cell(analysis, upcard, row, row_hands.at(row));
    if (!cell) continue;
    find_exceptions(analysis, upcard, row_hands.at(row), *cell);
    column.push_back(std::move(*cell));
  }
  return column;
}

StrategyGrid strategy_grid(const Analysis& analysis) {
  StrategyGrid grid;
  for (const Value upcard : kValues) grid[upcard] = grid_column(analysis, upcard);
  return grid;
}

const GridCell* find_cell(const GridColumn& column, Row row) {
  const auto found = std::ranges::find(column, row, &GridCell::row);
  return found == column.end() ? nullptr : &*found;
}

FlippedCells flipped_cells(const StrategyGrid& before, const StrategyGrid& after) {
  FlippedCells flipped;
  for (const Value upcard : kValues) {
    for (const GridCell& cell : after[upcard]) {
      const GridCell* old = find_cell(before[upcard], cell.row);
      if (old != nullptr && old->decision.best() != cell.decision.best())
        flipped.emplace(cell.row, upcard);
    }
  }
  return flipped;
}

std::optional<double> best_before_peek(const Decision& decision) {
  ActionEvs evs = decision.unpeeked;
  evs[Action::surrender].reset();
  return decision.chosen_before_peek ? std::ranges::max(evs.items) : std::nullopt;
}

}  // namespace explorer::blackjack
