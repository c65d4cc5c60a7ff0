#include "core/common/text.hpp"

#include <algorithm>
#include <optional>

namespace explorer {
namespace {

char32_t decode(std::string_view character) {
  char32_t point = static_cast<unsigned char>(character[0]) & (0xFFU >> (character.size() + 1));
  for (const char byte : character.substr(1)) point = point << 6U | (byte & 0x3FU);
  return point;
}

// The ASCII stand-in for a character: '\0' to drop it, nothing to keep it.
std::optional<char> stand_in(char32_t point) {
  if (point >= 0xFF01 && point <= 0xFF5E) return static_cast<char>(point - 0xFEE0);
  switch (point) {
    case 0x00A0:
    case 0x2009:
    case 0x202F:
    case 0x3000:
      return ' ';
    case 0x2010:
    case 0x2013:
    case 0x2014:
    case 0x2212:
      return '-';
    case U'、':
      return ',';
    case U'。':
      return '.';
    case U'×':
      return 'x';
    case U'「':
      return '[';
    case U'」':
      return ']';
    case 0x200B:
    case 0x200E:
    case 0xFE0E:
    case 0xFE0F:
    case 0xFEFF:
      return '\0';
    default:
      return std::nullopt;
  }
}

}  // namespace

std::size_t utf8_length(std::string_view text) {
  if (text.empty()) return 0;
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return 1;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (text.size() < length) return 0;
  if (!std::ranges::all_of(text.substr(1, length - 1), [](char c) { return (c & 0xC0) == 0x80; }))
    return 0;
  const char32_t point = decode(text.substr(0, length));
  const bool overlong = (length == 3 && point < 0x800) || (length == 4 && point < 0x10000);
  const bool surrogate = point >= 0xD800 && point <= 0xDFFF;
  return overlong || surrogate || point > 0x10FFFF ? 0 : length;
}

std::string fold_width(std::string_view text) {
  std::string folded;
  folded.reserve(text.size());
  while (!text.empty()) {
    const std::string_view character = text.substr(0, std::max<std::size_t>(1, utf8_length(text)));
    text.remove_prefix(character.size());
    const auto ascii = character.size() == 1 ? std::nullopt : stand_in(decode(character));
    if (!ascii) {
      folded += character;
    } else if (*ascii != '\0') {
      folded += *ascii;
    }
  }
  return folded;
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    if (const auto piece = trim(text.substr(0, end)); !piece.empty()) pieces.push_back(piece);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  std::string joined;
  for (const std::string& piece : pieces) {
    if (&piece != pieces.data()) joined += separator;
    joined += piece;
  }
  return joined;
}

std::string quote(std::string_view text) {
  constexpr int kLongest = 60;
  std::string shown = "\"";
  for (int count = 0; !text.empty() && count < kLongest; ++count) {
    const std::size_t length = utf8_length(text);
    const bool printable = length > 0 && static_cast<unsigned char>(text[0]) >= ' ';
    shown += printable ? text.substr(0, length) : length > 0 ? " " : "?";
    text.remove_prefix(std::max<std::size_t>(1, length));
  }
  return shown + (text.empty() ? "\"" : "...\"");
}

}  // namespace explorer
