#include "ui/models/video_poker/video_poker_model.hpp"

#include "core/video_poker/machine/slips.hpp"
#include "core/video_poker/risk/meter.hpp"

namespace explorer::ui {
namespace {

using namespace video_poker;

// Fewer than five is a hand on its way, and whether jokers exist depends on the game.
Result<std::vector<Card>> parse_up_to_five(const std::string& text) {
  auto cards = parse_cards(text, 2);
  return cards && cards->size() > 5 ? parse_exactly(5, text, 2) : cards;
}

Result<std::optional<Game>> read_pinned(const QVariant& stored) {
  if (stored.toString().isEmpty()) return std::nullopt;
  return read_stored_game(stored);
}

QVariant stored_pinned(const std::optional<Game>& game) {
  return game ? stored_game(*game) : QString("");
}

Result<Analysis> analyze_game(const Game& game, const Task<Game, Analysis>::Run& run) {
  return analyze(game, run.earlier, run.stop);
}

}  // namespace

VideoPokerModel::VideoPokerModel(JobRunner& runner)
    : TabModel(runner),
      game(inputs()),
      lines(inputs(), game),
      strategy_royal(inputs(), "strategy-royal", {0, kMostStrategyRoyal}, game.value().royal()),
      strategy_follows(inputs(), "strategy-follows", true),
      pinned(inputs(), "pinned-game", std::nullopt, read_pinned, stored_pinned),
      hand(inputs(), "hand", parse_up_to_five, "Jh Jd Qh Qd Ah"),
      outcomes(
          *this,
          [](const Play& now, const auto&) { return now.analysis.outcomes(now.strategy_royal); },
          Start::when_watched),
      family(*this,
             [](const Game* head, const auto& run) {
               return head == nullptr ? std::vector<Relative>() : value_relatives(*head, run.stop);
             }),
      card(*this, game),
      money(*this),
      curve(*this),
      bankroll(*this),
      practice(*this),
      analysis_(*this, analyze_game),
      pinned_analysis_(*this, analyze_game) {
  strategy_royal.on_edit([this] { strategy_follows.show(false); });
  update();
}

// Here, or every user of the model would compile all of its tasks again.
VideoPokerModel::~VideoPokerModel() = default;

void VideoPokerModel::play_as_if(double coins) {
  strategy_royal.show(typed_number(coins));
  strategy_follows.show(coins == game.value().royal());
  emit inputs().edited();
}

// It starts where the chase shows on the curve, unless the user has chased before.
void VideoPokerModel::chase_royals() {
  if (const auto& now = play.value();
      now && strategy_follows.value() && strategy_royal.value() <= now->royal())
    strategy_royal.show(typed_number(usual_chase(now->analysis)));
  strategy_follows.set(false);
}

void VideoPokerModel::begin_drag() { before_drag_ = game.value(); }

std::optional<double> VideoPokerModel::ghost() const {
  if (!before_drag_ || !play.value()) return std::nullopt;
  const Game& now = play.value()->game();
  const bool has_moved = *before_drag_ != now && with_royal(*before_drag_, now.royal()) == now;
  return has_moved ? std::optional(before_drag_->royal()) : std::nullopt;
}

void VideoPokerModel::set_pinned(bool is_pinned) {
  pinned.set(is_pinned ? std::optional(game.value()) : std::nullopt);
}

const Analysis* VideoPokerModel::pinned_analysis() const {
  return pinned.value() ? pinned_analysis_.current() : nullptr;
}

void VideoPokerModel::deal(std::span<const Card> cards) { hand.type(qt_text(to_string(cards))); }

void VideoPokerModel::toggle_card(Card toggled) {
  std::vector<Card> cards = hand.value();
  if (std::erase(cards, toggled) == 0) {
    if (cards.size() == 5) cards.clear();
    cards.push_back(toggled);
  }
  deal(cards);
}

void VideoPokerModel::set_card(int place, Card dealt_card) {
  std::vector<Card> cards = hand.value();
  (place < std::ssize(cards) ? cards[place] : cards.emplace_back()) = dealt_card;
  deal(cards);
}

void VideoPokerModel::follow_inputs() {
  if (analysis_.needs(game.typed_pays())) analysis_.want(with_royal(game.value(), 0));
  if (pinned.value()) pinned_analysis_.want(*pinned.value());

  std::vector<const TextInput*> royals{&game.progressive()};
  if (!strategy_follows.value()) royals.push_back(&strategy_royal);
  if (play.needs(royals, {&analysis_})) {
    const double meter = game.value().royal();
    play.set({analysis_.current()->with_royal(meter),
              strategy_follows.value() ? meter : strategy_royal.value()});
    slips_ = likely_slips(play.value()->analysis);
  }
  if (outcomes.needs({}, {&play})) outcomes.want(*play.value());
  if (family.needs({}, {&analysis_})) {
    const Family relatives = relatives_of(game.value());
    family.want(relatives.empty() ? nullptr : relatives.front());
  }
  card.follow(play);
  money.follow(play);
  follow_hand();
  curve.follow(play, money.cash_back);
  bankroll.follow(play, money);
  practice.follow(play, card);
}

void VideoPokerModel::follow_hand() {
  hand.object_unless(parse_cards(hand.text().toStdString(), game.value().deck.jokers));
  if (!dealt.needs({&hand}, {&play})) return;
  DealtHand now{*play.value(), hand.value()};
  if (now.cards.size() == 5) {
    now.holds = now.play.analysis.analyze_hand(now.five(), now.play.strategy_royal);
    now.worth = real_worth(now.play.game(), *now.holds);
  }
  dealt.set(std::move(now));
}

}  // namespace explorer::ui
