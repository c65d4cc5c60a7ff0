#pragma once

#include <gmock/gmock.h>

#include <regex>

namespace explorer::test {

// On Windows GoogleTest's own expressions have no brackets.
inline auto has_pattern(const char* pattern) {
  return testing::ResultOf(
      std::string("holds ") + pattern,
      [wanted = std::regex(pattern)](const std::string& text) {
        return regex_search(text, wanted);
      },
      true);
}

}  // namespace explorer::test
