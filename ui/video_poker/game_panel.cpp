#include "ui/video_poker/game_panel.hpp"

#include <QCheckBox>

#include "core/common/json_reader.hpp"
#include "core/video_poker/curve.hpp"
#include "core/video_poker/line_titles.hpp"
#include "ui/common/choice.hpp"
#include "ui/common/encoding_choice.hpp"
#include "ui/common/file_dialogs.hpp"
#include "ui/common/files.hpp"
#include "ui/common/format.hpp"
#include "ui/common/layout.hpp"
#include "ui/video_poker/log_slider.hpp"

namespace explorer::ui {

using namespace video_poker;

GamePanel::GamePanel(Inputs& inputs)
    : inputs_(inputs),
      games_(new Choice),
      progressive_(new LogSlider(
          "progressive", tr("RF progressive"),
          tr("What the machine really pays for a royal flush (RF), in coins."), Game::kMostRoyal)),
      strategy_(new LogSlider("strategy-royal", tr("Strategy value"),
                              tr("What you pretend a royal pays when you choose holds. A higher "
                                 "value brings more royals at a lower payout."),
                              kMostStrategyRoyal)),
      follows_(new QCheckBox(tr("Follow the progressive"))),
      pin_(new QCheckBox(tr("Pin this curve to compare"))),
      heading_(new Note(Note::Tone::heading)),
      pay_holder_(new QWidget) {
  for (const Game& game : built_in_games())
    games_->addItem(translated(game_title(game)), qt_text(game.id));
  games_->setObjectName("game");
  pin_->setObjectName("pin");
  pin_->setToolTip(
      tooltip(tr("Keeps this game's curve on the chart while you change the game or its pays.")));
  follows_->setChecked(true);
  pay_holder_->setLayout(column_of({}));
  auto* open = button("open-game", tr("Open a game…"), this, [this] {
    const QString path = ask_open_path(this, tr("Game files (*.json)"));
    if (!path.isEmpty()) open_game(path);
  });
  auto* save = button("save-game", tr("Save this game…"), this, [this] { save_game(); });
  setLayout(column_of({row_of({label_for(games_, tr("Game")), {games_, 1}}),
                       progressive_,
                       strategy_,
                       follows_,
                       heading_,
                       pay_holder_,
                       pin_,
                       row_of({open, save}),
                       {}}));

  connect(games_, &QComboBox::activated, this, [this] {
    if (const auto game = find_game(games_->key().toStdString())) set_game(*game);
  });
  connect(progressive_, &LogSlider::changed, this, [this] {
    game_ = with_pay(game_, game_.lines.front().name, progressive_->value()).value();
    follow_progressive();
  });
  connect(strategy_, &LogSlider::changed, this, [this] {
    follows_->setChecked(false);
    emit royals_changed();
  });
  connect(follows_, &QCheckBox::toggled, this, &GamePanel::follow_progressive);
  connect(pin_, &QCheckBox::clicked, this,
          [this](bool on) { set_pinned(on ? std::optional(game_) : std::nullopt); });
  bind(inputs);
  set_game(built_in_games().front());
}

// Games are stored whole, so that a workspace does not depend on the built-in ones.
void GamePanel::bind(Inputs& inputs) {
  const auto parse = [](const QVariant& stored) {
    return read_game(stored.toString().toStdString());
  };
  inputs.add("game", {[this] { return qt_text(write_game(game_)); },
                      [parse](const QVariant& stored) { return without_value(parse(stored)); },
                      [this, parse](const QVariant& stored) { set_game(*parse(stored)); }});
  inputs.add("pinned-game",
             {[this] { return pinned_ ? qt_text(write_game(*pinned_)) : QString(); },
              [parse](const QVariant& stored) {
                return stored == "" ? Result<void>() : without_value(parse(stored));
              },
              [this, parse](const QVariant& stored) {
                set_pinned(stored == "" ? std::nullopt : std::optional(*parse(stored)));
              }});
  inputs.add("strategy-royal", strategy_->field());
  inputs.add("strategy-follows", follows_);
  inputs.add_draft("progressive", progressive_->field());
  for (const auto signal :
       {&GamePanel::pays_changed, &GamePanel::royals_changed, &GamePanel::pin_changed})
    connect(this, signal, &inputs, &Inputs::changed);
}

double GamePanel::strategy_royal() const { return strategy_->value(); }

void GamePanel::set_strategy_royal(double coins) { strategy_->set_value(coins); }

void GamePanel::open_game(const QString& path, const std::string& encoding) {
  const auto decoded = read_text(path, kMostGameFileBytes, encoding, decode_document);
  const auto game = decoded.and_then([](const DecodedText& file) { return read_game(file.text); });
  if (game) set_game(*game);
  report_reading(this, path, without_value(game), decoded ? decoded->note : std::nullopt,
                 [this, path](const std::string& other) { open_game(path, other); });
}

void GamePanel::save_game() {
  const QString name = qt_text(game_.id) + ".json";
  if (const Field* bad = find_bad_field(*this)) {
    show_file_error(this, name, {{}, Message::verbatim(bad->named_problem().toStdString())});
    return;
  }
  save_with_dialog(this, name, tr("Game files (*.json)"),
                   QByteArray::fromStdString(write_game(game_)));
}

void GamePanel::follow_progressive() {
  if (follows_->isChecked()) strategy_->show_value(game_.royal());
  emit royals_changed();
}

void GamePanel::set_game(const Game& game) {
  game_ = game;
  progressive_->show_value(game_.royal());
  if (follows_->isChecked()) strategy_->show_value(game_.royal());
  rebuild_pays();
  show_game();
  emit pays_changed();
}

void GamePanel::set_pinned(std::optional<Game> game) {
  pinned_ = std::move(game);
  pin_->setChecked(pinned_.has_value());
  emit pin_changed();
}

void GamePanel::rebuild_pays() {
  delete pay_form_;
  pay_form_ = new Form;
  pay_form_->set_spacing(2);
  pays_.clear();
  QWidget* previous = follows_;
  const auto add = [&](const QString& id, const QString& label, double value, const QString& tip) {
    NumberField* field = number_field({0, Game::kMostPay}, value);
    inputs_.add_draft(id, field);
    pay_form_->add(fontMetrics().elidedText(label, Qt::ElideRight, 180), field, tip);
    setTabOrder(std::exchange(previous, field), field);
    return field;
  };
  pay_holder_->layout()->addWidget(pay_form_);
  if (game_.has_wheel()) {
    NumberField* wheel =
        add("wheel-mean", tr("Wheel's mean prize"), game_.wheel_mean,
            tr("The bonus wheel pays a full house or better. Lines marked × follow this mean."));
    connect(wheel, &Field::accepted, this,
            [this, wheel] { edit(wheel, with_wheel_mean(game_, wheel->value())); });
  }
  for (const PayLine& line : std::span(game_.lines).subspan(1)) {
    const QString label = capitalized(translated(line_title(line.name))) +
                          (line.on_wheel ? " ×" + plain_number(line.amount) : "");
    NumberField* pay = pays_.emplace_back(
        add("pay-" + qt_text(line.name), label, game_.pay(line),
            line.on_wheel ? tr("Typing a pay here takes this line off the wheel.") : QString()));
    connect(pay, &Field::accepted, this,
            [this, pay, name = line.name] { edit(pay, with_pay(game_, name, pay->value())); });
  }
}

void GamePanel::edit(Field* field, const Result<Game>& edited) {
  if (!edited) {
    field->refuse(described(edited.error()));
    return;
  }
  game_ = *edited;
  for (std::size_t line = 1; line < game_.lines.size(); ++line) {
    if (game_.lines[line].on_wheel)
      pays_[line - 1]->show_text(plain_number(game_.pay(game_.lines[line])));
  }
  show_game();
  emit pays_changed();
}

void GamePanel::show_game() {
  // The progressive is no edit.
  const auto original = find_game(game_.id).and_then(
      [this](const Game& game) { return with_pay(game, game_.lines.front().name, game_.royal()); });
  games_->setPlaceholderText(tr("%1 (edited)").arg(translated(game_title(game_))));
  if (!original) games_->setPlaceholderText(translated(game_title(game_)));
  games_->show_key(original == game_ ? qt_text(game_.id) : QString());
  games_->update();
  heading_->say(tr("Pays, in coins for a bet of %1").arg(game_.bet));
}

}  // namespace explorer::ui
