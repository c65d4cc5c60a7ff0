#include "ui/models/video_poker/line_inputs.hpp"

#include "core/common/try.hpp"
#include "core/video_poker/machine/conditions.hpp"

namespace explorer::ui {
namespace {

using namespace video_poker;

Result<RankMask> parse_ranks_or_any(const std::string& text) {
  return trim(fold_width(text)).empty() ? kAllRanks : parse_ranks(text);
}

// Text that already means the value stays as it is being typed.
template <typename T>
void show_unless_meant(Typed<T>& input, const T& value, const QString& text) {
  if (!input.is_readable() || input.value() != value) input.show(text);
}

}  // namespace

LineInputs::LineInputs(Inputs& inputs, GameInputs& game)
    : bet(inputs, "bet", {1, Game::kMostBet, true}, game.value().bet, Keeping::draft),
      ranks(inputs, "line-ranks", parse_ranks_or_any, {}, Keeping::draft),
      kickers(inputs, "line-kickers", parse_ranks_or_any, {}, Keeping::draft),
      pay(
          inputs, "line-pay",
          [&game](const std::string& text) { return game.parse_pay(text, Game::kMostRoyal); }, "0",
          Keeping::draft),
      inputs_(inputs),
      game_(game) {
  bet.on_edit([this] {
    Result<Game> edited = game_.value();
    // Whichever pays the user sees stay as they are.
    if (game_.one_coin().value()) edited = with_bet_scaled(*edited, static_cast<int>(bet.value()));
    bet.object_unless(edited);
    if (!edited) return;
    edited->bet = static_cast<int>(bet.value());
    game_.load(*edited);
  });
  const auto condition_with = [this](RankMask Condition::* part, RankMask value) {
    Condition condition = line().condition;
    condition.*part = value;
    return condition;
  };
  ranks.on_edit([=, this] { set_condition(condition_with(&Condition::ranks, ranks.value())); });
  kickers.on_edit(
      [=, this] { set_condition(condition_with(&Condition::kickers, kickers.value())); });
  pay.on_edit([this] {
    const Result<Game> edited = with_pay(game_.value(), line().name, pay.value());
    pay.object_unless(edited);
    if (edited) game_.load(*edited);
  });
  connect(&game, &GameInputs::game_changed, this, &LineInputs::show_line);
  show_line();
}

void LineInputs::pick(std::size_t line) {
  picked_ = line;
  show_line();
  emit inputs_.view_changed();
}

void LineInputs::show_line() {
  const Game& game = game_.value();
  picked_ = std::min(picked_, game.lines.size() - 1);
  const auto show_ranks = [](Typed<RankMask>& input, RankMask value) {
    show_unless_meant(input, value, value == kAllRanks ? QString() : qt_text(rank_list(value)));
  };
  show_unless_meant<double>(bet, game.bet, QString::number(game.bet));
  show_ranks(ranks, line().condition.ranks);
  show_ranks(kickers, line().condition.kickers);
  bet.object(std::nullopt);
  pay.object(std::nullopt);
  pay.show(pay.text());  // What it means may have changed with the bet.
  show_unless_meant(pay, game.pay(line()), plain_number(game_.as_shown(game.pay(line()))));
}

void LineInputs::set_deck(Deck deck) {
  Game edited = game_.value();
  edited.deck = deck;
  game_.load(edited);
}

void LineInputs::set_condition(const Condition& condition) {
  if (!is_royal()) game_.load(with_condition(game_.value(), picked_, condition));
}

Result<void> LineInputs::add_line() {
  EXPLORER_TRY(const Game edited, with_new_line(game_.value()));
  picked_ = edited.lines.size() - 1;
  game_.load(edited);
  return {};
}

void LineInputs::remove_line() {
  if (is_royal()) return;
  Game edited = game_.value();
  edited.lines.erase(edited.lines.begin() + static_cast<std::ptrdiff_t>(picked_));
  game_.load(edited);
}

}  // namespace explorer::ui
