#include "ui/video_poker/pay_table.hpp"

#include <QHeaderView>

#include "core/common/json_reader.hpp"
#include "core/video_poker/line_titles.hpp"
#include "ui/design/buttons.hpp"
#include "ui/design/encoding_choice.hpp"
#include "ui/design/file_dialogs.hpp"
#include "ui/page/bindings.hpp"
#include "ui/video_poker/words.hpp"

namespace explorer::ui {

using namespace video_poker;

PayTable::PayTable(VideoPokerModel& model)
    : model_(model),
      bet_(new Note(Tone::quiet)),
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
  add_wide(row_of({{bet_, 1}, edit_}));
  add_wide(table_);
  add_wide(pays_);
  add_wide(pin_);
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
  bet_->say(tr("In coins, for a bet of %1").arg(model_.game.value().bet));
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
  for (const PayLine& line : game.lines) add_row(PokerWords::line(line.name), game.pay(line));
  for (Cell& cell : table.rows.front()) cell.bold = true;
  if (game.has_wheel()) add_row(tr("Wheel's mean prize"), game.wheel_mean);
  table_->set_table(std::move(table));
  table_->set_subject(translated(game_title(game)), !model_.game.progressive().is_readable());
}

void PayTable::show_pays() {
  constexpr int kPayWidth = 72;
  pays_->clear();
  for (const auto& [line, input] : model_.game.pays()) {
    Field* field = field_for(*input);
    if (!line) {
      pays_->add(
          tr("Wheel's mean prize"), field,
          tr("The bonus wheel pays a full house or better. Lines marked × follow this mean."));
    } else if (line->on_wheel) {
      pays_->add(PokerWords::line(line->name) + " ×" + plain_number(line->amount), field,
                 tr("Typing a pay here takes this line off the wheel."));
    } else {
      pays_->add(PokerWords::line(line->name), field);
    }
    field->for_number(kPayWidth)->setFixedHeight(tokens::kRowHeight);
  }
  order_tab_stops(*window());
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
