#include "ui/video_poker/machine/pay_table.hpp"

#include <QHeaderView>

#include "core/common/json_reader.hpp"
#include "core/video_poker/machine/conditions.hpp"
#include "core/video_poker/machine/game_titles.hpp"
#include "ui/design/buttons.hpp"
#include "ui/design/encoding_choice.hpp"
#include "ui/design/file_dialogs.hpp"
#include "ui/design/theme.hpp"
#include "ui/page/bindings.hpp"
#include "ui/video_poker/machine/lines_dialog.hpp"
#include "ui/video_poker/words.hpp"

namespace explorer::ui {

using namespace video_poker;

PayTable::PayTable(VideoPokerModel& model)
    : model_(model),
      unit_(new Choice("pays-for")),
      edit_(link("edit-pays", {}, this,
                 [this] { model_.game.editing().set(!model_.game.editing().value()); })),
      table_(new TableView("pay-table", tr("Pay table"))),
      pays_(new Form(2)),
      pin_(new QCheckBox(tr("Pin this curve to compare"))) {
  pin_->setObjectName("pin");
  pin_->setToolTip(
      tooltip(tr("Keeps this game's curve on the chart while you change the game or its pays.")));
  const auto ask_and_open = [this] {
    if (const QString path = ask_open_path(this, tr("Game files (*.json)")); !path.isEmpty())
      open_game(path);
  };
  table_->horizontalHeader()->hide();
  table_->fit_rows(22, 22);
  table_->fix_height_to_rows();
  table_->stretch_column(0);
  add_wide(row_of({unit_, {}, edit_}));
  add_wide(table_);
  add_wide(pays_);
  add_wide(row_of(
      {link("edit-lines", tr("Change the lines or the deck…"), this, [this] { edit_lines(); }), {}},
      0));
  add_wide(pin_);
  unit_->setAccessibleName(tr("The pays are shown"));
  unit_->setFrame(false);
  unit_->setFont(theme::font(tokens::kCaptionText));
  unit_->fit_to_items();
  connect(unit_, &Choice::chosen, this,
          [this] { model_.game.one_coin().set(unit_->currentIndex() == 1); });
  add_wide(row_of({link("open-game", tr("Open a game…"), this, ask_and_open),
                   link("save-game", tr("Save this game…"), this, [this] { save_game(); }),
                   {}},
                  0));
  connect(pin_, &QCheckBox::clicked, this, [this](bool is_on) { model_.set_pinned(is_on); });
  connect(&model.game, &GameInputs::pays_replaced, this, &PayTable::show_pays);
  connect(table_, &TableView::opened, this, [this] { model_.game.editing().set(true); });
  show_pays();
}

void PayTable::refresh() {
  unit_->set_items({{"bet", tr("For the whole bet of %1").arg(model_.game.value().bet)},
                    {"coin", tr("For one coin")}});
  unit_->setCurrentIndex(model_.game.one_coin().value() ? 1 : 0);
  pin_->setChecked(model_.pinned.value().has_value());
  const bool is_editing = model_.game.editing().value() ||
                          !std::ranges::all_of(model_.game.typed_pays(), &TextInput::is_readable);
  edit_->setText(is_editing ? tr("Done") : tr("Edit"));
  pays_->setVisible(is_editing);
  table_->setVisible(!is_editing);
  if (!is_editing) list_pays();
}

void PayTable::list_pays() {
  const Game& game = model_.game.value();
  Table table{{{tr("Line")}, {tr("Pay")}}};
  const auto add_row = [&](const QString& name, double coins) {
    table.rows.push_back({{name}, {.text = short_number(coins), .number = coins}});
  };
  for (const PayLine& line : in_glass_order(game))
    add_row(PokerWords::line(line), model_.game.as_shown(game.pay(line)));
  for (Cell& cell : table.rows.front()) cell.bold = true;
  if (game.has_wheel()) add_row(tr("Wheel's mean prize"), game.wheel_mean);
  table_->set_table(std::move(table));
  table_->set_subject(translated(game_title(game)), !model_.game.progressive().is_readable());
}

void PayTable::show_pays() {
  constexpr int kPayWidth = 72;
  pays_->clear();
  // With fewer coins a royal pays less for each, so its field is always for the whole bet.
  Field* royal = field_for(model_.game.progressive());
  pays_->add(tr("Royal flush, for %1 coins").arg(model_.game.value().bet), royal);
  royal->for_number(kPayWidth)->setFixedHeight(tokens::kRowHeight);
  for (const auto& [line, input] : model_.game.pays()) {
    Field* field = field_for(*input);
    if (!line) {
      pays_->add(
          tr("Wheel's mean prize"), field,
          tr("The bonus wheel pays a full house or better. Lines marked × follow this mean."));
    } else if (line->on_wheel) {
      pays_->add(PokerWords::line(*line) + " ×" + plain_number(line->amount), field,
                 tr("Typing a pay here takes this line off the wheel."));
    } else {
      pays_->add(PokerWords::line(*line), field);
    }
    field->for_number(kPayWidth)->setFixedHeight(tokens::kRowHeight);
  }
  order_tab_stops(*window());
}

void PayTable::edit_lines() {
  auto* dialog = findChild<LinesDialog*>();
  if (dialog == nullptr) dialog = new LinesDialog(model_, this);
  dialog->show();
  dialog->activateWindow();
}

void PayTable::open_game(const QString& path, const std::string& encoding) {
  const auto decoded = read_text(path, kMostGameFileBytes, encoding, decode_document);
  const auto game = decoded.and_then([](const DecodedText& file) { return read_game(file.text); });
  if (game) model_.game.load(*game);
  report_reading(this, path, without_value(game), decoded ? decoded->note : std::nullopt,
                 [this, path](const std::string& other) { open_game(path, other); });
}

void PayTable::save_game() {
  const auto game = model_.game.for_file();
  if (!game) {
    show_file_error(this, qt_text(model_.game.value().id) + ".json", game.error());
    return;
  }
  save_with_dialog(this, qt_text(game->id) + ".json", tr("Game files (*.json)"),
                   QByteArray::fromStdString(write_game(*game)));
}

}  // namespace explorer::ui
