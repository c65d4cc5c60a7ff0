#include "ui/turn/own_factors_form.hpp"

#include <ranges>

#include "ui/design/buttons.hpp"
#include "ui/page/bindings.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

using namespace holdem;

OwnFactorsForm::OwnFactorsForm(TurnModel& model)
    : model_(model),
      which_(new Choice("own-factor")),
      remove_(link("remove-factor", tr("Remove"), this, [this] { model_.own.remove_edited(); })),
      marks_(new Note(Tone::quiet, "own-marks")),
      is_term_(new QCheckBox(tr("Fit it in studies"))) {
  is_term_->setObjectName("own-is-term");
  Field* rule = field_for(model.own.rule);
  rule->setAccessibleName(tr("Rule"));
  rule->setPlaceholderText(tr("A rule, such as: over and not flush"));
  rule->setToolTip(tooltip(
      tr("Terms joined by not, and, or, with parentheses: rank:A and flop-suits:2. The list "
         "below has every term.")));
  add_wide(row_of({label_for(which_, tr("Your own")), {which_, 1}}));
  add_wide(rule);
  add_wide(builder());
  add_wide(marks_);
  Field* name = field_for(model.own.name);
  add_wide(row_of({label_for(name, tr("Name")), {name, 1}}));
  add_wide(row_of({is_term_, {}, remove_}));
  connect(which_, &Choice::chosen, this, [this] { model_.own.edit(which_->key().toUInt()); });
  connect(is_term_, &QCheckBox::clicked, this,
          [this](bool is_on) { model_.own.set_is_term(is_on); });
}

QLayout* OwnFactorsForm::builder() {
  auto* joint = new Choice(
      "own-joint",
      {{"and", tr("and")}, {"and not", tr("and not")}, {"or", tr("or")}, {"or not", tr("or not")}});
  joint->setAccessibleName(tr("How the next term is joined"));
  Choice::Items items;
  for (const Factor factor : kFactors)
    items.push_back({qt_text(to_string(factor)), TurnWords::factor(factor).title});
  items.insert(items.end(), {{"flush-draw", tr("second of its suit")},
                             {"flop-paired", tr("paired flop")},
                             {"flop-connected", tr("connected flop")},
                             {"flop-suits:1", tr("monotone flop")},
                             {"flop-suits:2", tr("two-tone flop")},
                             {"flop-suits:3", tr("rainbow flop")}});
  for (const auto& [term, words] :
       {std::pair("rank:", tr("turn is %1")), {"flop-high:", tr("%1-high flop")}}) {
    for (const char rank : std::views::reverse(kRankLetters))
      items.push_back({term + QString(rank), words.arg(rank)});
  }
  auto* terms = new Choice("own-term", items);
  terms->setAccessibleName(tr("Add a term"));
  terms->setPlaceholderText(terms->accessibleName());
  terms->setCurrentIndex(-1);
  connect(terms, &Choice::chosen, this, [this, joint, terms] {
    const QString term = terms->key();
    terms->show_key({});
    model_.own.append(static_cast<OwnFactorsInput::Joint>(joint->currentIndex()), term);
  });
  return row_of({joint->fit_to_items(), {terms, 1}}, tokens::kTight);
}

void OwnFactorsForm::refresh() {
  Choice::Items items;
  for (const OwnFactor& factor : model_.own.factors())
    items.push_back({QString::number(items.size()), qt_text(factor.name)});
  items.push_back({QString::number(items.size()), tr("A new factor")});
  which_->set_items(items);
  which_->show_key(QString::number(model_.own.edited_place()));
  const OwnFactor* edited = model_.own.edited();
  remove_->setEnabled(edited != nullptr);
  is_term_->setEnabled(edited != nullptr);
  is_term_->setChecked(edited == nullptr || edited->is_term);
  marks_->say(edited != nullptr ? marks_summary(*edited) : tr("Type a rule, or add its terms."));
}

QString OwnFactorsForm::marks_summary(const OwnFactor& factor) const {
  const TurnSet marked = factor.rule.marks({model_.flop(), model_.rules()});
  std::vector<Card> cards = model_.flop().turns();
  std::erase_if(cards, [&](Card turn) { return !marked[turn.index()]; });
  constexpr std::size_t kMostNamed = 6;  // They fit on one line.
  return cards.empty() || cards.size() > kMostNamed
             ? tr("It marks %1 of this flop's 49 turns.").arg(cards.size())
             : tr("It marks %1").arg(cards_text(cards));
}

}  // namespace explorer::ui
