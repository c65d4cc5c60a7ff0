#include "ui/blackjack/sidebar.hpp"

#include <QGridLayout>

#include "ui/blackjack/count_words.hpp"
#include "ui/blackjack/words.hpp"
#include "ui/design/buttons.hpp"
#include "ui/page/bindings.hpp"

namespace explorer::ui {

using namespace blackjack;

BlackjackSidebar::BlackjackSidebar(BlackjackModel& model)
    : Form(tokens::kGap), model_(model), preset_(new Choice("preset")) {
  add_under(tr("Dealer's upcard"),
            choice_for(model.upcard, [](Value card) { return qt_text(to_string(card)); }),
            tr("T is any ten or face card."));
  Field* hand = field_for(model.hand);
  hand->setPlaceholderText(tr("such as A,5,2 or soft 16"));
  add_under(tr("Your hand"), hand,
            tr("Type a hand of any length to see each action's EV and what each mistake costs."));

  Choice::Items tables;
  for (const Preset& preset : presets())
    tables.push_back({qt_text(preset.id), BlackjackWords::preset(preset.id)});
  preset_->set_items(tables);
  preset_->setPlaceholderText(tr("Your own table"));
  add_under(tr("Table"), preset_,
            tr("Classic is the textbook model: an infinite deck, and only stand or hit."));
  connect(preset_, &Choice::chosen, this,
          [this] { model_.table.load(presets()[preset_->currentIndex()].setup); });

  using enum Setting;
  add_wide(main_rules_ =
               new Fold("blackjack.rules", tr("Rules"),
                        rules_form({decks, soft17, doubling, surrender, blackjack_pays})));
  Form* more =
      rules_form({das, split_hands, resplit_aces, hit_split_aces, hole, charlie, split_strategy});
  more->add(tr("Any blackjack odds"), field_for(model.table.payout())->for_number(),
            BlackjackWords::setting(blackjack_pays).meaning);
  add_wide(more_rules_ = new Fold("blackjack.more-rules", tr("More rules"), more));
  add_wide(shoe_ = new Fold("blackjack.shoe", tr("Shoe"), shoe_form()));
  add_wide(counting_ = new Fold("blackjack.count", tr("Count and bets"), counting_form()));
  main_rules_->set_open(true);
}

Form* BlackjackSidebar::rules_form(std::initializer_list<Setting> settings) {
  auto* form = new Form;
  for (const Setting setting : settings) {
    Choice::Items items;
    for (const std::string& value : usual_values(setting))
      items.push_back({qt_text(value), BlackjackWords::value(setting, value)});
    Choice* choice = rules_[setting] = new Choice(qt_text(kSettings[setting]), items);
    const auto [name, meaning] = BlackjackWords::setting(setting);
    form->add(name, choice,
              meaning + '\n' + tr("The list shows what each choice would add to your edge."));
    connect(choice, &Choice::chosen, this, [this, setting, choice] {
      model_.table.set_rule(setting, choice->key().toStdString());
    });
  }
  return form;
}

QWidget* BlackjackSidebar::shoe_form() {
  TableInputs& table = model_.table;
  auto* grid = new QGridLayout;
  grid->setSpacing(tokens::kTight);
  for (int place = 0; const Value card : kValues) {
    const QString name = qt_text(to_string(card));
    seen_[card] = button("seen-" + name, name, this,
                         [&table, card] { table.edit_shoe(table.setup().shoe.without(card)); });
    seen_[card]->setAccessibleName(tr("%1 was seen").arg(name));
    seen_[card]->setFixedWidth(40);
    Field* count = field_for(table.count_of(card))->for_number();
    count->setAccessibleName(tr("Cards left") + ' ' + name);
    grid->addWidget(seen_[card], place / 2, place % 2 * 2);
    grid->addWidget(count, place / 2, place % 2 * 2 + 1);
    ++place;
  }
  take_back_ = link("undo-card", tr("Take back"), this, [&table] { table.take_back(); });
  return holder_of(
      column_of({new Note(Tone::quiet, {},
                          tr("Click a card when it is seen, or type how many are left. Leave your "
                             "own hand and the upcard in: they are taken out for you.")),
                 grid,
                 row_of({take_back_,
                         link("reshuffle", tr("Reshuffle"), this, [&table] { table.reshuffle(); }),
                         {}})},
                tokens::kTight));
}

QWidget* BlackjackSidebar::counting_form() {
  CountingModel& counting = model_.counting;
  BettingModel& betting = model_.betting;
  auto* form = new Form;
  form->add(tr("Count"), choice_for(counting.system, CountWords::system),
            tr("Balanced tags play by the true count, and the others by the running count."));
  own_tags_ = form->add_under(tr("Your own tags (A, 2 to 9, T)"), field_for(counting.own_tags),
                              tr("What each card adds to the running count."));
  const auto add = [form](const QString& label, TextInput& input, const QString& tip) {
    form->add(label, field_for(input)->for_number(), tip);
  };
  add(tr("Penetration"), counting.penetration,
      tr("How much is dealt before the shuffle: a share such as 75%, or a number of cards."));
  add(tr("Indices to learn"), model_.card.indices,
      tr("Your card gets this many, those that gain most first. Insurance is one."));
  add(tr("Wanted risk (%)"), betting.wanted_risk,
      tr("Betting gives the unit that keeps your risk of ruin to this."));
  add(tr("Rounds to simulate"), betting.rounds, tr("Four times as many halve the errors."));
  add(tr("Seed"), betting.seed, tr("The same seed deals the same cards."));
  return form;
}

void BlackjackSidebar::show_counting() {
  const CountingModel& counting = model_.counting;
  own_tags_->setVisible(!counting.system.value());
  counting_->set_summary(QStringList{CountWords::system(counting.system.value()),
                                     tr("%1 dealt").arg(counting.penetration.text()),
                                     model_.card.plays_own_indices() ? tr("indices from your file")
                                     : model_.card.indices.value() == kMostIndices
                                         ? tr("all indices")
                                         : tr("%1 indices").arg(model_.card.indices.text())}
                             .join(tr(", ")));
}

void BlackjackSidebar::refresh() {
  const Preset* preset = model_.table.preset();
  preset_->show_key(preset == nullptr ? QString() : qt_text(preset->id));
  show_rules(model_.table.setup());
  show_shoe(model_.table.setup().shoe);
  show_counting();
}

void BlackjackSidebar::show_rules(const Setup& setup) {
  const BlackjackModel::RuleEffects* effects = model_.effects.current();
  for (const auto& [setting, choice] : rules_) {
    const std::string value = setting_value(setup, setting);
    choice->setPlaceholderText(value.empty() ? tr("Part dealt") : qt_text(value));
    choice->show_key(qt_text(value));
    std::map<std::string, QString> asides;
    if (effects != nullptr) {
      for (const RuleEffect& effect : effects->at(setting))
        asides[effect.value] =
            signed_fixed(100 * effect.change, setting == Setting::split_strategy ? 4 : 2) + '%';
    }
    for (const std::string& usual : usual_values(setting))
      choice->set_aside(qt_text(usual), asides[usual]);
  }
  main_rules_->set_summary(BlackjackWords::main_rules(setup));
  more_rules_->set_summary(BlackjackWords::more_rules(setup.rules));
}

void BlackjackSidebar::show_shoe(const Shoe& shoe) {
  for (const Value card : kValues) seen_[card]->setEnabled(!shoe.infinite && shoe.counts[card] > 0);
  take_back_->setEnabled(model_.table.can_take_back());
  shoe_->set_summary(
      shoe.infinite ? tr("Infinite: no card dealt changes it")
      : shoe == model_.table.shuffled_setup().shoe
          ? tr("%1 cards, freshly shuffled").arg(shoe.size())
          : tr("%1 cards left, or %2 decks").arg(shoe.size()).arg(fixed(shoe.size() / 52.0, 1)));
}

}  // namespace explorer::ui
