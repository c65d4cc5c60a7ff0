#pragma once

#include "core/video_poker/advice/hold_worth.hpp"
#include "core/video_poker/machine/families.hpp"
#include "ui/models/video_poker/bankroll_model.hpp"
#include "ui/models/video_poker/card_model.hpp"
#include "ui/models/video_poker/curve_model.hpp"
#include "ui/models/video_poker/line_inputs.hpp"
#include "ui/models/video_poker/own_games.hpp"
#include "ui/models/video_poker/poker_practice.hpp"

namespace explorer::ui {

// A hand, with what each hold is worth as the strategy pretends and as the machine pays.
struct DealtHand {
  Play play;
  std::vector<Card> cards;                         // Up to five.
  std::optional<video_poker::HandAnalysis> holds;  // With all five.
  std::vector<video_poker::HoldWorth> worth;

  video_poker::FiveCards five() const { return {cards[0], cards[1], cards[2], cards[3], cards[4]}; }
};

class VideoPokerModel : public TabModel {
 public:
  explicit VideoPokerModel(JobRunner& runner);
  ~VideoPokerModel() override;

  // What looks like a typing slip in the game as it is.
  const std::vector<Message>& slips() const { return slips_; }

  // Holds are chosen as if the royal paid this. At the progressive itself they follow it again.
  void play_as_if(double coins);
  void chase_royals();

  // The meter at which the last drag began, while the pays are still the same.
  std::optional<double> ghost() const;
  void begin_drag();
  void forget_drag() { before_drag_.reset(); }

  void set_pinned(bool is_pinned);
  const video_poker::Analysis* pinned_analysis() const;

  void deal(std::span<const Card> cards);
  void toggle_card(Card toggled);
  void set_card(int place, Card dealt_card);  // A place past the last adds it.

  GameInputs game;
  LineInputs lines;
  OwnGames own_games;
  NumberInput strategy_royal;
  Flag strategy_follows;
  ValueInput<std::optional<video_poker::Game>> pinned;
  Typed<std::vector<Card>> hand;

  Snapshot<Play> play;
  Snapshot<DealtHand> dealt;
  Task<Play, video_poker::OutcomeTable> outcomes;
  // Its request is the game that heads the family, or null for a game that is in none.
  Task<const video_poker::Game*, std::vector<video_poker::Relative>> family;
  PokerCardModel card;
  MoneyModel money;
  CurveModel curve;
  BankrollModel bankroll;
  PokerPractice practice;

 protected:
  void follow_inputs() override;

 private:
  void follow_hand();

  // One analysis serves every meter, so its request has none.
  Task<video_poker::Game, video_poker::Analysis> analysis_;
  Task<video_poker::Game, video_poker::Analysis> pinned_analysis_;
  std::optional<video_poker::Game> before_drag_;
  std::vector<Message> slips_;
};

}  // namespace explorer::ui
