#pragma once

#include "core/common/text.hpp"
#include "core/holdem/turns/card_rule.hpp"

namespace explorer::ui {

// A parser for a field that may be left blank.
inline auto blank_or(Result<holdem::CardRule> (*parse)(std::string_view)) {
  return [parse](const std::string& text) -> Result<std::optional<holdem::CardRule>> {
    if (trim(fold_width(text)).empty()) return std::nullopt;
    return parse(text);
  };
}

}  // namespace explorer::ui
