#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "core/common/result.hpp"
#include "core/common/text.hpp"

namespace explorer {

// The words that stand for an enum's values on the command line and in files, in the enum's order.
template <typename Enum, std::size_t Size>
struct Names {
  std::array<std::string_view, Size> words;

  std::string operator[](Enum value) const {
    return std::string(words[static_cast<std::size_t>(value)]);
  }

  Result<Enum> parse(std::string_view text) const {
    const std::string word = lowercase(trim(fold_width(text)));
    const auto found = std::ranges::find(words, word);
    if (found != words.end()) return static_cast<Enum>(found - words.begin());
    return fail(Message("unknown-choice", "%1 is not one of: %2.")
                    .with(quote(text), join({words.begin(), words.end()}, ", ")));
  }

  constexpr std::array<Enum, Size> values() const {
    std::array<Enum, Size> all{};
    for (std::size_t i = 0; i < Size; ++i) all[i] = static_cast<Enum>(i);
    return all;
  }
};

}  // namespace explorer
