#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace explorer {

// Turns full-width letters, digits and signs, odd spaces and dashes into ASCII, and drops
// invisible marks. Every reader of typed text starts here.
std::string fold_width(std::string_view text);

std::string lowercase(std::string_view text);
std::string_view trim(std::string_view text);

// The trimmed, non-empty pieces between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);

// The text in quotation marks for a message: cut if long, and safe to print.
std::string quote(std::string_view text);

// The length of the UTF-8 character that starts the text, or 0 if it is malformed.
std::size_t utf8_length(std::string_view text);

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

inline bool has_text(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace explorer
