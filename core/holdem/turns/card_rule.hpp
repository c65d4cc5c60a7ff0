#pragma once

#include <string>
#include <vector>

#include "core/holdem/turns/classified_turns.hpp"

namespace explorer::holdem {

// A rule that marks turn cards, such as "over and not flush". docs/turn.md has its grammar.
class CardRule {
 public:
  static constexpr int kMostCharacters = 2000;
  static constexpr int kMostNesting = 50;  // Of parentheses.

  // An error points at its place in the text.
  static Result<CardRule> parse(std::string_view text);
  // One that asks only about the flop.
  static Result<CardRule> parse_texture(std::string_view text);

  const std::string& text() const { return text_; }
  CardRule negated() const;
  TurnSet marks(const ClassifiedTurns& turns) const;
  bool holds_on(const Flop& flop, bool wheel) const;  // For a texture.

  bool operator==(const CardRule& other) const { return text_ == other.text_; }

 private:
  class Parser;

  struct Operation {
    enum class Kind : std::uint8_t {
      factor,
      turn_rank,
      flush_draw,
      flop_paired,
      flop_connected,
      flop_suits,
      flop_high,
      negate,
      both,
      either
    };
    Kind kind = Kind::factor;
    Factor factor = Factor::over;
    RankMask ranks = 0;
    int suits = 0;

    bool asks_about_turn() const { return kind <= Kind::flush_draw; }
    bool is_true_of(const Flop& flop, bool wheel) const;
    TurnSet marks(const ClassifiedTurns& turns) const;
  };

  template <typename TermMarks>
  TurnSet evaluate(TermMarks marks_of) const;

  std::string text_;
  std::vector<Operation> operations_;  // Operands first.
};

}  // namespace explorer::holdem
