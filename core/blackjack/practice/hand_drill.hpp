#pragma once

#include "core/blackjack/practice/hand_question.hpp"

namespace explorer::blackjack {

struct HandDrillOptions {
  Strategy card;
  Grading grading = Grading::card;
  bool asks_insurance = false;

  // That decides which hands come up: the card if that is what is graded.
  Strategy played(const Strategy& basic) const {
    return grading == Grading::card ? card.without_indices() : basic;
  }
  bool operator==(const HandDrillOptions&) const = default;
};

// Hands of any length, each as often as it is met. One that is met after a split is asked as if
// it had been dealt, if the same play is open to it.
class HandDrill : public practice::Drill {
 public:
  Result<std::vector<practice::Sampled>> sample(practice::Random& random,
                                                std::stop_token stop) const override;
  practice::QuestionPointer recall(std::string_view text, std::stop_token stop) const override;

 protected:
  HandDrill(practice::Subject subject, const Setup& setup, HandDrillOptions options,
            const Strategy& basic);

  const Setup& setup() const { return setup_; }
  const HandDrillOptions& options() const { return options_; }

  // Gives the hand its count, if the drill has them, and returns its exposure.
  virtual double deal_count(AskedHand& /*asked*/, practice::Random& /*random*/) const { return 1; }
  virtual std::optional<HandQuestion> price(const AskedHand& asked) const = 0;

 private:
  void add_hands(Value upcard, const Strategy& played, const Strategy& basic);
  practice::QuestionPointer ask(const AskedHand& asked) const;

  Setup setup_;
  HandDrillOptions options_;
  std::vector<AskedHand> hands_;
  std::vector<double> frequencies_;  // In a round.
};

// With the shoe as it is. The card's indices are left out.
practice::DrillPointer plain_drill(const Analysis& analysis, HandDrillOptions options,
                                   const Strategy& basic);

// Whether the player decides before the dealer looks, and so in every round.
inline bool is_before_peek(const Rules& rules, const Hand& hand) {
  return rules.surrender == Surrender::early && hand.size() == 2;
}

}  // namespace explorer::blackjack
