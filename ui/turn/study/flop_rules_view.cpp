#include "ui/turn/study/flop_rules_view.hpp"

#include "ui/design/buttons.hpp"
#include "ui/page/bindings.hpp"
#include "ui/turn/study/study_words.hpp"

namespace explorer::ui {

using namespace holdem;

FlopRulesView::FlopRulesView(TurnModel& model)
    : StudyPart(model),
      rules_(studies_.flop_rules),
      answer_(Answer::sentence("flop-rule")),
      means_(new TableView("flop-rule-means", tr("What each rule costs, on average"))),
      flops_(new TableView("flop-rule-flops", tr("What each rule costs, by flop"))),
      accuracy_(field_for(rules_.accuracy)->for_number(56)),
      solve_(
          link("price-the-rest", tr("Solve the rest"), this, [this] { rules_.solve_the_rest(); })) {
  means_->fix_height_to_rows();
  means_->stretch_column(0);
  flops_->allow_sorting();
  auto* means = new Panel(means_);
  flops_panel_ = (new Panel(flops_))->titled(flops_->accessibleName(), {solve_});
  arrange({answer_}, column_of({means, {flops_panel_, 1}}), make_controls());
  follow(rules_.costs, {answer_, means, flops_panel_}, [this] {
    const FlopRulesModel::Question& asked = rules_.costs.answer()->request;
    return StudyWords::name(asked.path) + " · " +
           qt_text(subject_of(*asked.settings).seats[flop_bettor(*asked.settings)]);
  });
}

Panel* FlopRulesView::make_controls() {
  Field* condition = field_for(rules_.condition);
  return new Panel(row_of(
      {labelled_field(rules_.always, tr("Always, %"), 48, tr("One rule bets this on every flop.")),
       label_for(condition, tr("Or, if"), TurnWords::texture_tip(), Tone::quiet),
       {condition, 1},
       labelled_field(rules_.when_true, tr("then, %"), 48),
       labelled_field(rules_.otherwise, tr("else, %"), 48),
       label_for(accuracy_, tr("Accuracy, %"),
                 tr("Of each solve, in percent of the pot. Blank is the study's own."),
                 Tone::quiet),
       accuracy_}));
}

bool FlopRulesView::has_costs() {
  const OpenStudy& study = studies_.study;
  const auto& answer = rules_.costs.answer();
  if (!study.is_loaded() && !has_flops()) return false;
  if (!study.is_solved_here()) {
    show_need_of_study(tr("Rules for the flop bet need a solved study"),
                       tr("Each of its flops is solved again: freely, and with each rule's bet."));
  } else if (!answer || !answer->request.settings ||
             (!answer->value.means && rules_.costs.is_stale())) {
    show_need_of(rules_.costs);
  } else if (!answer->value.means && study.errand() != nullptr) {
    show_need({tr("Solving the first flop…")});
  } else if (!answer->value.means) {
    show_need({tr("Is one flop size enough, or should it follow the texture?"),
               tr("Each of the %1 flops is solved up to three more times, once with a free flop, "
                  "so it takes far longer than the study did. The study keeps every result, so you "
                  "can pause.")
                   .arg(fixed(answer->value.waiting, 0)),
               tr("Solve"), [this] { rules_.solve_the_rest(); }});
  }
  return !has_need();
}

void FlopRulesView::refresh() {
  const auto& settings = studies_.study.settings();
  accuracy_->setPlaceholderText(settings ? short_number(settings->accuracy) : QString());
  if (!has_costs()) return;
  const Priced& priced = *rules_.costs.answer();
  answer_->say(StudyWords::name(priced.request.path), verdict_of(priced), detail_of(priced));
  means_->set_table(means_of(priced));
  flops_->set_table(flops_of(priced));
  const int waiting = priced.value.waiting;
  flops_panel_->set_hint(waiting > 0 ? tr("Flops still to solve: %1").arg(fixed(waiting, 0))
                                     : QString());
  solve_->setVisible(waiting > 0 && studies_.study.errand() == nullptr);
}

CostWords FlopRulesView::words_of(const Priced& priced) {
  const StudySettings& settings = *priced.request.settings;
  return {settings.spot.pot, translated(subject_of(settings).chip_unit())};
}

QString FlopRulesView::verdict_of(const Priced& priced) {
  return translated(verdict_on(priced.value, priced.request.rules, *priced.request.settings));
}

QString FlopRulesView::detail_of(const Priced& priced) {
  const BoundedEv& gain = priced.value.means->gain;
  const CostWords words = words_of(priced);
  const QString count = fixed(static_cast<double>(priced.value.flops.size()), 0);
  if (!gain.bounds) return tr("Flops: %1. With rake there are no bounds.").arg(count);
  return tr("Flops: %1. On these, going by texture truly gains between %2 and %3.")
      .arg(count, words.chips(gain.bounds->low).text, words.amount(gain.bounds->high));
}

Table FlopRulesView::means_of(const Priced& priced) {
  const FlopBetRules& rules = priced.request.rules;
  const FlopBetCosts::Means& means = *priced.value.means;
  const CostWords words = words_of(priced);
  Table table{words.columns(), {words.cells(means.always), words.cells(means.by_texture)}};
  if (means.is_gain_clear() && priced.value.waiting == 0)
    table.rows[means.gain.ev > 0 ? 1 : 0].front().best = true;
  table.columns.insert(table.columns.begin(), {tr("The whole range bets")});
  table.rows[0].insert(table.rows[0].begin(), {tr("Always %1%").arg(short_number(rules.always))});
  table.rows[1].insert(table.rows[1].begin(),
                       {tr("%1% if “%2”, else %3%")
                            .arg(short_number(rules.when_true), qt_text(rules.condition.text()),
                                 short_number(rules.otherwise))});
  table.hide_empty_columns();
  return table;
}

Table FlopRulesView::flops_of(const Priced& priced) {
  const CostWords words = words_of(priced);
  const std::vector<Table::Column> loss = words.columns();
  Table table{{{tr("Flop")}}};
  const auto add_columns = [&](const QString& rule) {
    for (const std::size_t column : {0, 2, 3})
      table.columns.push_back({tr("%1: %2").arg(rule, loss[column].title), loss[column].tip});
  };
  add_columns(tr("Always"));
  table.columns.push_back({tr("Size by texture\n% pot")});
  add_columns(tr("Texture"));
  for (const FlopBetCosts::OnFlop& flop : priced.value.flops) {
    const std::vector<Cell> always = words.cells(flop.always);
    const std::vector<Cell> texture = words.cells(flop.by_texture);
    table.rows.push_back({{.text = cards_text(flop.listed.flop.cards()), .has_cards = true},
                          always[0],
                          always[2],
                          always[3],
                          {short_number(flop.size_by_texture), flop.size_by_texture},
                          texture[0],
                          texture[2],
                          texture[3]});
  }
  table.hide_empty_columns();
  return table;
}

}  // namespace explorer::ui
