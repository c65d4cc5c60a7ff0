#pragma once

#include <set>
#include <utility>
#include <vector>

#include "core/common/message.hpp"

namespace explorer::holdem {

// What a reader tells the user: each thing once, and not so many that none is read.
class ReaderNotes {
 public:
  void add(const Message& note) {
    constexpr int kMostOfAKind = 10;
    if (!texts_.insert(note.text()).second) return;
    if (kinds_.count(note.code()) < kMostOfAKind) {
      kinds_.insert(note.code());
      notes_.push_back(note);
    } else if (!std::exchange(has_more_, true)) {
      notes_.push_back(Message("more-notes", "There are more notes like these."));
    }
  }

  const std::vector<Message>& all() const { return notes_; }

 private:
  std::vector<Message> notes_;
  std::set<std::string> texts_;
  std::multiset<std::string_view> kinds_;
  bool has_more_ = false;
};

}  // namespace explorer::holdem
