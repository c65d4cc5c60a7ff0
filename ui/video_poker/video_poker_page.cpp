#include "ui/video_poker/video_poker_page.hpp"

#include "ui/video_poker/bankroll_view.hpp"
#include "ui/video_poker/card_sheet.hpp"
#include "ui/video_poker/card_view.hpp"
#include "ui/video_poker/curve_view.hpp"
#include "ui/video_poker/hand_view.hpp"
#include "ui/video_poker/outcomes_view.hpp"
#include "ui/video_poker/sidebar.hpp"

namespace explorer::ui {

VideoPokerPage::VideoPokerPage(VideoPokerModel& model)
    : Page(model, "video-poker"), sidebar_(new PokerSidebar(model)) {
  arrange(sidebar_);
  auto* curve = new CurveView(model);
  auto* hand = new HandView(model);
  auto* card = new CardView(model, paper_actions());
  add_view("curve", tr("Royal curve"), curve);
  add_view("hand", tr("Hand"), hand);
  add_view("card", tr("Strategy card"), card);
  add_view("outcomes", tr("Outcomes"), new OutcomesView(model));
  add_view("bankroll", tr("Bankroll"), new BankrollView(model));
  offer_card(card, model.card, [&model] {
    return PokerSheet::card(model.card.answer()->request, model.card.answer()->value);
  });

  connect(curve, &CurveView::hand_dealt, this, [this, hand] { show_view(hand); });
  connect(card, &CardView::hand_dealt, this, [this, hand] { show_view(hand); });
}

void VideoPokerPage::open_game(const QString& path) { sidebar_->pay_table().open_game(path); }

void VideoPokerPage::show_inputs() { sidebar_->refresh(); }

}  // namespace explorer::ui
