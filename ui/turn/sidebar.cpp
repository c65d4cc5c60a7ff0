#include "ui/turn/sidebar.hpp"

#include <QGridLayout>
#include <QLayout>

#include "core/holdem/game/street.hpp"
#include "ui/design/buttons.hpp"
#include "ui/page/bindings.hpp"
#include "ui/turn/study/study_words.hpp"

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
      cards_(new PlayingCards("flop-cards", tr("The board's cards"), PlayingCards::Size::large)),
      remove_card_(
          link("remove-card", tr("Remove a card"), this,
               [this] { model_.set_board_card(model_.board.value().size() - 1, std::nullopt); })),
      later_street_(new Note(Tone::quiet, "later-street")),
      report_(new ReportBox(model)),
      situation_(new SituationBox(model)),
      locks_(new LocksBox(model)),
      sizes_(new SizesForm(model)),
      own_(new OwnFactorsForm(model)) {
  add_wide(board_row());
  add_wide(report_);
  add_wide(situation_);
  add_wide(locks_fold_ = new Fold("turn.locks", tr("Locks"), locks_));
  add_wide(ranges_ = new Fold("turn.seats", tr("Ranges"), ranges_form()));
  add_wide(line_ = new Fold("turn.line", tr("Pot, bet sizes and rake"), sizes_));
  add_wide(factors_ = new Fold("turn.factor-rules", tr("Factors"), factors_form()));
  add_wide(study_ = new Fold("turn.study-model", tr("Study filters and terms"), study_form()));
}

QWidget* TurnSidebar::board_row() {
  Field* board = field_for(model_.board);
  board->divert_paste([this](const QString& text) { return model_.take_pasted(text); });
  connect(cards_, &PlayingCards::picked, this, [this](int place) {
    cards_->offer(
        place, DeckLayout().faces(model_.board.value(), Face::State::barred), kRankCount,
        [this, place](int index) { model_.set_board_card(place, DeckLayout().card_at(index)); });
  });
  QLabel* label = label_for(board, tr("Board"),
                            tr("Type or paste a flop, such as AsQdJh, or click a card to change "
                               "it. With a turn or a river, the solve starts on that street."),
                            Tone::quiet);
  return holder_of(
      column_of({labelled_row(label, remove_card_), row_of({cards_, {}}), board, later_street_},
                tokens::kTight));
}

QWidget* TurnSidebar::ranges_form() {
  auto* form = new Form;
  form->add_wide(row_of(
      {link("edit-ranges", tr("Edit the ranges"), this, [this] { emit ranges_wanted(); }), {}}));
  const QString tip = tr("Its name in every figure, such as BB or BTN.");
  form->add(tr("Seat that acts first"), seats_[kOop] = field_for(model_.situation.seat(kOop)), tip);
  form->add(tr("Seat that acts last"), seats_[kIp] = field_for(model_.situation.seat(kIp)), tip);
  return form;
}

QWidget* TurnSidebar::factors_form() {
  auto* form = new Form;
  form->add_wide(own_);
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
  Field* texture = field_for(study.texture);
  texture->setPlaceholderText("flop-high:AK");
  form->add_under(tr("Only flops that fit a rule"), texture, TurnWords::texture_tip());
  form->add_wide(new Note(Tone::quiet, {},
                          tr("A position's effect is against the unticked ones and undercards.")));
  form->add_wide(factor_boxes(study.terms, [](Factor) { return true; }));
  return form;
}

void TurnSidebar::refresh() {
  const Spot& spot = model_.solve.setup().spot;
  const Seats& seats = model_.seats();
  std::vector<Face> faces = faces_of(spot.board);
  if (street_of(spot.board) != Street::river) faces.push_back(Face::open_place());
  cards_->set_faces(faces);
  remove_card_->setVisible(!model_.is_on_flop());
  later_street_->say(model_.is_on_flop() ? QString()
                                         : tr("The solve starts at this card. Set the pot, the "
                                              "stack and the ranges to what they are here."));
  report_->refresh();
  situation_->refresh();
  locks_->refresh();
  locks_fold_->setVisible(!model_.locks.value().empty());
  locks_fold_->set_summary(locks_->summary());
  for (const Player player : kPlayers) seats_[player]->setPlaceholderText(qt_text(seats[player]));
  ranges_->set_summary(example_behind(spot) != nullptr
                           ? tr("Examples: not solved preflop play")
                           : tr("%1 has %2 combos, and %3 %4")
                                 .arg(qt_text(seats[kOop]), short_number(spot.oop.combo_count()),
                                      qt_text(seats[kIp]), short_number(spot.ip.combo_count())));
  sizes_->refresh();
  line_->set_summary(
      tr("Pot %1, stacks %2, %3")
          .arg(short_number(spot.pot), short_number(spot.stack), TurnWords::rake(spot.rake)) +
      '\n' + TurnWords::raises(spot.sizing.raises));
  own_->refresh();
  QStringList own;
  for (const OwnFactor& factor : model_.own.factors()) own << qt_text(factor.name);
  factors_->set_summary(!own.isEmpty() ? tr("With your own: %1").arg(own.join(tr(", ")))
                        : model_.rules() == FactorRules()
                            ? tr("The standard twelve, or your own")
                            : tr("With your own rule for a rag or the wheel"));
  study_->set_summary(StudyWords::model(model_.studies.model({}, model_.own.factors())));
}

}  // namespace explorer::ui
