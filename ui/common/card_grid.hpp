#pragma once

#include <functional>

#include "core/cards/card.hpp"
#include "ui/common/table.hpp"

namespace explorer::ui {

// The deck as 13 columns from the ace down, by 4 rows from spades down. Jokers make a 14th column.
Table card_grid(int deck_size, const std::function<void(Card, Cell&)>& decorate);
Card grid_card(int row, int column);

}  // namespace explorer::ui
