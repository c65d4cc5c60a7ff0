#pragma once

#include "ui/design/answers.hpp"
#include "ui/design/playing_cards.hpp"
#include "ui/models/blackjack/blackjack_model.hpp"

namespace explorer::ui {

// What to do with the hand in play, beside what the table and the upcard are worth.
class HandAnswer : public QObject {
  Q_OBJECT

 public:
  // The widgets' names start with `prefix`.
  HandAnswer(BlackjackModel& model, const QString& prefix, QObject* parent);
  void refresh();

  Answer* play() const { return play_; }
  Answer* overall() const { return overall_; }
  Answer* against_upcard() const { return against_upcard_; }

 private:
  void show_play(const HandInPlay& hand);
  void offer_hand_card(int place);

  BlackjackModel& model_;
  PlayingCards* cards_;
  PlayingCards* upcard_;
  Answer* play_;
  Answer* overall_;
  Answer* against_upcard_;
};

}  // namespace explorer::ui
