#pragma once

#include <mutex>

#include "core/practice/history.hpp"

namespace explorer::practice {

// A history that goes on when its file cannot be written: answers wait in memory, and are tried
// again with each new one. Any thread may use it, and only `add` is sure to be quick.
class Logbook {
 public:
  struct Reading {
    std::vector<Answer> answers;     // With those that wait.
    std::optional<Message> trouble;  // Why some wait, or why the file could not be read.
  };

  explicit Logbook(std::filesystem::path file) : file_(std::move(file)) {}

  void add(const Subject& subject, Answer answer);
  Result<void> write();
  // These two write first, and so also find what other programs have added.
  Reading read(const Subject& subject);
  Result<std::vector<Entry>> read_all();
  Result<void> clear(const std::optional<Subject>& only);

 private:
  std::vector<Entry> waiting();

  const std::filesystem::path file_;
  std::recursive_mutex file_mutex_;  // Held while an answer moves from memory to the file.
  std::vector<Entry> last_read_;     // Stands in while the file cannot be read.
  std::mutex waiting_mutex_;
  std::vector<Entry> waiting_;
};

}  // namespace explorer::practice
