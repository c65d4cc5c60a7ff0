#include "ui/common/card_grid.hpp"

#include "ui/common/format.hpp"

namespace explorer::ui {

Card grid_card(int row, int column) {
  return Card(column == kRankCount ? kDeckSize + row : kDeckSize - 1 - column * kSuitCount - row);
}

Table card_grid(int deck_size, const std::function<void(Card, Cell&)>& decorate) {
  Table table{.rows = std::vector<std::vector<Cell>>(kSuitCount)};
  for (int column = 0; column < kRankCount + (deck_size > kDeckSize ? 1 : 0); ++column) {
    table.columns.push_back(
        {column < kRankCount ? card_text(grid_card(0, column)).left(1) : QString()});
    for (int row = 0; row < kSuitCount && grid_card(row, column).index() < deck_size; ++row) {
      const Card card = grid_card(row, column);
      decorate(card, table.rows[row].emplace_back(
                         Cell{.text = card_text(card), .centered = true, .has_cards = true}));
    }
  }
  return table;
}

}  // namespace explorer::ui
