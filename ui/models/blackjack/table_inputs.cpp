#include "ui/models/blackjack/table_inputs.hpp"

namespace explorer::ui {
namespace {

using namespace blackjack;

const Setup& first_table() { return presets().front().setup; }

QVariant write_shoe(const Shoe& shoe) { return shoe.infinite ? "inf" : qt_text(to_string(shoe)); }

Result<Shoe> read_shoe(const QVariant& stored) {
  return stored == "inf" ? Shoe::infinite_deck() : parse_shoe(stored.toString().toStdString());
}

QVariant write_any_shoe(const std::optional<Shoe>& shoe) { return shoe ? write_shoe(*shoe) : ""; }

Result<std::optional<Shoe>> read_any_shoe(const QVariant& stored) {
  if (stored == "") return std::nullopt;
  return read_shoe(stored);
}

Result<Setup> parse_odds(const std::string& text) {
  return with_setting({}, Setting::blackjack_pays, text);
}

QString odds_text(const Setup& setup) {
  return qt_text(setting_value(setup, Setting::blackjack_pays));
}

}  // namespace

class TableInputs::RuleInput : public Input {
 public:
  RuleInput(Inputs& owner, Rules& rules, Setting setting)
      : Input(owner, qt_text(kSettings[setting]), Keeping::stored),
        rules_(rules),
        setting_(setting) {}

  QVariant stored() const override { return qt_text(setting_value({rules_}, setting_)); }
  Result<void> check(const QVariant& stored) const override { return without_value(with(stored)); }
  void restore(const QVariant& stored) override { rules_ = with(stored)->rules; }

 private:
  Result<Setup> with(const QVariant& stored) const {
    return with_setting({rules_}, setting_, stored.toString().toStdString());
  }

  Rules& rules_;
  Setting setting_;
};

TableInputs::TableInputs(Inputs& inputs)
    : inputs_(inputs),
      rules_(first_table().rules),
      payout_(inputs, qt_text(kSettings[Setting::blackjack_pays]), parse_odds,
              odds_text(first_table())),
      shuffled_(inputs, "shuffled-shoe", first_table().shoe, read_shoe, write_shoe),
      shoe_(inputs, "shoe", first_table().shoe, read_shoe, write_shoe),
      put_by_(inputs, "shoe-put-by", {}, read_any_shoe, write_any_shoe) {
  for (const Setting setting : kSettings.values()) {
    if (setting != Setting::decks && setting != Setting::blackjack_pays)
      rule_inputs_.push_back(std::make_unique<RuleInput>(inputs, rules_, setting));
  }
  for (const Value card : kValues) {
    counts_[card] = std::make_unique<NumberInput>(inputs, "count-" + qt_text(to_string(card)),
                                                  Limits{0, Shoe::kMostOfAValue, true},
                                                  shoe_.value().counts[card], Keeping::draft);
    counts_[card]->on_edit([this, card] {
      Shoe typed{shoe_.value().counts};
      typed.counts[card] = static_cast<int>(counts_[card]->value());
      earlier_shoes_.push_back(shoe_.value());
      shoe_.show(typed);
      put_by_.show({});
    });
  }
  connect(&inputs, &Inputs::drafts_outdated, this, [this] {
    earlier_shoes_.clear();
    show_shoe(shoe_.value());
  });
}

Setup TableInputs::setup() const {
  Setup table{rules_, shoe_.value()};
  table.rules.blackjack_pays = payout_.value().rules.blackjack_pays;
  return table;
}

std::vector<const TextInput*> TableInputs::typed_inputs() const {
  std::vector<const TextInput*> typed{&payout_};
  for (const auto& count : counts_) typed.push_back(count.get());
  return typed;
}

const Preset* TableInputs::preset() const {
  const auto found = std::ranges::find(presets(), shuffled_setup(), &Preset::setup);
  return found == presets().end() ? nullptr : &*found;
}

void TableInputs::load(const Setup& table) {
  rules_ = table.rules;
  payout_.show(odds_text(table));
  shuffled_.show(table.shoe);
  earlier_shoes_.clear();
  change_shoe(table.shoe);
}

void TableInputs::set_rule(Setting setting, const std::string& value) {
  const Setup changed = with_setting(setup(), setting, value).value();
  if (setting == Setting::decks) {
    load(changed);
  } else if (setting == Setting::blackjack_pays) {
    payout_.type(odds_text(changed));
  } else {
    rules_ = changed.rules;
    emit inputs_.edited();
  }
}

void TableInputs::edit_shoe(const Shoe& shoe) {
  if (shoe != shoe_.value()) earlier_shoes_.push_back(shoe_.value());
  change_shoe(shoe);
}

void TableInputs::take_back() {
  if (!can_take_back()) return;
  const Shoe earlier = earlier_shoes_.back();
  earlier_shoes_.pop_back();
  change_shoe(earlier);
}

void TableInputs::borrow_shoe(const Shoe& shoe) {
  earlier_shoes_.push_back(shoe_.value());
  change_shoe(shoe, shoe_.value());
}

void TableInputs::return_borrowed_shoe() {
  if (const std::optional<Shoe> own = put_by_.value()) {
    if (can_take_back()) earlier_shoes_.pop_back();
    change_shoe(*own);
  }
}

void TableInputs::change_shoe(const Shoe& shoe, const std::optional<Shoe>& put_by) {
  put_by_.show(put_by);
  show_shoe(shoe);
  emit inputs_.edited();
}

void TableInputs::show_shoe(const Shoe& shoe) {
  shoe_.show(shoe);
  for (const Value card : kValues) counts_[card]->show(QString::number(shoe.counts[card]));
}

}  // namespace explorer::ui
