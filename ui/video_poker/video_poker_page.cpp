#include "ui/video_poker/video_poker_page.hpp"

#include "ui/video_poker/card/card_sheet.hpp"
#include "ui/video_poker/card/card_view.hpp"
#include "ui/video_poker/curve/curve_view.hpp"
#include "ui/video_poker/hand_view.hpp"
#include "ui/video_poker/money/bankroll_view.hpp"
#include "ui/video_poker/outcomes_view.hpp"
#include "ui/video_poker/practice/practice_view.hpp"
#include "ui/video_poker/sidebar.hpp"

namespace explorer::ui {

VideoPokerPage::VideoPokerPage(VideoPokerModel& model)
    : Page(model, "video-poker"), model_(model), sidebar_(new PokerSidebar(model)) {
  arrange(sidebar_);
  auto* curve = new CurveView(model);
  auto* hand = new HandView(model);
  auto* card = new CardView(model, paper_actions());
  auto* outcomes = new OutcomesView(model);
  add_view("curve", tr("Royal curve"), curve);
  add_view("hand", tr("Hand"), hand);
  add_view("card", tr("Strategy card"), card);
  add_view("outcomes", tr("Outcomes"), outcomes);
  add_view("bankroll", tr("Money"), new BankrollView(model));
  add_view("practice", tr("Practice"),
           new PokerPracticeView(model, [this, hand] { show_view(hand); }));
  offer_card(card, model.card.played, [&model] {
    return PokerSheet::card(model.card.played.answer()->request.play,
                            model.card.played.answer()->value);
  });

  connect(&sidebar_->game_picker(), &GamePicker::comparison_wanted, this,
          [this, outcomes] { show_view(outcomes); });
  connect(curve, &CurveView::hand_dealt, this, [this, hand] { show_view(hand); });
  connect(card, &CardView::hand_dealt, this, [this, hand] { show_view(hand); });
}

void VideoPokerPage::open_game(const QString& path) { sidebar_->pay_table().open_game(path); }

QString VideoPokerPage::caution() const {
  const std::vector<Message>& slips = model_.slips();
  return slips.empty() ? QString() : translated(slips.back());
}

bool VideoPokerPage::is_answer_near() const {
  return model_.play.status().kind == Status::Kind::working;
}

void VideoPokerPage::show_inputs() { sidebar_->refresh(); }

}  // namespace explorer::ui
