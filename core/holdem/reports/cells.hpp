#pragma once

#include <optional>
#include <string_view>

#include "core/cards/card.hpp"

namespace explorer::holdem {

// Empty, "NA", "-" and the like.
bool is_blank_cell(std::string_view cell);

// With either decimal mark.
bool looks_like_number(std::string_view cell);

// A percent sign is allowed and dropped, and so are thousands marks.
std::optional<double> read_number_cell(std::string_view cell, char decimal_mark);

std::optional<Card> read_card_cell(std::string_view cell);

Message at_line(int line, const Message& cause);

}  // namespace explorer::holdem
