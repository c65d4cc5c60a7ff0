#include "ui/video_poker/machine/lines_dialog.hpp"

#include "core/video_poker/machine/conditions.hpp"
#include "core/video_poker/machine/line_titles.hpp"
#include "ui/design/buttons.hpp"
#include "ui/design/panel.hpp"
#include "ui/page/bindings.hpp"
#include "ui/video_poker/words.hpp"

namespace explorer::ui {

using namespace video_poker;

LinesDialog::LinesDialog(VideoPokerModel& model, QWidget* parent)
    : QDialog(parent),
      model_(model),
      list_(new TableView("pay-lines", tr("Pay lines"))),
      add_(button("add-line", tr("Add a line"), this,
                  [this] {
                    if (model_.lines.add_line()) pattern_->setFocus();
                  })),
      remove_(button("remove-line", tr("Remove this line"), this,
                     [this] { model_.lines.remove_line(); })),
      payout_(new Label(Tone::heading, tokens::kBodyText, "lines-payout")),
      slips_(new Note(Tone::error, "lines-slips", " ")) {
  setObjectName("lines-dialog");
  setWindowTitle(tr("Lines and deck"));
  setAttribute(Qt::WA_DeleteOnClose);
  list_->stretch_column(0);
  list_->fit_rows(20, tokens::kRowHeight);
  slips_->setFixedHeight(4 * slips_->fontMetrics().lineSpacing());
  slips_->setAlignment(Qt::AlignTop);
  QLayout* deck = deck_row();
  QWidget* line = line_form();
  setLayout(column_of(
      {deck,
       {row_of({{new Panel(list_), 1}, column_of({line, {}, row_of({add_, remove_})})},
               tokens::kPadding),
        1},
       slips_,
       row_of({{payout_, 1}, button("lines-close", tr("Close"), this, [this] { reject(); })})}));
  pad(*this);
  order_tab_stops(*this);

  connect(list_, &TableView::picked, this, [this](int row) { model_.lines.pick(row); });
  connect(&model, &TabModel::changed, this, &LinesDialog::refresh);
  connect(this, &QDialog::finished, this, [this] { model_.lines.drop_bad_text(); });
  refresh();
  resize(660, 540);
}

QLayout* LinesDialog::deck_row() {
  deck_ = new Choice(
      "deck-jokers",
      {{"0", tr("52 cards")}, {"1", tr("53, with a joker")}, {"2", tr("54, with two jokers")}});
  deuces_ = new QCheckBox(tr("Deuces are wild"));
  deuces_->setObjectName("deuces-wild");
  const auto take = [this] { model_.lines.set_deck({deck_->key().toInt(), deuces_->isChecked()}); };
  connect(deck_, &Choice::chosen, this, take);
  connect(deuces_, &QCheckBox::clicked, this, take);
  return row_of({label_for(deck_, tr("Deck"), {}, Tone::quiet),
                 deck_->fit_to_items(),
                 deuces_,
                 {},
                 labelled_field(model_.lines.bet, tr("Coins bet on a hand"), 64,
                                tr("The pays that are listed below stay as they are."))});
}

Choice* LinesDialog::count_choice(const QString& id, int most,
                                  std::optional<int> Condition::* count) {
  Choice::Items items{{"any", tr("Any number")}};
  for (int cards = 0; cards <= most; ++cards)
    items.push_back({QString::number(cards), QString::number(cards)});
  auto* choice = new Choice(id, items);
  connect(choice, &Choice::chosen, this, [this, choice, count] {
    Condition condition = model_.lines.line().condition;
    condition.*count =
        choice->currentIndex() == 0 ? std::nullopt : std::optional(choice->key().toInt());
    model_.lines.set_condition(condition);
  });
  return choice;
}

QWidget* LinesDialog::line_form() {
  Choice::Items patterns;
  for (const Pattern pattern : kPatterns.values()) {
    if (pattern != Pattern::royal)
      patterns.push_back(
          {qt_text(kPatterns[pattern]), capitalized(translated(pattern_title(pattern)))});
  }
  pattern_ = new Choice("line-hand", patterns);
  pattern_->setPlaceholderText(capitalized(translated(pattern_title(Pattern::royal))));
  connect(pattern_, &Choice::chosen, this, [this] {
    Condition condition = model_.lines.line().condition;
    condition.pattern = kPatterns.parse(pattern_->key().toStdString()).value();
    model_.lines.set_condition(condition);
  });
  const auto ranks_field = [](TextInput& input) {
    Field* field = field_for(input);
    field->setPlaceholderText(tr("Any"));
    return field;
  };
  form_ = new Form(tokens::kGap);
  form_->setFixedWidth(tokens::kSidebarWidth);
  form_->add_under(tr("The marked line pays for"), pattern_);
  ranks_ = form_->add(tr("Of these ranks"), ranks_field(model_.lines.ranks),
                      tr("Such as A, 234 or J-A. A ten is T."));
  kickers_ =
      form_->add(tr("With this kicker"), ranks_field(model_.lines.kickers),
                 tr("The ranks of the fifth card, beside four of a kind or four wild cards."));
  form_->add(tr("Wild cards in it"), wilds_ = count_choice("line-wilds", 5, &Condition::wilds));
  form_->add(tr("Of which jokers"),
             jokers_ = count_choice("line-jokers", kMostJokers, &Condition::jokers));
  form_->add(tr("Pay"), field_for(model_.lines.pay)->for_number());
  return form_;
}

void LinesDialog::show_line() {
  const LineInputs& lines = model_.lines;
  const Condition& condition = lines.line().condition;
  const auto key_of = [](std::optional<int> count) {
    return count ? QString::number(*count) : QString("any");
  };
  form_->setEnabled(!lines.is_royal());
  remove_->setEnabled(!lines.is_royal());
  pattern_->show_key(qt_text(kPatterns[condition.pattern]));
  ranks_->setEnabled(takes_ranks(condition));
  kickers_->setEnabled(takes_kickers(condition));
  wilds_->show_key(key_of(condition.wilds));
  jokers_->show_key(key_of(condition.jokers));
}

void LinesDialog::refresh() {
  const Game& game = model_.game.value();
  deck_->show_key(QString::number(game.deck.jokers));
  deuces_->setChecked(game.deck.deuces_wild);
  add_->setEnabled(game.lines.size() < Game::kMostLines);
  Table table{
      {{tr("Line")},
       {model_.game.one_coin().value() ? tr("For 1 coin") : tr("For %1 coins").arg(game.bet)}}};
  for (const PayLine& line : game.lines) {
    const double pay = model_.game.as_shown(game.pay(line));
    table.rows.push_back({{PokerWords::line(line)}, {.text = short_number(pay), .number = pay}});
  }
  list_->set_table(std::move(table));
  const int picked = static_cast<int>(model_.lines.picked());
  if (list_->marked_row() != picked && !list_->hasFocus()) list_->scroll_to(picked);
  list_->mark(picked);
  show_line();
  if (model_.play.is_stale()) return;
  const Play& play = *model_.play.value();
  payout_->setText(tr("Payout with the best holds: %1").arg(percent(play.payout(play.best()), 3)));
  slips_->setText(translated(model_.slips(), 2));
}

}  // namespace explorer::ui
