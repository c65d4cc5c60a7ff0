#include "ui/turn/sidebar.hpp"

#include <QGridLayout>
#include <QLayout>

#include "ui/design/buttons.hpp"
#include "ui/page/bindings.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

template <typename Wanted>
QLayout* factor_boxes(FactorFlags& flags, Wanted wanted) {
  auto* grid = new QGridLayout;
  grid->setSpacing(2);
  for (auto& [factor, flag] : flags.all()) {
    const int place = grid->count();
    if (wanted(factor))
      grid->addWidget(box_for(flag, TurnWords::factor(factor).title, TurnWords::factor(factor).tip),
                      place / 2, place % 2);
  }
  return grid;
}

}  // namespace

TurnSidebar::TurnSidebar(TurnModel& model)
    : Form(tokens::kGap),
      model_(model),
      cards_(new PlayingCards("flop-cards", tr("The flop's cards"), PlayingCards::Size::large)),
      report_(new ReportBox(model)),
      ranges_(new Note(Tone::quiet, "ranges-summary")),
      memory_(new Note(Tone::quiet, "memory-needed")) {
  add_wide(flop_row());
  add_wide(report_);
  add_wide(
      column_of({row_of({caption(tr("Ranges"), Tone::heading),
                         {},
                         link("edit-ranges", tr("Edit"), this, [this] { emit ranges_wanted(); })}),
                 ranges_},
                0));
  add_wide(line_ = new Fold("turn.line", tr("Pot and bet sizes"), line_form()));
  add_wide(factors_ = new Fold("turn.factor-rules", tr("Factors"), factors_form()));
  add_wide(study_ = new Fold("turn.study-model", tr("Study filters and terms"), study_form()));
}

QWidget* TurnSidebar::flop_row() {
  Field* flop = field_for(model_.flop);
  flop->divert_paste([this](const QString& text) { return model_.take_pasted(text); });
  connect(cards_, &PlayingCards::picked, this, [this](int place) {
    cards_->offer(
        place, DeckLayout().faces(model_.flop.value().cards(), Face::State::barred), kRankCount,
        [this, place](int index) { model_.set_flop_card(place, *DeckLayout().card_at(index)); });
  });
  return holder_of(column_of(
      {label_for(flop, tr("Flop"),
                 tr("Type or paste three cards, such as AsQdJh, or click one to change it."),
                 Tone::quiet),
       row_of({cards_, {}}), flop},
      tokens::kTight));
}

QWidget* TurnSidebar::line_form() {
  using enum SolveSetting;
  const QString sizes_tip =
      tr("In percent of the pot, apart by commas. A bet of the stack or more is all-in.");
  const std::map<SolveSetting, std::pair<QString, QString>> words{
      {pot, {tr("Pot"), tr("Before the flop bet.")}},
      {stack, {tr("Stack"), tr("What each player has before the flop bet.")}},
      {flop_bet,
       {tr("Flop bet (%)"), tr("Unless you set it, OOP bets 25% of the pot on a flop of one suit "
                               "or one that allows a straight, and else 35%.")}},
      {oop_turn_bets, {tr("OOP turn bets"), sizes_tip}},
      {ip_turn_bets, {tr("IP turn bets"), sizes_tip}},
      {oop_river_bets, {tr("OOP river bets"), sizes_tip}},
      {ip_river_bets, {tr("IP river bets"), sizes_tip}},
      {raises,
       {tr("Raises"), tr("none, or a list of allin and multiples of the bet, such as 2.5x.")}},
      {accuracy,
       {tr("Accuracy (%)"), tr("The exploitability to reach: what a perfect opponent could gain, "
                               "in percent of the pot.")}},
      {max_memory, {tr("Memory limit (MB)"), tr("A tree that needs more is refused.")}}};
  auto* form = new Form;
  for (const auto& [setting, input] : model_.solve.settings()) {
    Field* field = field_for(*input);
    if (setting == flop_bet) field->setPlaceholderText(tr("25 or 35"));
    form->add(words.at(setting).first, field, words.at(setting).second);
    field->setFixedWidth(128);
  }
  form->add_wide(memory_);
  return form;
}

QWidget* TurnSidebar::factors_form() {
  auto* form = new Form;
  form->add_wide(box_for(model_.wheel, tr("A-2-3-4-5 is a run (the wheel)"),
                         tr("Turn this off to match spreadsheets that keep the ace high.")));
  form->add_wide(caption(tr("A rag is in one of these positions")));
  form->add_wide(factor_boxes(model_.rag, is_position));
  form->add_wide(caption(tr("and has none of these flags")));
  form->add_wide(factor_boxes(model_.rag, std::not_fn(is_position)));
  return form;
}

QWidget* TurnSidebar::study_form() {
  StudyModel& study = model_.studies;
  auto* form = new Form;
  const auto add_filter = [form](Choice* choice) {
    choice->setAccessibleName(choice->itemText(0));
    form->add_wide(choice);
    return choice;
  };
  using YesOrNo = std::optional<bool>;
  add_filter(choice_for(study.paired, labels<YesOrNo>({{std::nullopt, tr("Paired or not")},
                                                       {true, tr("Paired")},
                                                       {false, tr("Unpaired")}})));
  add_filter(choice_for(study.suits, labels<std::optional<int>>({{std::nullopt, tr("Any suits")},
                                                                 {1, tr("Monotone")},
                                                                 {2, tr("Two-tone")},
                                                                 {3, tr("Rainbow")}})));
  add_filter(choice_for(study.connected, labels<YesOrNo>({{std::nullopt, tr("Connected or not")},
                                                          {true, tr("Connected")},
                                                          {false, tr("Disconnected")}})))
      ->setToolTip(
          tooltip(tr("A flop is connected if two hole cards can already make a straight.")));
  add_filter(choice_for(study.high_card, [](const std::optional<Rank>& rank) {
    return rank ? tr("%1-high").arg(kRankLetters[index_of(*rank)]) : tr("Any high card");
  }));
  form->add_wide(new Note(Tone::quiet, {},
                          tr("A position's effect is against the unticked ones and undercards.")));
  form->add_wide(factor_boxes(study.terms, [](Factor) { return true; }));
  return form;
}

void TurnSidebar::refresh() {
  const Spot& spot = model_.solve.setup().spot;
  cards_->set_faces(faces_of(model_.flop.value().cards()));
  report_->refresh();
  ranges_->say(
      model_.oop.is_example() && model_.ip.is_example()
          ? tr("Examples for a three-bet pot: not solved preflop play")
          : tr("OOP has %1 combos, and IP %2")
                .arg(short_number(spot.oop.combo_count()), short_number(spot.ip.combo_count())));
  line_->set_summary(tr("Pot %1, stacks %2, turn sizes: %3")
                         .arg(short_number(spot.pot), short_number(spot.stack))
                         .arg(spot.sizing.oop_turn.size()));
  if (const auto megabytes = model_.solve.megabytes())
    memory_->say(tr("This tree needs %1 MB.").arg(fixed(*megabytes, 0)));
  factors_->set_summary(model_.rules() == FactorRules()
                            ? tr("The twelve standard ones")
                            : tr("With your own rule for a rag or the wheel"));
  study_->set_summary(TurnWords::study_model(model_.studies.model({})));
}

}  // namespace explorer::ui
