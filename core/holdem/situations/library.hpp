#pragma once

#include <map>

#include "core/holdem/situations/situation.hpp"

// The user's own situations and ranges, and their file. See docs/file-formats.md.

namespace explorer::holdem {

inline constexpr std::size_t kMostLibraryBytes = 20'000'000;

// Both by name.
struct Library {
  std::map<std::string, Situation> situations;
  std::map<std::string, Range> ranges;

  bool operator==(const Library&) const = default;
};

Result<Library> parse_library(std::string_view text);  // UTF-8.
Result<std::string> library_to_json(const Library& library);

}  // namespace explorer::holdem
