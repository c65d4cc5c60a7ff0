#include "core/video_poker/practice/hold_drill.hpp"

#include "core/common/numbers.hpp"
#include "core/common/text.hpp"
#include "core/video_poker/advice/hold_worth.hpp"
#include "core/video_poker/advice/shorthand.hpp"
#include "core/video_poker/exact/given_deal.hpp"
#include "core/video_poker/exact/hold_values.hpp"

namespace explorer::video_poker {
namespace {

// The meter changes from day to day, and a game's name does not change its play.
practice::Subject subject_of(const Game& game) {
  Game bare = with_royal(game, 0);
  bare.id = bare.title = "-";
  bare.meter_start = 0;
  std::vector<std::string> pays;
  for (const PayLine& line : std::span(game.lines).subspan(1))
    pays.push_back(format_number(game.pay(line)));
  return {"video-poker", write_game(bare), game.title + " (" + join(pays, "/") + ')', "coins",
          static_cast<double>(game.bet)};
}

// Fine enough to tell a low pair from a high one, and an inside draw from an open one.
Message leak_title(const HoldKinds& kinds, const HoldKind& kind) {
  using enum HoldKind::Family;
  const HoldKind::Family family = kind.group.family;
  return family == dealt || family == set_and_kicker || family == one_card
             ? kinds.name(kind.group)
             : short_name(kinds, kind).words;
}

}  // namespace

HoldDrill::HoldDrill(const Analysis& analysis, double strategy_royal,
                     std::shared_ptr<const StrategyCard> card)
    : Drill(subject_of(analysis.game())),
      kinds_(std::make_shared<const HoldKinds>(analysis)),
      strategy_royal_(strategy_royal),
      card_(std::move(card)) {
  for (const HoldKind& kind : kinds_->all()) {
    Message words = leak_title(*kinds_, kind);
    titles_.try_emplace(names_.emplace_back(words.text()), std::move(words));
  }
}

Message HoldDrill::title(const std::string& kind) const {
  const auto found = titles_.find(kind);
  return found == titles_.end() ? Message::verbatim(kind) : found->second;
}

practice::QuestionPointer HoldDrill::ask(const FiveCards& cards) const {
  const Analysis& analysis = kinds_->analysis();
  const HandAnalysis hand = analysis.analyze_hand(cards, strategy_royal_);
  const std::vector<HoldWorth> worth = real_worth(analysis.game(), hand);
  const GivenDeal given(analysis.values().tables(), analysis.game().deck, cards);

  auto question = std::make_shared<HoldQuestion>();
  question->cards = cards;
  question->kinds = kinds_;
  question->text = to_string(cards);
  std::vector<practice::Choice>& choices = question->choices;
  choices.resize(kHoldCount);
  for (Hold hold = 0; hold < kHoldCount; ++hold) {
    choices[given.as_given(hold)].kind = names_[kinds_->find(given.deal(), hold)];
    choices[hold].text = hold == 0 ? "none" : to_string(held_cards(cards, hold));
  }
  std::vector<Hold> right;
  for (auto real = worth.begin(); const HoldResult& result : hand.holds) {
    choices[result.hold].value = (real++)->ev;
    if (practice::is_equal_value(result.ev, hand.holds.front().ev)) right.push_back(result.hold);
  }
  if (card_) right = card_advice(*kinds_, *card_, cards).holds;
  for (const Hold hold : right) question->accept_equals(choices[hold].value);
  question->topic = std::ranges::max_element(choices, {}, &practice::Choice::value)->kind;
  return question;
}

Result<std::vector<practice::Sampled>> HoldDrill::sample(practice::Random& random,
                                                         std::stop_token /*stop*/) const {
  constexpr int kSize = 24;
  std::vector<Card> deck;
  while (std::ssize(deck) < kinds_->game().deck.size())
    deck.emplace_back(static_cast<int>(deck.size()));
  std::vector<practice::Sampled> sampled;
  while (sampled.size() < kSize) {
    std::ranges::shuffle(deck, random);
    sampled.push_back({ask({deck[0], deck[1], deck[2], deck[3], deck[4]}), 1.0 / kSize});
  }
  return sampled;
}

practice::QuestionPointer HoldDrill::recall(std::string_view text, std::stop_token /*stop*/) const {
  const Result<FiveCards> cards = parse_hand(text, kinds_->game().deck);
  return cards ? ask(*cards) : nullptr;
}

}  // namespace explorer::video_poker
