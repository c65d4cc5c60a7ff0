// Five cards to hold from. Values are in coins, with the royal at what the machine pays.
#pragma once

#include <map>

#include "core/practice/drill.hpp"
#include "core/video_poker/practice/card_advice.hpp"

namespace explorer::video_poker {

// Its choices are the 32 holds, by their numbers.
struct HoldQuestion : practice::Question {
  FiveCards cards;
  std::shared_ptr<const HoldKinds> kinds;  // And so the game.
};

class HoldDrill : public practice::Drill {
 public:
  // The right holds are the card's, or with no card the best for the strategy value.
  HoldDrill(const Analysis& analysis, double strategy_royal,
            std::shared_ptr<const StrategyCard> card = {});

  Result<std::vector<practice::Sampled>> sample(practice::Random& random,
                                                std::stop_token stop) const override;
  practice::QuestionPointer recall(std::string_view text, std::stop_token stop) const override;

  // The words for a question's topic, or for a choice's kind.
  Message title(const std::string& kind) const;

 private:
  practice::QuestionPointer ask(const FiveCards& cards) const;

  std::shared_ptr<const HoldKinds> kinds_;
  double strategy_royal_;
  std::shared_ptr<const StrategyCard> card_;
  std::vector<std::string> names_;  // By kind.
  std::map<std::string, Message> titles_;
};

}  // namespace explorer::video_poker
