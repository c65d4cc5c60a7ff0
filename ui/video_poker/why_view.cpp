#include "ui/video_poker/why_view.hpp"

#include "ui/common/format.hpp"
#include "ui/common/layout.hpp"
#include "ui/common/table_view.hpp"
#include "ui/common/theme.hpp"
#include "ui/video_poker/tables.hpp"

namespace explorer::ui {

using namespace video_poker;

WhyView::WhyView(Inputs& inputs)
    : budget_(number_field({0, 1e6}, 2)),
      goal_(number_field({1, 1e12}, 32000)),
      budget_answer_(new Note(Note::Tone::plain)),
      goal_answer_(new Note(Note::Tone::plain)),
      low_(number_field({0, kMostStrategyRoyal}, 4500)),
      high_(number_field({0, kMostStrategyRoyal}, 60000)),
      table_(new TableView("overtakes", tr("Why the curve bends"))) {
  for (const auto& [name, field] : {std::pair("most-cost", budget_),
                                    {"royal-goal", goal_},
                                    {"stretch-from", low_},
                                    {"stretch-to", high_}}) {
    inputs.add(name, field);
    field->setFixedWidth(100);
    connect(field, &Field::accepted, this, [this] { invalidate(); });
  }
  budget_answer_->setObjectName("budget-answer");
  goal_answer_->setObjectName("goal-answer");
  const auto use = [this](const Step* step) {
    emit strategy_picked(scene()->curve().round_value(*step));
  };
  auto* use_budget = button("use-budget", tr("Play it"), this, [this, use] {
    if (scene()) use(within_budget());
  });
  use_goal_ = button("use-goal", tr("Play it"), this, [this, use] {
    if (scene()) use(reaching_goal());
  });
  table_->allow_sorting();
  table_->setFont(theme::scaled(font(), 0.92));
  setLayout(column_of(
      {new Note(Note::Tone::heading, tr("Ask backwards")),
       row_of({label_for(budget_, tr("The most royals for this many points of payout:")),
               budget_,
               use_budget,
               {}}),
       budget_->problem(),
       budget_answer_,
       row_of({label_for(goal_, tr("The cheapest way to one royal in:")), goal_, use_goal_, {}}),
       goal_->problem(),
       goal_answer_,
       new Note(Note::Tone::heading, tr("Why the curve bends")),
       row_of({label_for(low_, tr("Strategy values above")),
               low_,
               label_for(high_, tr("up to")),
               high_,
               {}}),
       low_->problem(),
       high_->problem(),
       {table_, 1}}));
  connect(table_, &TableView::opened, this,
          [this](int row) { emit hand_picked(FiveCards(overtakes_[row].example)); });
}

const Step* WhyView::within_budget() const {
  return &scene()->curve().most_royals_within(budget_->value() / 100, scene()->royal());
}

const Step* WhyView::reaching_goal() const {
  return scene()->curve().cheapest_reaching(goal_->value(), scene()->royal());
}

QString WhyView::describe(const Step* step) const {
  const Curve& curve = scene()->curve();
  if (step == nullptr)
    return tr("No strategy does that. The limit is one in %1.")
        .arg(fixed(*curve.steps().back().royal_every(), 2));
  return tr("Strategy value %1: one royal in %2, at a payout of %3 (%4 points below the best).")
      .arg(short_number(curve.round_value(*step)),
           step->royal_every() ? fixed(*step->royal_every(), 0) : "–",
           percent(scene()->payout(*step), 3), fixed(100 * curve.cost(*step, scene()->royal()), 3));
}

void WhyView::refresh(const PokerScene& scene) {
  budget_answer_->say(describe(within_budget()));
  goal_answer_->say(describe(reaching_goal()));
  use_goal_->setEnabled(reaching_goal() != nullptr);
  const bool in_order = low_->value() < high_->value();
  high_->set_problem(in_order ? QString() : tr("The stretch must end above its start."));
  if (!in_order || !scene.reasons) return;
  overtakes_ = scene.reasons->between(low_->value(), high_->value(), scene.royal());
  table_->set_table(PokerTables::overtakes(scene.game(), overtakes_));
}

}  // namespace explorer::ui
