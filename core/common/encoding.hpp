#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/common/result.hpp"

namespace explorer {

struct DecodedText {
  std::string text;  // UTF-8, with no byte-order mark.
  // Names a guessed encoding that is not Unicode, where the guess matters. A few Japanese
  // characters pass for Western ones, so the user must be able to tell.
  std::optional<Message> note;
};

// A file's bytes in the named encoding, or with no name in the one that ICU finds likeliest.
Result<DecodedText> decode_text(std::string_view bytes, const std::string& encoding = {});

using Decoder = Result<DecodedText> (*)(std::string_view bytes, const std::string& encoding);

// Whether ICU knows an encoding by this name.
Result<void> check_encoding(const std::string& encoding);

}  // namespace explorer
