#include "ui/turn/sizes_form.hpp"

#include "ui/page/bindings.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

using namespace holdem;

SizesForm::SizesForm(TurnModel& model)
    : model_(model), cost_(new Note(Tone::quiet, "memory-needed")) {
  for (const auto& [setting, label, tip] : rows()) {
    Field* field = fields_[setting] = field_for(*model.situation.settings().at(setting));
    add(label, field, tip);
    field->setFixedWidth(128);
  }
  fields_[SolveSetting::flop_bet]->setPlaceholderText(tr("25 or 35"));
  fields_[SolveSetting::rake_cap]->setPlaceholderText(tr("no cap"));
  add_wide(cost_);
}

std::vector<SizesForm::Row> SizesForm::rows() const {
  using enum SolveSetting;
  const QString oop = qt_text(model_.seats()[kOop]);
  const QString ip = qt_text(model_.seats()[kIp]);
  const QString sizes =
      tr("In percent of the pot, apart by commas. A bet of the stack or more is all-in.");
  return {
      {pot, tr("Pot"), tr("Before any bet on the board's last street.")},
      {stack, tr("Stack"), tr("What each player has then.")},
      {flop_bet, tr("Flop bet (%)"),
       tr("Unless you set it, the bet is 25% of the pot on a flop of one suit or one that allows a "
          "straight, and else 35%.")},
      {oop_flop_bets, tr("%1 flop bets").arg(oop), sizes},
      {ip_flop_bets, tr("%1 flop bets").arg(ip), sizes},
      {oop_turn_bets, tr("%1 turn bets").arg(oop), sizes},
      {ip_turn_bets, tr("%1 turn bets").arg(ip), sizes},
      {oop_river_bets, tr("%1 river bets").arg(oop), sizes},
      {ip_river_bets, tr("%1 river bets").arg(ip), sizes},
      {raises, tr("Raises"),
       tr("none, or a list of allin and multiples of the bet, such as 2.5x.")},
      {rake, tr("Rake (%)"), tr("Of every pot, less any bet that is not called.")},
      {rake_cap, tr("Rake cap"), tr("The most that is raked from one pot, in chips.")},
      {accuracy, tr("Accuracy (%)"),
       tr("The exploitability to reach: what a perfect opponent could gain, in percent of the "
          "pot.")},
      {max_memory, tr("Memory limit (MB)"), tr("A tree that needs more is refused.")}};
}

void SizesForm::refresh() {
  for (const auto& [setting, label, tip] : rows()) {
    Field* field = fields_[setting];
    QWidget* row = field->parentWidget();
    row->setVisible(model_.situation.counts(setting, model_.is_on_flop()));
    row->findChild<QLabel*>()->setText(without_shortcuts(label));
    field->setAccessibleName(label);
  }
  if (const SolvePlan* plan = model_.solve.plan())
    cost_->say(plan->cost ? tr("This tree takes %1.").arg(TurnWords::cost(*plan->cost))
                          : QString());
}

}  // namespace explorer::ui
