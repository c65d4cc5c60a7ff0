#include "ui/models/video_poker/game_inputs.hpp"

#include "core/common/try.hpp"
#include "core/video_poker/machine/conditions.hpp"
#include "core/video_poker/machine/game_titles.hpp"

namespace explorer::ui {

using namespace video_poker;

GameInputs::GameInputs(Inputs& inputs)
    : inputs_(inputs),
      game_(inputs, "game", built_in_games().front(), read_stored_game, stored_game),
      progressive_(inputs, "progressive", {0, Game::kMostRoyal}, value().royal(), Keeping::draft),
      editing_(inputs, "editing-pays", false, Keeping::not_kept),
      one_coin_(inputs, "pays-for-one-coin") {
  one_coin_.on_edit([this] { show_game(); });
  connect(&game_, &Input::changed, this, &GameInputs::game_changed);
  progressive_.on_edit([this] { game_.show(with_royal(value(), progressive_.value())); });
  connect(&inputs, &Inputs::drafts_outdated, this, &GameInputs::show_game);
  show_game();
}

void GameInputs::load(const Game& game) {
  game_.show(game);
  show_game();
  emit inputs_.edited();
}

Result<Game> GameInputs::for_file() const {
  std::vector<const TextInput*> typed = typed_pays();
  typed.push_back(&progressive_);
  for (const TextInput* input : typed) {
    if (input->problem()) return fail(input->name().toStdString(), *input->problem());
  }
  return named_apart(value());
}

Result<double> GameInputs::parse_pay(const std::string& text, double most) const {
  EXPLORER_TRY(const double typed, parse_number(text, {0, as_shown(most)}));
  // Through text, so that 0.7 a coin is 3.5 and not a hair under.
  return one_coin_.value() ? *read_decimal(format_number(typed * value().bet)) : typed;
}

std::vector<const TextInput*> GameInputs::typed_pays() const {
  std::vector<const TextInput*> typed(pays_.size());
  std::ranges::transform(pays_, typed.begin(), [](const Pay& pay) { return pay.input.get(); });
  return typed;
}

void GameInputs::show_game() {
  progressive_.show(typed_number(value().royal()));
  pays_.clear();
  if (value().has_wheel()) add_pay(std::nullopt);
  const std::vector<PayLine> lines = in_glass_order(value());
  for (const PayLine& line : std::span(lines).subspan(1)) add_pay(line);
  emit pays_replaced();
  emit game_changed();
}

void GameInputs::add_pay(const std::optional<PayLine>& line) {
  const auto edited = [this, line](double coins) {
    return line ? with_pay(value(), line->name, coins) : with_wheel_mean(value(), coins);
  };
  const auto parse = [this, edited, line](const std::string& text) -> Result<double> {
    EXPLORER_TRY(const double coins,
                 line ? parse_pay(text, Game::kMostPay) : parse_number(text, {0, Game::kMostPay}));
    EXPLORER_CHECK(edited(coins));
    return coins;
  };
  auto input = std::make_unique<Typed<double>>(
      inputs_, line ? "pay-" + qt_text(line->name) : "wheel-mean", parse,
      plain_number(line ? as_shown(value().pay(*line)) : value().wheel_mean), Keeping::draft);
  connect(input.get(), &Input::changed, this, [this, typed = input.get()] {
    if (!typed->is_readable()) editing_.show(true);
  });
  input->on_edit([this, edited, typed = input.get()] {
    game_.show(edited(typed->value()).value());
    for (const Pay& pay : pays_) {
      if (!pay.line || !pay.input->is_readable()) continue;
      const PayLine& now = *std::ranges::find(value().lines, pay.line->name, &PayLine::name);
      if (now.on_wheel) pay.input->show(plain_number(as_shown(value().pay(now))));
    }
  });
  pays_.push_back({line, std::move(input)});
}

Result<Game> read_stored_game(const QVariant& stored) {
  return read_game(stored.toString().toStdString());
}

QVariant stored_game(const Game& game) { return qt_text(write_game(game)); }

}  // namespace explorer::ui
