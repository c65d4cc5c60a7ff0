#pragma once

#include "core/common/result.hpp"

// Early return for Result, like Rust's `?`:
//   EXPLORER_TRY(const Flop flop, parse_flop(text));
//   EXPLORER_CHECK(validate(rules));

#define EXPLORER_CHECK(expression) \
  if (auto checked_ = (expression); !checked_) return tl::unexpected(std::move(checked_.error()))

#define EXPLORER_JOIN_(a, b) a##b
#define EXPLORER_TEMPORARY_(line) EXPLORER_JOIN_(tried_, line)

// NOLINTBEGIN(bugprone-macro-parentheses): the target may be a declaration.
#define EXPLORER_TRY(target, expression)                                     \
  auto EXPLORER_TEMPORARY_(__LINE__) = (expression);                         \
  if (!EXPLORER_TEMPORARY_(__LINE__))                                        \
    return tl::unexpected(std::move(EXPLORER_TEMPORARY_(__LINE__).error())); \
  target = std::move(*EXPLORER_TEMPORARY_(__LINE__))
// NOLINTEND(bugprone-macro-parentheses)
