#include "core/common/encoding.hpp"

#include <iconv.h>

#include <cstdint>
#include <optional>

#include "core/common/text.hpp"

namespace explorer {
namespace {

std::optional<std::string> convert(std::string_view bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string source(bytes);
  std::string text(3 * bytes.size(), '\0');
  char* in = source.data();
  char* out = text.data();
  std::size_t in_left = source.size();
  std::size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left != 0) return std::nullopt;
  text.resize(text.size() - out_left);
  return text;
}

bool is_utf8(std::string_view bytes) {
  while (const std::size_t length = utf8_length(bytes)) bytes.remove_prefix(length);
  return bytes.empty();
}

// Mostly-ASCII text in UTF-16 has a zero in every other byte.
const char* utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  const std::string_view start = bytes.substr(0, 4096);
  std::size_t even_zeros = 0;
  std::size_t odd_zeros = 0;
  for (std::size_t at = 0; at < start.size(); ++at) {
    if (start[at] == '\0') ++(at % 2 == 0 ? even_zeros : odd_zeros);
  }
  if (odd_zeros > start.size() / 4) return "UTF-16LE";
  return even_zeros > start.size() / 4 ? "UTF-16BE" : nullptr;
}

std::optional<std::string> to_utf8(std::string_view bytes) {
  if (const char* order = utf16_order(bytes)) return convert(bytes, order);
  if (is_utf8(bytes)) return std::string(bytes);
  if (auto japanese = convert(bytes, "CP932")) return japanese;
  return convert(bytes, "CP1252");
}

}  // namespace

Result<std::string> decode_text(std::string_view bytes) {
  auto text = to_utf8(bytes);
  if (!text || text->find('\0') != std::string::npos) {
    return fail(Message("not-text", "This is not a text file in UTF-8, UTF-16 or Shift_JIS."));
  }
  if (text->starts_with("\xEF\xBB\xBF")) text->erase(0, 3);
  return std::move(*text);
}

}  // namespace explorer
