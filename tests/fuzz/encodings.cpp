#include "core/common/encoding.hpp"
#include "core/common/text.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace explorer;
  for (const char* encoding : {"", "Shift_JIS", "UTF-16LE"}) {
    if (const auto decoded = decode_text(input, encoding))
      require(is_utf8_text(decoded->text) && is_utf8_text(fold_width(decoded->text)));
  }
  require(is_utf8_text(quote(input)));
}
