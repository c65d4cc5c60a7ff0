#include "ui/video_poker/hand_view.hpp"

#include "ui/design/buttons.hpp"
#include "ui/page/bindings.hpp"
#include "ui/video_poker/tables.hpp"
#include "ui/video_poker/words.hpp"

namespace explorer::ui {

using namespace video_poker;

HandView::HandView(VideoPokerModel& model)
    : model_(model),
      cards_(new PlayingCards("dealt-cards", tr("Your cards"), PlayingCards::Size::large)),
      hold_(Answer::sentence("hold", {cards_})),
      worth_(Answer::figure("hold-ev",
                            tr("The hold's mean pay, with the royal at what the machine pays."))),
      cost_(Answer::figure(
          "hold-cost", tr("What the hold gives up against the one that is really worth most."))),
      deck_(new PlayingCards("deck", tr("Cards to pick from"), PlayingCards::Size::small)),
      best_holds_(new TableView("best-holds", tr("The best hold by strategy value"))),
      holds_(new TableView("holds", tr("All 32 holds"))) {
  holds_->allow_sorting();
  Field* typed = field_for(model.hand);
  typed->setFixedSize(170, tokens::kRowHeight);
  Panel* entry =
      (new Panel(deck_))
          ->titled(label_for(typed, tr("Hand"),
                             tr("Type five cards, with JK for a joker, or click them below."),
                             Tone::heading),
                   {typed, link("clear-hand", tr("Clear"), this, [this] { model_.deal({}); })});
  Panel* by_value = (new Panel(best_holds_))->titled(best_holds_->accessibleName());
  auto* holds = new Panel(holds_);
  arrange({{hold_, 56}, {worth_, 22}, {cost_, 22}},
          column_of({row_of({entry, {by_value, 1}}), {holds, 1}}));

  follow(model.dealt, {hold_, worth_, cost_, by_value, holds}, [this] {
    const std::optional<DealtHand>& hand = model_.dealt.value();
    return hand ? cards_text(hand->cards) + " · " + PokerWords::play(hand->play) : QString();
  });
  connect(deck_, &PlayingCards::picked, this,
          [this](int index) { model_.toggle_card(*deck().card_at(index)); });
  connect(cards_, &PlayingCards::picked, this, [this](int place) {
    cards_->offer(place, deck().faces(model_.hand.value(), Face::State::barred), deck().columns(),
                  [this, place](int index) { model_.set_card(place, *deck().card_at(index)); });
  });
}

void HandView::refresh() {
  deck_->set_faces(deck().faces(model_.hand.value(), Face::State::chosen), deck().columns());
  const std::optional<DealtHand>& hand = model_.dealt.value();
  if (hand && hand->holds) {
    show_hold(*hand);
    holds_->set_table(PokerTables::holds(*hand));
    best_holds_->set_table(PokerTables::best_holds(*hand));
    return;
  }
  std::vector<Face> faces = hand ? faces_of(hand->cards) : std::vector<Face>();
  hold_->wait({}, tr("Cards still to pick: %1").arg(5 - faces.size()),
              tr("Click them below, or type them"));
  faces.resize(5, Face::open_place());
  cards_->set_faces(faces);
  worth_->wait(tr("Its real EV"), tr("Needs five cards"));
  cost_->wait(tr("Its real cost"), tr("Needs five cards"));
  holds_->set_table({});
  best_holds_->set_table({});
}

void HandView::show_hold(const DealtHand& hand) {
  const HoldResult& chosen = hand.holds->holds.front();
  const HoldWorth& real = hand.worth.front();
  const std::vector<Card> held = held_cards(hand.five(), chosen.hold);
  std::vector<Face> faces;
  faces.reserve(hand.cards.size());
  for (const Card card : hand.cards)
    faces.push_back(Face::of(
        card, std::ranges::count(held, card) > 0 ? Face::State::chosen : Face::State::plain));
  cards_->set_faces(faces);

  const bool pretends = hand.play.strategy_royal != hand.play.royal();
  hold_->say(pretends
                 ? tr("Playing as if the royal paid %1").arg(short_number(hand.play.strategy_royal))
                 : tr("At a meter of %1").arg(short_number(hand.play.royal())),
             held.empty() ? tr("Discard all") : tr("Hold %1").arg(cards_text(held)),
             pretends ? tr("Its pretended EV is %1 coins").arg(fixed(chosen.ev, 3))
                      : tr("The best of all 32 holds"));
  worth_->say(tr("Its real EV"), fixed(real.ev, 3),
              tr("coins, for a bet of %1").arg(hand.play.game().bet), real.ev);
  cost_->say(tr("Its real cost"), fixed(real.cost, 3), tr("coins, against the best hold"),
             real.cost);
}

}  // namespace explorer::ui
