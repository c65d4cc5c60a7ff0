#include "ui/video_poker/video_poker_page.hpp"

#include <QTabWidget>

#include "ui/common/busy_overlay.hpp"
#include "ui/common/format.hpp"
#include "ui/video_poker/card_sheet.hpp"
#include "ui/video_poker/card_view.hpp"
#include "ui/video_poker/curve_view.hpp"
#include "ui/video_poker/game_panel.hpp"
#include "ui/video_poker/hand_view.hpp"
#include "ui/video_poker/outcomes_view.hpp"
#include "ui/video_poker/risk_view.hpp"
#include "ui/video_poker/waiting_view.hpp"
#include "ui/video_poker/why_view.hpp"

namespace explorer::ui {

using namespace video_poker;

VideoPokerPage::VideoPokerPage(JobRunner& runner)
    : analysis_job_(new Job(runner, this)),
      reasons_job_(new Job(runner, this)),
      pinned_job_(new Job(runner, this)),
      card_job_(new Job(runner, this)),
      panel_(new GamePanel(inputs())),
      payout_(new Figure("payout", tr("Payout"),
                         tr("The mean pay divided by the bet, with the chosen strategy and the "
                            "royal at the progressive."))),
      frequency_(
          new Figure("royal-every", tr("One royal in (hands)"), tr("With the chosen strategy."))),
      cost_(new Figure("strategy-cost", tr("Cost against the best (points)"),
                       tr("The payout that the chosen strategy gives up, in percentage points."))),
      break_even_(new Figure("break-even", tr("Break-even progressive"),
                             tr("The progressive at which the best strategy pays 100%."))) {
  arrange(panel_, {payout_, frequency_, cost_, break_even_});
  add_views(runner);
  new BusyOverlay(*analysis_job_, results());
  new BusyOverlay(*card_job_, results());
  connect(panel_, &GamePanel::pays_changed, this, &VideoPokerPage::analyze_game);
  connect(panel_, &GamePanel::pin_changed, this, &VideoPokerPage::analyze_pinned);
  connect(panel_, &GamePanel::royals_changed, this, &VideoPokerPage::show_results);
  analyze_game();
}

void VideoPokerPage::add_views(JobRunner& runner) {
  auto* hand = new HandView(inputs());
  const auto add = [&](PokerView* view, const QString& title) {
    poker_views_.push_back(view);
    add_view(view, title);
    connect(view, &PokerView::strategy_picked, panel_, &GamePanel::set_strategy_royal);
    connect(view, &PokerView::hand_picked, this, [this, hand](const FiveCards& cards) {
      hand->set_hand(cards);
      views()->setCurrentWidget(hand);
    });
  };
  add(new CurveView(inputs()), tr("Curve"));
  add(new WhyView(inputs()), tr("Goals and reasons"));
  add(hand, tr("Hand"));
  add(new OutcomesView(runner), tr("Outcomes"));
  add(new CardView(runner), tr("Strategy card"));
  add(new WaitingView(inputs()), tr("Waiting"));
  add(new RiskView(runner, inputs()), tr("Risk"));
}

void VideoPokerPage::open_game(const QString& path) { panel_->open_game(path); }

void VideoPokerPage::resume() { outdated_ ? analyze_game() : show_results(); }

// The panel only holds games that are valid, so an analysis cannot fail.
void VideoPokerPage::analyze_game() {
  outdated_ = true;
  reasons_job_->abandon();
  if (must_wait()) {
    analysis_job_->abandon();
    return;
  }
  analysis_job_->run(
      [game = panel_->game(), earlier = analysis_](std::stop_token stop) {
        return analyze(game, earlier ? &*earlier : nullptr, stop);
      },
      [this](const Result<Analysis>& analysis) {
        analysis_ = analysis.value();
        outdated_ = false;
        reasons_.reset();
        show_results();
        reasons_job_->run([fresh = *analysis_](
                              std::stop_token) { return std::make_shared<const Reasons>(fresh); },
                          [this](std::shared_ptr<const Reasons> reasons) {
                            reasons_ = std::move(reasons);
                            show_results();
                          });
      });
}

void VideoPokerPage::analyze_pinned() {
  pinned_job_->abandon();
  pinned_.reset();
  show_results();
  if (!panel_->pinned()) return;
  pinned_job_->run(
      [game = *panel_->pinned(), earlier = analysis_](std::stop_token stop) {
        return analyze(game, earlier ? &*earlier : nullptr, stop);
      },
      [this](const Result<Analysis>& analysis) {
        pinned_ = analysis.value();
        show_results();
      });
}

void VideoPokerPage::make_card(const CardUse& use) {
  if (outdated_ || must_wait()) return;
  const PokerScene scene = current_scene();
  card_job_->run(
      [scene](std::stop_token stop) {
        return strategy_card(scene.analysis, scene.strategy_royal, stop);
      },
      [scene, use](const Result<StrategyCard>& card) {
        use(PokerSheet::card(scene, card.value()));
      });
}

PokerScene VideoPokerPage::current_scene() const {
  return {analysis_->with_royal(panel_->game().royal()), panel_->strategy_royal(), pinned_,
          reasons_};
}

void VideoPokerPage::show_results() {
  if (outdated_ || must_wait()) return;
  const PokerScene scene = current_scene();
  const Step& chosen = scene.chosen();
  payout_->set(percent(scene.payout(chosen), 3), scene.payout(chosen));
  frequency_->set(chosen.royal_every() ? fixed(*chosen.royal_every(), 0) : tr("Never"),
                  chosen.royal_every());
  const double cost = 100 * scene.curve().cost(chosen, scene.royal());
  cost_->set(fixed(cost, 3), cost);
  const double break_even = scene.curve().break_even_royal();
  break_even_->set(fixed(break_even, 0), break_even);
  for (PokerView* view : poker_views_) view->set_scene(scene);
}

}  // namespace explorer::ui
