#include "ui/blackjack/hand_answer.hpp"

#include "ui/blackjack/value_faces.hpp"
#include "ui/blackjack/words.hpp"

namespace explorer::ui {

using namespace blackjack;

HandAnswer::HandAnswer(BlackjackModel& model, const QString& prefix, QObject* parent)
    : QObject(parent),
      model_(model),
      cards_(new PlayingCards(prefix + "hand-cards", tr("Your cards"), PlayingCards::Size::large)),
      upcard_(new PlayingCards(prefix + "dealer-card", tr("The dealer's card"),
                               PlayingCards::Size::large)),
      play_(Answer::sentence(prefix + "play", {cards_, caption(tr("against")), upcard_})),
      overall_(
          Answer::figure(prefix + "overall-ev",
                         tr("The mean gain per round with best play, before any card is dealt."))),
      against_upcard_(Answer::figure(
          prefix + "upcard-ev",
          tr("The mean gain once the upcard is known, before your cards and any peek. Insurance is "
             "per unit of its own bet, and is no part of either figure."))) {
  connect(cards_, &PlayingCards::picked, this, &HandAnswer::offer_hand_card);
  connect(upcard_, &PlayingCards::picked, this, [this] {
    upcard_->offer(0, value_faces(kUpcards, 3), 0,
                   [this](int choice) { model_.upcard.set(kUpcards[choice]); });
  });
}

void HandAnswer::offer_hand_card(int place) {
  std::vector<Face> faces = value_faces(kUpcards, 2);
  const int count = model_.in_play.value()->cards().size();
  if (place < count && count > 2) faces.push_back({"×", {}, Face::State::open});
  cards_->offer(place, faces, 0, [this, place](int choice) {
    model_.change_card(place,
                       choice < kValueCount ? std::optional(kUpcards[choice]) : std::nullopt);
  });
}

void HandAnswer::refresh() {
  const Analysis& analysis = model_.solved.answer()->value.analysis;
  const Value upcard = model_.upcard.value();
  const auto as_percent = [](double ev) { return signed_fixed(100 * ev, 3) + '%'; };
  overall_->say(tr("Your edge at this table"), as_percent(analysis.overall_ev()),
                tr("with best play"), analysis.overall_ev());

  const std::optional<HandInPlay>& hand = model_.in_play.value();
  const QString against = tr("Your edge against %1").arg(qt_text(to_string(upcard)));
  if (!analysis.check_upcard(upcard)) {
    against_upcard_->wait(against, tr("None left"), tr("in this shoe"));
  } else {
    const bool is_insured = hand && hand->insurance_ev && hand->upcard == upcard;
    against_upcard_->say(against, as_percent(analysis.upcard_ev(upcard)),
                         is_insured ? tr("Insurance EV %1").arg(as_percent(*hand->insurance_ev))
                                    : tr("over all your hands"),
                         analysis.upcard_ev(upcard));
  }
  if (hand) {
    show_play(*hand);
  } else {
    play_->wait({}, tr("Mend your hand, or click a row"));
  }
}

void HandAnswer::show_play(const HandInPlay& hand) {
  constexpr std::size_t kMostShown = 4;  // The caption has them all.
  std::vector<Face> faces = value_faces(cards_of(hand.cards()), 2);
  faces.push_back(Face::open_place());
  faces.resize(std::min(faces.size(), kMostShown));
  cards_->set_faces(faces);
  upcard_->set_faces(value_faces({&hand.upcard, 1}, 3));

  const QString about = BlackjackWords::deal(hand);
  if (!hand.play) {
    play_->wait(about, tr("This shoe cannot deal it"));
    return;
  }
  const Decision& decision = hand.play->decision;
  QStringList costs;
  for (const Action action : kActions) {
    if (decision.ev[action] && action != decision.best())
      costs << BlackjackWords::short_action(action) + ' ' + fixed(decision.cost(action), 3);
  }
  const double ev = *decision.ev[decision.best()];
  play_->say(about, tr("EV %1").arg(signed_fixed(ev, 3)),
             costs.isEmpty() ? tr("There is no other choice")
                             : tr("Mistakes cost: %1").arg(costs.join(", ")),
             ev);
  play_->set_best(BlackjackWords::action(decision.best()));
}

}  // namespace explorer::ui
