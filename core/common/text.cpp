#include "core/common/text.hpp"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <optional>

namespace explorer {
namespace {

struct Character {
  std::string_view bytes;
  UChar32 point = 0;  // Negative if the bytes are malformed.
};

Character take_character(std::string_view& text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  std::size_t length = 0;
  UChar32 point = 0;
  U8_NEXT(bytes, length, text.size(), point);  // NOLINT(bugprone-inc-dec-in-conditions): ICU's own.
  const Character character{text.substr(0, length), point};
  text.remove_prefix(length);
  return character;
}

// The ASCII stand-in for a character: '\0' to drop it, nothing to keep it.
std::optional<char> stand_in(UChar32 point) {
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

bool is_utf8_text(std::string_view bytes) {
  while (!bytes.empty()) {
    if (take_character(bytes).point <= 0) return false;
  }
  return true;
}

std::string fold_width(std::string_view text) {
  std::string folded;
  folded.reserve(text.size());
  while (!text.empty()) {
    const auto [bytes, point] = take_character(text);
    const auto ascii = stand_in(point);
    if (!ascii) {
      folded += bytes;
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

std::string_view take_line(std::string_view& text) {
  const auto end = std::ranges::find_if(text, [](char c) { return c == '\r' || c == '\n'; });
  const std::string_view line(text.begin(), end);
  text.remove_prefix(line.size());
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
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
    const auto [bytes, point] = take_character(text);
    shown += point < 0 ? "?" : u_charType(point) == U_CONTROL_CHAR ? " " : bytes;
  }
  return shown + (text.empty() ? "\"" : "...\"");
}

int count_characters(std::string_view text) {
  const auto starts_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80; };
  return static_cast<int>(std::ranges::count_if(text, starts_character));
}

Result<std::string> parse_label(std::string_view text, int most_characters) {
  const std::string_view label = trim(text);
  const auto is_control = [](unsigned char byte) { return byte < ' '; };
  if (!is_utf8_text(label) || std::ranges::any_of(label, is_control) ||
      count_characters(label) > most_characters)
    return fail(Message("bad-name", "%1 is not one line of up to %2 characters.")
                    .with(quote(text), most_characters));
  return std::string(label);
}

Result<std::string> parse_name(std::string_view text, int most_characters) {
  if (trim(fold_width(text)).empty()) return fail(Message("no-name", "It needs a name."));
  return parse_label(text, most_characters);
}

}  // namespace explorer
