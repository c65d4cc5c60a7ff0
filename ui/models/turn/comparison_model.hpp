#pragma once

#include "core/holdem/study/comparison.hpp"
#include "ui/models/task.hpp"
#include "ui/models/turn/study_pool.hpp"

namespace explorer::ui {

// The open study's fit on two textures of flop, or beside another study's.
class ComparisonModel {
 public:
  enum class Sides : std::uint8_t { paired, connected, suits, high_card, own_textures, studies };
  using Pools = std::array<StudyPool, 2>;

  struct Question {
    Sides sides = Sides::paired;
    Pools pools;

    bool operator==(const Question&) const = default;
  };

  explicit ComparisonModel(TabModel& tab);
  // `typed` are the inputs behind the pool.
  void follow(const StudyPool& pool, std::vector<const TextInput*> typed, bool is_watched);

  bool lacks_other_study() const;

  ChoiceInput<Sides> sides;
  Typed<holdem::CardRule> first;
  Typed<std::optional<holdem::CardRule>> second;  // Blank for the rest.
  OpenStudy other;
  Task<Question, holdem::Comparison> result;

 private:
  std::array<holdem::CardRule, 2> textures() const;
};

}  // namespace explorer::ui
