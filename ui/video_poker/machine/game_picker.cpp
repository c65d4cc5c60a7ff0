#include "ui/video_poker/machine/game_picker.hpp"

#include <QFileInfo>
#include <QInputDialog>
#include <QMessageBox>

#include "core/video_poker/machine/game_titles.hpp"
#include "ui/design/buttons.hpp"
#include "ui/design/file_dialogs.hpp"

namespace explorer::ui {
namespace {

using namespace video_poker;

bool is_at_any_meter(const Game& listed, const Game& game) {
  return with_royal(listed, game.royal()) == game;
}

}  // namespace

GamePicker::GamePicker(VideoPokerModel& model)
    : model_(model),
      games_(new SearchChoice("game")),
      keep_(link("keep-game", {}, this,
                 [this] { kept_entry() == nullptr ? ask_title() : ask_to_remove(); })),
      standing_(new Label(Tone::quiet, tokens::kCaptionText, "game-standing")) {
  add_wide(labelled_row(
      label_for(games_, tr("Game"), tr("Pick the nearest, and then edit its pays."), Tone::quiet),
      keep_));
  add_wide(games_);
  compare_ = link("compare-family", tr("Compare"), this, [this] { emit comparison_wanted(); });
  compare_->setFont(standing_->font());
  compare_->setFixedHeight(standing_->height());
  add_wide(row_of({{standing_, 1}, compare_}, 0));
  list_games();
  connect(games_, &Choice::chosen, this, &GamePicker::load_chosen);
  connect(games_, &SearchChoice::opening, this, [this] {
    model_.own_games.reload();  // Another window may have kept one.
    list_games();
    refresh();
  });
}

void GamePicker::list_games() {
  std::vector<SearchChoice::Group> groups{{tr("Your games")}};
  for (const OwnGames::Entry& entry : model_.own_games.all())
    groups.front().items.push_back({QFileInfo(entry.path).fileName(), entry.title()});
  for (const Family& family : built_in_families()) {
    groups.push_back({translated(family_title(family))});
    for (const Game* game : family)
      groups.back().items.push_back({qt_text(game->id), translated(game_title(*game))});
  }
  games_->set_groups(std::move(groups));
}

void GamePicker::load_chosen() {
  const QString key = games_->key();
  for (const OwnGames::Entry& entry : model_.own_games.all()) {
    if (QFileInfo(entry.path).fileName() != key) continue;
    if (entry.game) return model_.game.load(*entry.game);
    show_file_error(this, entry.path, entry.game.error());
    return refresh();
  }
  if (const Result<Game> game = find_game(key.toStdString())) model_.game.load(*game);
}

const OwnGames::Entry* GamePicker::kept_entry() const {
  const OwnGames::Entry* entry = model_.own_games.find(qt_text(model_.game.value().title));
  return entry != nullptr && is_at_any_meter(*entry->game, model_.game.value()) ? entry : nullptr;
}

void GamePicker::ask_to_remove() {
  auto* box = new QMessageBox(QMessageBox::Question, tr("Your games"),
                              tr("Remove %1 from your games?").arg(kept_entry()->title()),
                              QMessageBox::Cancel, this);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->setTextFormat(Qt::PlainText);
  box->setDefaultButton(QMessageBox::Cancel);
  connect(box->addButton(tr("Remove"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
          [this, path = kept_entry()->path] {
            if (const auto removed = model_.own_games.remove(path); !removed)
              show_file_error(this, path, removed.error());
            list_games();
            refresh();
          });
  box->open();
}

void GamePicker::ask_title() {
  constexpr int kLongestTitle = 100;
  if (const auto whole = model_.game.for_file(); !whole) {
    show_file_error(this, model_.own_games.folder(), whole.error());
    return;
  }
  auto* dialog = new QInputDialog(this);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(tr("Your games"));
  dialog->setLabelText(tr("A name for this machine"));
  dialog->setCancelButtonText(tr("Cancel"));
  const auto title = [dialog] { return dialog->textValue().simplified(); };
  connect(dialog, &QInputDialog::textValueChanged, dialog, [this, dialog, title] {
    dialog->setOkButtonText(model_.own_games.find(title()) != nullptr ? tr("Replace") : tr("Keep"));
  });
  const QString suggested = translated(game_title(model_.game.value()));
  dialog->setTextValue(suggested);
  dialog->findChild<QLineEdit*>()->setMaxLength(kLongestTitle);
  connect(dialog, &QDialog::accepted, this, [this, title, suggested] {
    const auto kept =
        model_.own_games.keep(model_.game.value(), title().isEmpty() ? suggested : title());
    list_games();
    if (!kept) {
      show_file_error(this, model_.own_games.folder(), kept.error());
      return;
    }
    const QString card = model_.card.own();
    model_.game.load(*kept);
    if (!card.isEmpty()) model_.card.set_own(card);
  });
  dialog->resize(380, dialog->sizeHint().height());
  dialog->open();
}

QString GamePicker::standing() const {
  const Game& game = model_.game.value();
  QString variant = qt_text(variant_of(game));
  if (variant.isEmpty()) variant = tr("%1 cards").arg(game.deck.size());
  const std::vector<Relative>* relatives = model_.family.current();
  if (relatives == nullptr || model_.play.is_stale()) return variant;
  const auto [place, of] = standing_among(*relatives, model_.play.value()->analysis);
  return of == 1 ? variant : tr("%1 · no. %2 of %3 in its family").arg(variant).arg(place).arg(of);
}

void GamePicker::refresh() {
  const Game& game = model_.game.value();
  const auto stock = std::ranges::find(built_in_games(), game.id, &Game::id);
  const OwnGames::Entry* kept = kept_entry();
  const bool is_stock = stock != built_in_games().end() && is_at_any_meter(*stock, game);
  const bool has_left_kept =
      kept == nullptr && model_.own_games.find(qt_text(game.title)) != nullptr && !is_stock;
  const QString title = translated(game_title(game));
  games_->setPlaceholderText(has_left_kept ? tr("%1 (edited)").arg(title) : title);
  games_->show_key(kept != nullptr ? QFileInfo(kept->path).fileName()
                   : is_stock      ? qt_text(game.id)
                                   : QString());
  games_->update();
  const Family family = relatives_of(game);
  compare_->setVisible(
      std::ranges::any_of(family, [&](const Game* other) { return pays_apart(game, *other) > 0; }));
  keep_->setText(kept != nullptr ? tr("Remove from your games") : tr("Keep in your games…"));
  keep_->setVisible(kept != nullptr || !is_stock);
  // While an edit is on its way the last words stay, since they would flicker.
  if (model_.play.status().kind != Status::Kind::working) standing_->setText(standing());
}

}  // namespace explorer::ui
