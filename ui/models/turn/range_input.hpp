#pragma once

#include "core/holdem/game/player.hpp"
#include "core/holdem/range.hpp"
#include "ui/common/files.hpp"
#include "ui/models/tab_model.hpp"
#include "ui/models/work.hpp"

namespace explorer::ui {

// One player's range: as text, painted, or picked from a file.
class RangeInput {
 public:
  RangeInput(TabModel& tab, holdem::Player player);

  holdem::Player player() const { return player_; }
  const holdem::Range& range() const { return text.value().range; }
  void show(const holdem::Range& range);  // As part of another edit.
  // That of the last ready-made situation.
  void set_example(const holdem::Range& example) { example_ = example; }
  void use_example();
  bool is_example() const { return range() == example_; }
  // Starting a stroke on a hand that has the brush's weight erases.
  void paint(holdem::HandClass hand, bool starts_stroke);

  // An empty encoding is detected.
  void open(const QString& path, const std::string& encoding = {});
  void take_entry(int index);
  const TextFile& file() const { return file_; }
  const std::vector<holdem::RangeEntry>& entries() const { return entries_; }
  int entry() const { return entry_; }
  const std::optional<Error>& file_problem() const { return file_problem_; }
  // About the text, or the entry that it came from.
  const std::vector<Message>& warnings() const;

  Typed<holdem::RangeReading> text;
  NumberInput brush;  // In percent.
  Work shown;         // Held while the text cannot be read.

 private:
  TabModel& tab_;
  holdem::Player player_;
  holdem::Range example_;
  double stroke_weight_ = 1;
  TextFile file_;
  std::vector<holdem::RangeEntry> entries_;
  int entry_ = 0;
  std::optional<Error> file_problem_;
};

}  // namespace explorer::ui
