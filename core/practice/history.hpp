// Every answer, in one SQLite file that several programs may use at once. docs/file-formats.md
// gives its tables. Each call opens the file anew, so none depends on it staying in place.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "core/practice/answer.hpp"
#include "core/practice/drill.hpp"

namespace explorer::practice {

inline constexpr auto kHistoryFileName = "practice.sqlite";
inline constexpr int kHistoryVersion = 1;

struct Entry {
  std::shared_ptr<const Subject> subject;
  Answer answer;
};

inline bool is_same_subject(const Subject& one, const Subject& other) {
  return one.drill == other.drill && one.key == other.key;
}

// All or none of them. It makes the file if there is none.
Result<void> append_to_history(const std::filesystem::path& file, std::span<const Entry> entries);

// These two are for one subject, or else for all. A file that is not there has no answers.
Result<std::vector<Entry>> read_history(const std::filesystem::path& file,
                                        const std::optional<Subject>& only = {});  // Oldest first.
Result<void> clear_history(const std::filesystem::path& file, const std::optional<Subject>& only);

}  // namespace explorer::practice
