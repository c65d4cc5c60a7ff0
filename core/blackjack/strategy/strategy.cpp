#include "core/blackjack/strategy/strategy.hpp"

#include "core/blackjack/exact/round.hpp"
#include "core/common/names.hpp"

namespace explorer::blackjack {
namespace {

using Otherwise = Play::Otherwise;

Decision leaving_out(Decision decision, Action action) {
  decision.ev[action] = decision.unpeeked[action] = std::nullopt;
  return decision;
}

Play best_pair_play(const Decision& decision) {
  if (leaving_out(decision, Action::surrender).best() != Action::split)
    return {.otherwise = Otherwise::by_total};
  return {.surrenders = decision.best() == Action::surrender, .otherwise = Otherwise::split};
}

}  // namespace

std::vector<Play> plays_of(Row row) {
  using enum Otherwise;
  if (row.kind == Row::Kind::pair)
    return {{false, false, split}, {true, false, split}, {false, false, by_total}};
  return {{false, false, hit},  {false, false, stand}, {false, true, hit},
          {false, true, stand}, {true, false, hit},    {true, false, stand}};
}

std::string to_string(Play play) {
  std::string last = Names<Otherwise, 4>{{"H", "S", "P", "-"}}[play.otherwise];
  if (!play.surrenders && !play.doubles) return last;
  return (play.surrenders ? 'R' : 'D') + lowercase(last);
}

std::vector<Row> card_rows() {
  std::vector<Row> rows = grid_rows({});
  std::erase_if(rows, [](Row row) { return row.kind == Row::Kind::blackjack; });
  return rows;
}

Row total_row_of(const Hand& hand) {
  return {hand.is_soft() ? Row::Kind::soft : Row::Kind::hard, hand.total()};
}

Strategy::Strategy() : entries_(place_of({{Row::Kind::pair, kValueCount}, Value::ten}) + 1) {
  for (const Value pair : kValues) {
    for (const Value upcard : kValues)
      set_play({{Row::Kind::pair, points(pair)}, upcard}, {.otherwise = Otherwise::by_total});
  }
}

std::size_t Strategy::place_of(CardCell cell) {
  constexpr int kHardRows = 18;
  constexpr int kSoftRows = 10;
  const int row = cell.row.kind == Row::Kind::hard   ? cell.row.number - 4
                  : cell.row.kind == Row::Kind::pair ? kHardRows + kSoftRows + cell.row.number - 1
                                                     : kHardRows + cell.row.number - 12;
  return row * kValueCount + points(cell.upcard) - 1;
}

bool Strategy::add(const IndexPlay& play) {
  std::optional<IndexPlay>& place =
      play.decides_surrender() ? entry(play.cell).surrender : entry(play.cell).other;
  if (place) return false;
  place = play;
  return true;
}

void Strategy::remove_index_plays(CardCell cell) { entry(cell) = {play(cell)}; }

std::vector<IndexPlay> Strategy::index_plays(CardCell cell) const {
  std::vector<IndexPlay> plays;
  for (const auto& play : {entry(cell).surrender, entry(cell).other}) {
    if (play) plays.push_back(*play);
  }
  return plays;
}

std::vector<IndexPlay> Strategy::index_plays() const {
  std::vector<IndexPlay> plays;
  for (const Row row : card_rows()) {
    for (const Value upcard : kUpcards)
      std::ranges::copy(index_plays({row, upcard}), std::back_inserter(plays));
  }
  return plays;
}

int Strategy::index_count() const {
  return static_cast<int>(index_plays().size()) + (insurance_index ? 1 : 0);
}

Strategy Strategy::without_indices() const {
  Strategy plain = *this;
  for (Entry& each : plain.entries_) each = {each.play};
  plain.insurance_index.reset();
  plain.tags.reset();
  return plain;
}

Play Strategy::Entry::at(int count) const {
  Play now = other ? other->at(count) : surrender ? surrender->at(count) : play;
  if (surrender) now.surrenders = surrender->at(count).surrenders;
  return now;
}

CardCell Strategy::deciding_cell(const Hand& hand, Value upcard, Allowed allowed, int count) const {
  if (allowed.split) {
    const CardCell pair{{Row::Kind::pair, points(*pair_card(hand))}, upcard};
    if (entry(pair).at(count).action(allowed)) return pair;
  }
  return {total_row_of(hand), upcard};
}

Action Strategy::action(const Hand& hand, Value upcard, Allowed allowed, int count) const {
  if (hand.total() == 21) return Action::stand;
  return *entry(deciding_cell(hand, upcard, allowed, count)).at(count).action(allowed);
}

Play best_unsplit_play(const Decision& decision) {
  const Action best = leaving_out(decision, Action::split).best();
  const bool hits = decision.ev[Action::hit] > *decision.ev[Action::stand] + kTie;
  return {best == Action::surrender, best == Action::double_down,
          hits ? Otherwise::hit : Otherwise::stand};
}

Strategy basic_strategy(const StrategyGrid& grid) {
  Strategy basic;
  for (const Row row : card_rows()) {
    for (const Value upcard : kValues) {
      const GridCell* cell = find_cell(grid[upcard], row);
      if (row.kind != Row::Kind::pair && row.number >= (cell != nullptr ? 21 : 17)) {
        // Any 21 stands, and so does a high total that only longer hands can make in this shoe.
        basic.set_play({row, upcard}, {.otherwise = Otherwise::stand});
      } else if (cell != nullptr) {
        basic.set_play({row, upcard}, row.kind == Row::Kind::pair
                                          ? best_pair_play(cell->decision)
                                          : best_unsplit_play(cell->decision));
      }
    }
  }
  return basic;
}

Result<Strategy> basic_strategy(const Setup& setup, std::stop_token stop) {
  return analyze(setup.rules, setup.shoe, std::move(stop)).map([](const Analysis& analysis) {
    return basic_strategy(strategy_grid(analysis));
  });
}

}  // namespace explorer::blackjack
