#include "ui/blackjack/blackjack_page.hpp"

#include "ui/blackjack/betting_view.hpp"
#include "ui/blackjack/card_sheet.hpp"
#include "ui/blackjack/counting_view.hpp"
#include "ui/blackjack/grid_view.hpp"
#include "ui/blackjack/practice/practice_view.hpp"
#include "ui/blackjack/sidebar.hpp"
#include "ui/blackjack/strategy_card_view.hpp"
#include "ui/blackjack/tables_view.hpp"

namespace explorer::ui {

BlackjackPage::BlackjackPage(BlackjackModel& model)
    : Page(model, "blackjack"),
      model_(model),
      sidebar_(new BlackjackSidebar(model)),
      card_(new StrategyCardView(model, paper_actions())) {
  arrange(sidebar_);
  auto* grid = new GridView(model);
  auto* counting = new CountingView(model);
  add_view("grid", tr("EV grid"), grid);
  add_view("card", tr("Strategy card"), card_);
  add_view("tables", tr("Tables"), new TablesView(model));
  add_view("counting", tr("Counting"), counting);
  add_view("betting", tr("Betting"), new BettingView(model, [this] {
             reveal(findChild<QWidget*>(model_.betting.seed.name()));
             show_field(model_.counting.penetration.name());
           }));
  add_view(
      "practice", tr("Practice"),
      new BlackjackPracticeView(
          model, [this, grid] { show_view(grid); }, [this, counting] { show_view(counting); }));
  offer_card(card_, model.paper, [&model] { return BlackjackSheet::card(model); });
}

void BlackjackPage::open_strategy(const QString& path) {
  show_view(card_);
  card_->open_strategy(path);
}

void BlackjackPage::show_inputs() {
  model_.effects.set_watched(true);
  sidebar_->refresh();
}

}  // namespace explorer::ui
