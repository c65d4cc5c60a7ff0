#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/common/result.hpp"

namespace explorer {

// Turns full-width letters, digits and signs, odd spaces and dashes into ASCII, and drops
// invisible marks. Every reader of typed text starts here.
std::string fold_width(std::string_view text);

std::string lowercase(std::string_view text);
std::string_view trim(std::string_view text);

// The trimmed, non-empty pieces between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
// Removes the first line and its end, of any kind.
std::string_view take_line(std::string_view& text);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);

// The text in quotation marks for a message: cut if long, and safe to print.
std::string quote(std::string_view text);

// Well-formed, and with no zero byte.
bool is_utf8_text(std::string_view bytes);

int count_characters(std::string_view text);

// One line of text, trimmed. A label may be blank, and a name may not.
Result<std::string> parse_label(std::string_view text, int most_characters);
Result<std::string> parse_name(std::string_view text, int most_characters);

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

inline bool has_text(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace explorer
