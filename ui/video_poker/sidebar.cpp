#include "ui/video_poker/sidebar.hpp"

#include "core/video_poker/line_titles.hpp"
#include "ui/design/buttons.hpp"
#include "ui/page/bindings.hpp"
#include "ui/video_poker/scales.hpp"
#include "ui/video_poker/words.hpp"

namespace explorer::ui {

using namespace video_poker;

PokerSidebar::PokerSidebar(VideoPokerModel& model)
    : Form(tokens::kGap),
      model_(model),
      games_(new Choice("game")),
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
      meter_answer_(new Note(Tone::quiet, "meter-chance")) {
  Choice::Items games;
  for (const Game& game : built_in_games())
    games.push_back({qt_text(game.id), translated(game_title(game))});
  games_->set_items(games);
  strategy_->set_stops(strategy_stops());

  add_under(tr("Game"), games_);
  add_wide(with_slider(model.game.progressive(), meter_,
                       tr("What the machine really pays for a royal flush (RF), in coins.")));
  add_wide(
      column_of({caption(tr("Choose holds")), row_of({{best_, 1}, {chase_, 1}}, tokens::kTight)},
                tokens::kTight));
  add_wide(strategy_row_ = with_slider(model.strategy_royal, strategy_,
                                       tr("What you pretend a royal pays when you choose holds. A "
                                          "higher value brings more royals at a lower payout.")));
  add_wide(pays_fold_ = new Fold("video-poker.pays", tr("Pay table"), pay_table_));
  auto* goals = new Fold("video-poker.goals", tr("Goals"), goals_form());
  goals->set_summary(tr("The strategy for a cost or a royal rate"));
  add_wide(goals);
  add_wide(pace_fold_ = new Fold("video-poker.pace", tr("Pace and meter"), pace_form()));
  pays_fold_->set_open(true);

  connect(games_, &Choice::chosen, this,
          [this] { model_.game.load(built_in_games()[games_->currentIndex()]); });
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

QWidget* PokerSidebar::pace_form() {
  BankrollModel& bankroll = model_.bankroll;
  auto* form = new Form;
  form->add(tr("Hands an hour"), field_for(bankroll.pace)->for_number());
  form->add(tr("Meter starts at"), meter_start_ = field_for(bankroll.meter_start)->for_number());
  form->add(tr("Mean at a hit"), meter_mean_ = field_for(bankroll.meter_mean)->for_number(),
            tr("Left blank, this is the progressive."));
  form->add(
      tr("Meter to reach"), field_for(bankroll.meter_target)->for_number(),
      tr("The meter grows steadily, so its value at a hit is its start plus an exponential."));
  form->add_wide(meter_answer_);
  return form;
}

void PokerSidebar::refresh() {
  const Game& game = model_.game.value();
  const auto stock = find_game(game.id);
  games_->setPlaceholderText(translated(game_title(game)));
  games_->show_key(stock && with_royal(*stock, game.royal()) == game ? qt_text(game.id)
                                                                     : QString());
  games_->update();
  best_->setChecked(model_.strategy_follows.value());
  chase_->setChecked(!model_.strategy_follows.value());
  strategy_row_->setVisible(!model_.strategy_follows.value());
  strategy_->show_value(model_.strategy_royal.value());
  pay_table_->refresh();
  pays_fold_->set_summary(tr("%1 lines, for a bet of %2").arg(game.lines.size()).arg(game.bet));
  show_pace();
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

void PokerSidebar::show_pace() {
  const BankrollModel& bankroll = model_.bankroll;
  pace_fold_->set_summary(tr("%1 hands an hour").arg(short_number(bankroll.pace.value())));
  meter_start_->setPlaceholderText(plain_number(usual_meter_start(model_.game.value())));
  meter_mean_->setPlaceholderText(plain_number(model_.game.value().royal()));
  const auto& meter = bankroll.meter.value();
  meter_answer_->say(bankroll.meter.is_stale() ? tr("Waiting for good inputs.")
                     : meter->chance
                         ? tr("The meter reaches %1 in %2 of its cycles.")
                               .arg(short_number(meter->target), percent(*meter->chance, 1))
                         : tr("Give a mean above the start: with this one the meter never grows."));
}

}  // namespace explorer::ui
