#include "ui/blackjack/blackjack_page.hpp"

#include "ui/blackjack/card_sheet.hpp"
#include "ui/blackjack/counting_view.hpp"
#include "ui/blackjack/grid_view.hpp"
#include "ui/blackjack/sidebar.hpp"
#include "ui/blackjack/strategy_card_view.hpp"
#include "ui/blackjack/tables_view.hpp"

namespace explorer::ui {

BlackjackPage::BlackjackPage(BlackjackModel& model)
    : Page(model, "blackjack"), model_(model), sidebar_(new BlackjackSidebar(model)) {
  arrange(sidebar_);
  auto* card = new StrategyCardView(model, paper_actions());
  add_view("grid", tr("EV grid"), new GridView(model));
  add_view("card", tr("Strategy card"), card);
  add_view("tables", tr("Tables"), new TablesView(model));
  add_view("counting", tr("Counting"), new CountingView(model));
  offer_card(card, model.solved, [&model] {
    return BlackjackSheet::card(model.solved.current()->analysis, model.solved.current()->grid);
  });
}

void BlackjackPage::show_inputs() {
  model_.effects.set_watched(true);
  sidebar_->refresh();
}

}  // namespace explorer::ui
