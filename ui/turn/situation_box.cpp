#include "ui/turn/situation_box.hpp"

#include "core/holdem/situations/flop_lines.hpp"
#include "ui/design/buttons.hpp"
#include "ui/design/file_dialogs.hpp"
#include "ui/page/bindings.hpp"
#include "ui/turn/library_dialog.hpp"
#include "ui/turn/move_words.hpp"

namespace explorer::ui {

using namespace holdem;

SituationBox::SituationBox(TurnModel& model)
    : Form(tokens::kGap),
      model_(model),
      situations_(new Choice("situation")),
      plays_(new Choice(model.situation.flop_play.name())),
      lines_(new Choice(model.situation.followed.name())),
      whose_(new Choice(model.situation.whose.name())) {
  QLabel* label =
      label_for(situations_, tr("Situation"),
                tr("It sets the ranges, the pot, the sizes and the rake."), Tone::quiet);
  add_wide(column_of({labelled_row(label, link("own-situations", tr("Save or open…"), this,
                                               [this] { show_library(); })),
                      situations_},
                     tokens::kTight));
  QLabel* plays_label =
      label_for(plays_, tr("On the flop"),
                tr("A forced line is played with every hand, and whoever faces its bet "
                   "folds or calls. A free flop is solved like any street, and takes longer."),
                Tone::quiet);
  QWidget* cost = link("cost-of-line", tr("Its cost…"), this, [this] { emit cost_wanted(); });
  cost->setToolTip(tooltip(tr("The EV that is lost by making this move with the whole range.")));
  add_wide(plays_row_ =
               holder_of(column_of({labelled_row(plays_label, cost), plays_}, tokens::kTight)));
  typed_line_row_ = add_under(
      tr("The forced line"), field_for(model.situation.flop_line),
      tr("x checks, b33 bets 33% of the pot, r2.5 raises to 2.5 times the bet, and a is all-in."));
  lines_row_ = add_under(tr("Turn cards after"), lines_,
                         tr("The turns are measured with the hands that really take this line."));
  whose_row_ = add_under(tr("Figures for"), whose_,
                         tr("Whose equity, EV and bets the turn cards show. The bets of the "
                            "player who acts last are those after a check."));
  lines_->setPlaceholderText(tr("No line reaches a turn"));

  SituationInputs* inputs = &model.situation;
  connect(situations_, &Choice::chosen, this, [this] { model_.picker.choose(situations_->key()); });
  connect(plays_, &Choice::chosen, this,
          [this, inputs] { inputs->flop_play.choose(plays_->key()); });
  connect(lines_, &Choice::chosen, this, [this, inputs] {
    inputs->followed.set(parse_actions(lines_->key().toStdString()).value());
  });
  connect(whose_, &Choice::chosen, this, [this, inputs] { inputs->whose.choose(whose_->key()); });
}

QString SituationBox::title_of(const SituationPicker::Entry& entry) {
  if (entry.is_own) return qt_text(entry.situation->name);
  const QStringList titles{tr("BB three-bets BTN"), tr("BTN opens, BB calls"),
                           tr("SB opens, BB calls")};
  return titles.value(entry.situation - ready_made_situations().data(), entry.key());
}

QString SituationBox::title_of(FlopPlay play) const {
  if (play == FlopPlay::free) return tr("Solved freely");
  if (play == FlopPlay::other_line) return tr("Another forced line");
  Situation situation = model_.situation.value();
  situation.flop_play = play;
  const std::array cards = model_.flop().cards();
  const Spot spot = spot_of(situation, {cards.begin(), cards.end()}, model_.wheel.value());
  return MoveWords::flop_line(flop_moves(spot, {}), model_.seats());
}

void SituationBox::refresh() {
  const bool is_on_flop = model_.is_on_flop();
  const FlopPlay play = model_.situation.flop_play.value();
  show_situations();

  Choice::Items plays;
  for (const auto& [key, each] : model_.situation.flop_play.options())
    plays.push_back({key, title_of(each)});
  plays_->set_items(plays);
  plays_->show_key(model_.situation.flop_play.key());
  show_lines();

  const Seats& seats = model_.seats();
  whose_->set_items({{qt_text(to_string(kOop)), tr("%1 (acts first)").arg(qt_text(seats[kOop]))},
                     {qt_text(to_string(kIp)), tr("%1 (acts last)").arg(qt_text(seats[kIp]))}});
  whose_->show_key(qt_text(to_string(model_.solve.viewpoint().player.value_or(kOop))));

  plays_row_->setVisible(is_on_flop);
  typed_line_row_->setVisible(is_on_flop && play == FlopPlay::other_line);
  lines_row_->setVisible(is_on_flop && play == FlopPlay::free);
  whose_row_->setVisible(is_on_flop);
  // A report or a study says itself whose its figures are.
  whose_->setEnabled(model_.source() == TurnFigures::Source::solver);
}

void SituationBox::show_situations() {
  Choice::Items items;
  for (const SituationPicker::Entry& entry : model_.picker.entries())
    items.push_back({entry.key(), title_of(entry)});
  situations_->set_items(items);
  const auto match = model_.picker.match();
  const QString unlisted = model_.picker.unlisted_name();
  situations_->setPlaceholderText(!unlisted.isEmpty() ? unlisted
                                  : match             ? tr("%1, edited").arg(title_of(match->entry))
                                                      : tr("Your own, not saved"));
  situations_->show_key(match && !match->is_edited ? match->entry.key() : QString());
  situations_->update();
}

void SituationBox::show_lines() {
  const SolvePlan* plan = model_.solve.plan();
  if (plan == nullptr) return;
  Choice::Items items;
  for (const Actions& line : plan->lines)
    items.push_back({qt_text(to_string(line)), MoveWords::flop_line(line, model_.seats())});
  lines_->set_items(items);
  lines_->show_key(qt_text(to_string(model_.solve.viewpoint().followed)));
}

void SituationBox::show_library() {
  const auto save = [this](const std::string& name) { return model_.picker.save_as(name); };
  const auto use = [this](const std::string& name) {
    model_.picker.choose(
        SituationPicker::Entry{&model_.library.library().situations.at(name), true}.key());
  };
  auto* dialog =
      new LibraryDialog(model_.library, LibraryStore::Shelf::situations, {save, use}, this);
  dialog->suggest(model_.picker.unlisted_name());
  dialog->add_action(button("open-tree", tr("Open a PioSOLVER tree…"), this, [this, dialog] {
    const QString path = ask_open_path(dialog, tr("Tree configurations (*.txt);;All files (*)"));
    if (path.isEmpty()) return;
    dialog->close();
    emit tree_wanted(path);
  }));
  dialog->open();
}

}  // namespace explorer::ui
