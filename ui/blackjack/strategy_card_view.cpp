#include "ui/blackjack/strategy_card_view.hpp"

#include <QHeaderView>
#include <QLayout>

#include "core/blackjack/strategy/strategy_file.hpp"
#include "core/common/json_reader.hpp"
#include "ui/blackjack/count_tables.hpp"
#include "ui/blackjack/count_words.hpp"
#include "ui/blackjack/tables.hpp"
#include "ui/blackjack/words.hpp"
#include "ui/common/files.hpp"
#include "ui/design/buttons.hpp"
#include "ui/design/encoding_choice.hpp"
#include "ui/design/file_dialogs.hpp"
#include "ui/design/legend.hpp"

namespace explorer::ui {

using namespace blackjack;

StrategyCardView::StrategyCardView(BlackjackModel& model, QLayout* paper_actions)
    : model_(model),
      card_(model.card),
      answer_(new HandAnswer(model, "card-", this)),
      cost_(
          Answer::figure("card-cost", tr("What your cells lose against basic strategy: exact, off "
                                         "the top of the shoe, with flat bets and no indices."))),
      sections_(new Sections("card", tr("Strategy card"), this)),
      editor_(new CellEditor(model, this)),
      indices_(new TableView("card-indices", tr("Your indices"))),
      no_indices_(new Note(Tone::quiet, "no-indices")),
      ramp_(new Label(Tone::quiet, tokens::kCaptionText, "card-ramp")),
      indices_panel_((new Panel(column_of({{indices_, 1}, {no_indices_, 1}}, 0)))
                         ->titled(tr("Your indices"), {{ramp_, 4}})),
      reset_(link("reset-card", tr("Back to basic"), this, [this] { card_.reset(); })),
      save_(link("save-strategy", tr("Save strategy…"), this, [this] { save_strategy(); })) {
  sections_->widen_pairs(false);
  indices_->fit_rows(18, 22);
  no_indices_->setAlignment(Qt::AlignTop);
  ramp_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  arrange(
      {{answer_->play(), 64},
       {answer_->overall(), 18},
       {answer_->against_upcard(), 18},
       {cost_, 18}},
      column_of({{sections_->arrange(editor_->panel(), indices_panel_), 1}, footer(paper_actions)},
                2));

  std::vector<Panel*> of_table = sections_->panels();
  of_table.insert(of_table.end(), {answer_->overall(), answer_->against_upcard()});
  follow(model.solved, of_table,
         [this] { return BlackjackWords::table(model_.solved.answer()->request); });
  follow(model.in_play, {answer_->play(), editor_->panel()});
  follow(card_.value, {cost_});
  follow(card_.shown, {indices_panel_}, [this] {
    const auto& counts = model_.counting.counts.answer();
    return counts ? CountWords::table(counts->request) : QString();
  });
  watch_too(model.counting.counts);

  const auto pick_upcard = [this](int column) {
    if (column > 0) model_.upcard.set(kUpcards[column - 1]);
  };
  connect(sections_, &Sections::picked, this, [this, pick_upcard](Row row, int column) {
    pick_upcard(column);
    model_.pick_row(row);
  });
  for (TableView* table : sections_->tables()) {
    table->even_columns();
    connect(table->horizontalHeader(), &QHeaderView::sectionClicked, this, pick_upcard);
  }
}

QLayout* StrategyCardView::footer(QLayout* paper_actions) {
  std::vector<Legend::Key> keys;
  keys.reserve(kActions.size());
  for (const Action action : kActions)
    keys.push_back({BlackjackTables::action_fill(action),
                    BlackjackWords::letter(action) + ' ' + BlackjackWords::action(action)});
  auto* legend = new Legend;
  legend->set_keys(keys);
  auto* marks = new Label(Tone::quiet, tokens::kCaptionText, "card-marks");
  marks->setText(BlackjackTables::card_marks() + ' ' + tr("Boxed: flipped by the last change."));
  const auto ask_and_open = [this] {
    if (const QString path = ask_open_path(this, tr("Strategy files (*.json)")); !path.isEmpty())
      open_strategy(path);
  };
  keep_room_when_hidden(*reset_);
  return column_of({row_of({legend,
                            {},
                            reset_,
                            link("open-strategy", tr("Open…"), this, ask_and_open),
                            save_,
                            paper_actions},
                           0),
                    marks},
                   0);
}

void StrategyCardView::open_strategy(const QString& path, const std::string& encoding) {
  const auto decoded = read_text(path, kMostStrategyBytes, encoding, decode_document);
  const auto strategy =
      decoded.and_then([](const DecodedText& file) { return parse_strategy(file.text); });
  if (strategy) card_.open(*strategy);
  report_reading(this, path, without_value(strategy), decoded ? decoded->note : std::nullopt,
                 [this, path](const std::string& other) { open_strategy(path, other); });
  if (const auto doubts = strategy ? doubts_about(*strategy) : std::vector<Message>();
      !doubts.empty())
    show_file_notes(this, path, tr("The strategy was opened, but may not play as it was meant to."),
                    doubts);
}

void StrategyCardView::save_strategy() {
  save_with_dialog(this, "strategy.json", tr("Strategy files (*.json)"),
                   QByteArray::fromStdString(write_strategy(card_.shown.value()->strategy)));
}

void StrategyCardView::refresh() {
  const auto solved = model_.solved.answer();
  if (!solved) {
    show_need_of(model_.solved);
    return;
  }
  answer_->refresh();
  const bool has_indices = card_.shows_counted() && !card_.shown.is_stale();
  const Strategy card = has_indices ? card_.shown.value()->strategy
                                    : with_cells(solved->value.basic, card_.own_cells.value());
  sections_->show_rows(solved->request.rules, [solved, card](const std::vector<Row>& rows) {
    return BlackjackTables::strategy_card(rows, solved->value, card);
  });
  show_cost();
  show_indices();
  reset_->setVisible(!card_.own_cells.value().empty() || card_.own_indices.value());
  save_->setEnabled(!card_.shown.is_stale());
  const std::optional<HandInPlay>& hand = model_.in_play.value();
  if (!hand) return;
  sections_->mark(hand->row, 1 + static_cast<int>(std::ranges::find(kUpcards, hand->upcard) -
                                                  kUpcards.begin()));
  editor_->refresh(solved->value, *hand);
}

// It takes the place of the edge against the upcard, which the grid has too.
void StrategyCardView::show_cost() {
  const bool is_changed = !card_.own_cells.value().empty() && card_.value.answer();
  answer_->against_upcard()->setVisible(!is_changed);
  cost_->setVisible(is_changed);
  if (!is_changed) return;
  const StrategyValue& value = card_.value.answer()->value;
  cost_->say(value.cost() < 0 ? tr("Your card gains") : tr("Your card costs"),
             percent(std::abs(value.cost()), 3),
             tr("Its edge is %1%").arg(signed_fixed(100 * value.ev, 3)), value.cost());
}

void StrategyCardView::show_indices() {
  const std::optional<CardModel::Card>& card = card_.shown.value();
  const Table table =
      card && card_.shows_counted() ? CountTables::index_plays(card->strategy) : Table();
  indices_->setVisible(!table.rows.empty());
  indices_->set_table(table);
  indices_panel_->set_title(card_.plays_own_indices() ? tr("Your file's indices")
                                                      : tr("Your indices"));
  const bool is_on_its_way = card_.shown.status().kind == Status::Kind::working;
  no_indices_->say(
      !table.rows.empty() ? QString()
      : model_.table.setup().shoe.infinite
          ? tr("Choose a casino's table, and the card gets its indices and your ramp.")
      : !card_.shows_counted()
          ? tr("This card is for the cards that are left. Reshuffle for one with indices.")
      : is_on_its_way ? tr("Calculating…")
                      : tr("None. Choose how many to learn under Counting."));
  ramp_->setText(card_.shows_counted() ? CountWords::ramp(model_.counting.played_ramp())
                                       : QString());
}

}  // namespace explorer::ui
