#include "ui/video_poker/sidebar.hpp"

#include "ui/design/buttons.hpp"
#include "ui/page/bindings.hpp"
#include "ui/video_poker/scales.hpp"
#include "ui/video_poker/words.hpp"

namespace explorer::ui {

using namespace video_poker;

PokerSidebar::PokerSidebar(VideoPokerModel& model)
    : Form(tokens::kGap),
      model_(model),
      games_(new GamePicker(model)),
      meter_(new Slider("progressive-slider", tr("RF progressive"))),
      strategy_(new Slider("strategy-royal-slider", tr("Strategy value"))),
      best_(pill("best-payout", tr("Best payout"), this,
                 [this] {
                   model_.strategy_follows.set(true);
                   refresh();
                 })),
      chase_(pill("chase-royal", tr("Chase the royal"), this,
                  [this] {
                    model_.chase_royals();
                    refresh();
                  })),
      pay_table_(new PayTable(model)),
      slips_(new Note(Tone::error, "slips")),
      money_(new MoneyForm(model)) {
  strategy_->set_stops(strategy_stops());

  add_wide(games_);
  add_wide(with_slider(model.game.progressive(), meter_,
                       tr("What the machine really pays for a royal flush (RF), in coins.")));
  add_wide(
      column_of({caption(tr("Choose holds")), row_of({{best_, 1}, {chase_, 1}}, tokens::kTight)},
                tokens::kTight));
  add_wide(strategy_row_ = with_slider(model.strategy_royal, strategy_,
                                       tr("What you pretend a royal pays when you choose holds. A "
                                          "higher value brings more royals at a lower payout.")));
  add_wide(pays_fold_ = new Fold("video-poker.pays", tr("Pay table"), pay_table_));
  add_wide(slips_);
  add_wide(pace_fold_ = new Fold("video-poker.pace", tr("Money and pace"), money_));
  auto* goals = new Fold("video-poker.goals", tr("Goals"), goals_form());
  goals->set_summary(tr("The strategy for a cost or a royal rate"));
  add_wide(goals);
  pays_fold_->set_open(true);

  connect(findChild<Field*>("progressive"), &Field::typed, this, [this] { model_.forget_drag(); });
  connect(meter_, &Slider::grabbed, this, [this] { model_.begin_drag(); });
}

QWidget* PokerSidebar::with_slider(TextInput& input, Slider* slider, const QString& tip) {
  Field* field = field_for(input)->for_number(96);
  connect(slider, &Slider::moved, &input,
          [&input](double coins) { input.type(typed_number(coins)); });
  return holder_of(column_of(
      {row_of({{label_for(field, slider->accessibleName(), tip, Tone::heading), 1}, field}),
       slider->with_labels()},
      0));
}

QWidget* PokerSidebar::goals_form() {
  auto* form = new Form;
  const auto add_goal = [&](const QString& id, const QString& question, TextInput& input,
                            auto step) {
    const auto play_it = [this, step] {
      const std::optional<Play>& play = model_.play.value();
      if (const Step* found = play ? (model_.curve.*step)(*play) : nullptr)
        model_.play_as_if(play->curve().round_value(*found));
    };
    const Goal& goal = goals_.emplace_back(Goal{step, new Note(Tone::quiet, id + "-answer"),
                                                link("use-" + id, tr("Play it"), this, play_it)});
    form->add(question, field_for(input)->for_number());
    form->add_wide(row_of({{goal.answer, 1}, goal.use}, 0));
  };
  add_goal("budget", tr("Points of payout to give up"), model_.curve.most_cost,
           &CurveModel::within_cost);
  add_goal("goal", tr("Cheapest way to one royal in"), model_.curve.royal_goal,
           &CurveModel::reaching_goal);
  return form;
}

void PokerSidebar::refresh() {
  const Game& game = model_.game.value();
  games_->refresh();
  best_->setChecked(model_.strategy_follows.value());
  chase_->setChecked(!model_.strategy_follows.value());
  strategy_row_->setVisible(!model_.strategy_follows.value());
  strategy_->show_value(model_.strategy_royal.value());
  pay_table_->refresh();
  pays_fold_->set_summary(tr("%1 lines, for a bet of %2").arg(game.lines.size()).arg(game.bet));
  slips_->say(translated(model_.slips(), 3));
  money_->refresh();
  pace_fold_->set_summary(money_->summary());
  if (const std::optional<Play>& play = model_.play.value()) {
    meter_->set_stops(meter_stops(usual_meters(play->game(), play->curve())));
    meter_->show_value(game.royal());
    show_goals(*play);
  }
}

void PokerSidebar::show_goals(const Play& play) {
  const Curve& curve = play.curve();
  for (const Goal& goal : goals_) {
    const Step* step = (model_.curve.*goal.step)(play);
    goal.use->setEnabled(step != nullptr && !model_.play.is_stale());
    goal.answer->say(model_.play.is_stale() ? tr("Waiting for the curve.")
                     : step == nullptr
                         ? tr("No strategy does that. The limit is one in %1.")
                               .arg(PokerWords::royal_every(curve.steps().back()))
                         : tr("Strategy value %1: one royal in %2, at a payout of %3 (%4 points "
                              "below the best).")
                               .arg(short_number(curve.round_value(*step)),
                                    PokerWords::royal_every(*step), percent(play.payout(*step), 3),
                                    fixed(100 * curve.cost(*step, play.royal()), 3)));
  }
}

}  // namespace explorer::ui
