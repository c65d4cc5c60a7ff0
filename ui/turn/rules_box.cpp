#include "ui/turn/rules_box.hpp"

#include <QCheckBox>
#include <QGridLayout>

#include "ui/common/format.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

using holdem::Factor;

RulesBox::RulesBox(Inputs& inputs) : wheel_(new QCheckBox(tr("A-2-3-4-5 is a run (the wheel)"))) {
  const holdem::FactorRules usual;
  const auto offer = [&](const QString& name, QCheckBox* box, bool on, const QString& tip) {
    box->setChecked(on);
    box->setToolTip(tooltip(tip));
    inputs.add(name, box);
    connect(box, &QCheckBox::toggled, this, &RulesBox::changed);
  };
  offer("wheel", wheel_, usual.wheel,
        tr("Turn this off to match spreadsheets that keep the ace high."));
  add_wide(wheel_);
  for (const bool positions : {true, false}) {
    add_heading(positions ? tr("A rag is in one of these positions")
                          : tr("and has none of these flags"));
    auto* grid = new QGridLayout;
    for (const Factor factor : holdem::kFactors) {
      if (is_position(factor) != positions || factor == Factor::rag) continue;
      QCheckBox* box = rag_[factor] = new QCheckBox(TurnWords::factor(factor).title);
      offer("rag-" + qt_text(to_string(factor)), box,
            (positions ? usual.rag_positions : usual.rag_unless).has(factor),
            TurnWords::factor(factor).tip);
      const int place = grid->count();
      grid->addWidget(box, place / 2, place % 2);
    }
    add_wide(grid);
  }
}

holdem::FactorRules RulesBox::rules() const {
  holdem::FactorRules rules{.wheel = wheel_->isChecked()};
  for (const auto& [factor, box] : rag_)
    (is_position(factor) ? rules.rag_positions : rules.rag_unless).set(factor, box->isChecked());
  return rules;
}

}  // namespace explorer::ui
