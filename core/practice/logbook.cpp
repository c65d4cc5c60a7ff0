#include "core/practice/logbook.hpp"

#include <algorithm>

#include "core/common/try.hpp"

namespace explorer::practice {

void Logbook::add(const Subject& subject, Answer answer) {
  const std::scoped_lock lock(waiting_mutex_);
  waiting_.push_back({std::make_shared<const Subject>(subject), std::move(answer)});
}

std::vector<Entry> Logbook::waiting() {
  const std::scoped_lock lock(waiting_mutex_);
  return waiting_;
}

Result<void> Logbook::write() {
  const std::scoped_lock lock(file_mutex_);
  const std::vector<Entry> entries = waiting();
  if (entries.empty()) return {};
  EXPLORER_CHECK(append_to_history(file_, entries));
  last_read_.insert(last_read_.end(), entries.begin(), entries.end());
  const std::scoped_lock waiting_lock(waiting_mutex_);
  waiting_.erase(waiting_.begin(), waiting_.begin() + std::ssize(entries));
  return {};
}

Logbook::Reading Logbook::read(const Subject& subject) {
  const std::scoped_lock lock(file_mutex_);
  Reading reading;
  if (const Result<void> written = write(); !written) reading.trouble = written.error().cause;
  if (auto stored = read_history(file_, subject)) {
    last_read_ = std::move(*stored);
  } else if (!reading.trouble) {
    reading.trouble = stored.error().cause;
  }

  const auto take = [&](const std::vector<Entry>& entries) {
    for (const Entry& entry : entries) {
      if (is_same_subject(*entry.subject, subject)) reading.answers.push_back(entry.answer);
    }
  };
  take(last_read_);
  take(waiting());
  return reading;
}

Result<std::vector<Entry>> Logbook::read_all() {
  const std::scoped_lock lock(file_mutex_);
  std::ignore = write();  // What cannot be written is taken from memory.
  EXPLORER_TRY(std::vector<Entry> entries, read_history(file_));
  std::ranges::copy(waiting(), std::back_inserter(entries));
  return entries;
}

Result<void> Logbook::clear(const std::optional<Subject>& only) {
  const std::scoped_lock lock(file_mutex_);
  EXPLORER_CHECK(clear_history(file_, only));
  last_read_.clear();
  const std::scoped_lock waiting_lock(waiting_mutex_);
  std::erase_if(waiting_, [&](const Entry& entry) {
    return !only || is_same_subject(*entry.subject, *only);
  });
  return {};
}

}  // namespace explorer::practice
