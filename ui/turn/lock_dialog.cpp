#include "ui/turn/lock_dialog.hpp"

#include <QGridLayout>

#include "ui/design/buttons.hpp"
#include "ui/design/panel.hpp"
#include "ui/page/bindings.hpp"
#include "ui/turn/move_words.hpp"
#include "ui/turn/position_tables.hpp"

namespace explorer::ui {

using namespace holdem;

LockDialog::LockDialog(std::unique_ptr<LockDraft> draft, const QString& where, QWidget* parent)
    : QDialog(parent),
      draft_(std::move(draft)),
      grid_(new HandGrid("lock-grid", tr("Hands to lock"))),
      count_(new Label(Tone::quiet, tokens::kCaptionText, "lock-count")),
      problem_(new Note(Tone::error, "lock-problem")),
      accept_(button("accept-lock", tr("Lock and solve"), this, [this] { accept(); })) {
  setWindowTitle(tr("Lock a strategy"));
  setAttribute(Qt::WA_DeleteOnClose);
  Panel* hands = (new Panel(grid_))->titled(grid_->accessibleName());
  hands->set_hint(tr("click or drag to choose them"));
  QWidget* side = holder_of(column_of(
      {hands_form(),
       caption(tr("What they must do"), Tone::heading),
       new Note(Tone::quiet, {},
                tr("Every chosen hand plays this one mix. It starts as their average.")),
       mix_form(),
       problem_,
       {},
       row_of({{}, accept_, button("cancel-lock", tr("Cancel"), this, [this] { reject(); })})}));
  side->setFixedWidth(320);
  setLayout(column_of({new Note(Tone::plain, "lock-place", where),
                       {row_of({{hands, 1}, side}, tokens::kPadding), 1}}));
  pad(*this);
  order_tab_stops(*this);
  accept_->setDefault(true);

  connect(&draft_->inputs(), &Inputs::edited, this, &LockDialog::refresh);
  connect(grid_, &HandGrid::touched, this,
          [this](HandClass hand, bool starts_stroke) { draft_->toggle(hand, starts_stroke); });
  refresh();
  resize(900, 560);
}

QWidget* LockDialog::hands_form() {
  const Position& position = draft_->position();
  Choice::Items items{{"all", tr("All hands")}};
  for (const KindPlay& play : play_by_kind(position.hands, position.board))
    items.push_back({qt_text(to_string(play.kind)), MoveWords::kind(play.kind)});
  auto* kinds = new Choice("lock-kind", items);
  kinds->setAccessibleName(tr("Choose all, or a kind of hand"));
  kinds->setPlaceholderText(kinds->accessibleName());
  kinds->setCurrentIndex(draft_->has_all() ? 0 : -1);
  connect(&draft_->hands(), &Input::changed, kinds, [kinds] { kinds->setCurrentIndex(-1); });
  connect(kinds, &Choice::chosen, this, [this, kinds] {
    const QString key = kinds->key();
    const auto kind = kHandKinds.parse(key.toStdString());
    kind ? draft_->choose(*kind) : draft_->choose_all();
    kinds->show_key(key);
  });
  auto* form = new Form;
  form->add_under(tr("Hands"), field_for(draft_->hands()),
                  tr("A range, such as QQ+,AsKs. random is every hand."));
  form->add_wide(kinds);
  form->add_wide(count_);
  return form;
}

QLayout* LockDialog::mix_form() {
  auto* rows = new QGridLayout;
  rows->setSpacing(tokens::kTight);
  rows->setColumnStretch(0, 1);
  for (int move = 0; move < std::ssize(draft_->position().moves); ++move) {
    Field* share = field_for(draft_->share(move))->for_number(56);
    const QString name = PositionTables::sized_name(draft_->position(), move);
    QWidget* always = link("lock-always-" + QString::number(move), tr("Always"), this,
                           [this, move] { draft_->always(move); });
    always->setAccessibleDescription(name);
    rows->addWidget(label_for(share, name), move, 0);
    rows->addWidget(share, move, 1);
    rows->addWidget(caption("%"), move, 2);
    rows->addWidget(always, move, 3);
  }
  return rows;
}

void LockDialog::refresh() {
  grid_->show_hands([this](HandClass hand, Cell& cell) {
    const QColor plain = cell.fill;
    PositionTables::decorate(draft_->position(), std::nullopt, hand, cell);
    const bool is_chosen = draft_->has(hand);
    cell.fill = is_chosen ? PositionTables::locked_fill() : plain;
    cell.bold = is_chosen;
    if (!is_chosen) {
      for (auto& [color, share] : cell.bands) color.setAlphaF(0.3F);
    }
  });
  count_->setText(tr("Combos chosen: %1").arg(short_number(draft_->combos())));
  const Result<Lock> made = draft_->lock();
  problem_->say(made ? QString() : translated(made.error().cause));
  accept_->setEnabled(made.has_value());
}

}  // namespace explorer::ui
