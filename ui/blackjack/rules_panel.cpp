#include "ui/blackjack/rules_panel.hpp"

#include "ui/blackjack/words.hpp"
#include "ui/common/choice.hpp"
#include "ui/common/field.hpp"
#include "ui/common/format.hpp"

namespace explorer::ui {
namespace {

using namespace blackjack;

Result<Setup> payout_setup(const std::string& text) {
  return with_setting({}, Setting::blackjack_pays, text);
}

}  // namespace

RulesPanel::RulesPanel() : payout_(new ValueField<Setup>(payout_setup, "3:2")) {
  set_spacing(1);
  add_wide(new Note(
      Note::Tone::quiet,
      tr("Under each rule: what each other choice adds to your edge, in percentage points.")));
  for (const Setting setting : kSettings.values()) {
    const auto [name, meaning] = BlackjackWords::setting(setting);
    const QString id = qt_text(kSettings[setting]);
    if (setting == Setting::blackjack_pays) {
      add(name, payout_, meaning);
      connect(payout_, &Field::accepted, this,
              [this] { emit edited(Setting::blackjack_pays, payout_->good_text().toStdString()); });
    } else {
      Choice::Items items;
      for (const std::string& value : usual_values(setting))
        items.emplace_back(qt_text(value), BlackjackWords::value(setting, value));
      Choice* choice = choices_[setting] = new Choice(items);
      choice->setObjectName(id);
      choice->setPlaceholderText(tr("Edited"));
      add(name, choice, meaning);
      connect(choice, &Choice::chosen, this,
              [this, setting, choice] { emit edited(setting, choice->key().toStdString()); });
    }
    Note* effects = effects_[setting] = new Note(Note::Tone::quiet, "…");
    effects->setObjectName(id + "-effects");
    effects->setAlignment(Qt::AlignRight);
    effects->setContentsMargins(0, 0, 0, 3);
    add_wide(effects);
  }
}

void RulesPanel::show_setup(const Setup& setup) {
  for (const auto& [setting, choice] : choices_)
    choice->show_key(qt_text(setting_value(setup, setting)));
  if (payout_setup(payout_->good_text().toStdString())->rules.blackjack_pays !=
      setup.rules.blackjack_pays) {
    payout_->show_text(BlackjackWords::value(Setting::blackjack_pays,
                                             setting_value(setup, Setting::blackjack_pays)));
  }
}

void RulesPanel::show_effects(Setting setting, const std::vector<RuleEffect>& effects) {
  QStringList parts;
  QStringList exact;
  for (const RuleEffect& effect : effects) {
    const QString value = BlackjackWords::value(setting, effect.value);
    parts << unbreakable(
        value + " → " +
        signed_fixed(100 * effect.change, setting == Setting::split_strategy ? 4 : 2));
    exact << value + " → " + plain_number(100 * effect.change);
  }
  Note* note = effects_[setting];
  note->say(parts.isEmpty() ? "–" : parts.join("   "));
  note->setToolTip(tooltip(exact.join('\n')));
  note->setEnabled(true);
}

void RulesPanel::fade_effects() {
  for (const auto& [setting, note] : effects_) note->setEnabled(false);
}

}  // namespace explorer::ui
