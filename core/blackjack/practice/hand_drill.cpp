#include "core/blackjack/practice/hand_drill.hpp"

#include <numeric>

#include "core/blackjack/exact/hands_met.hpp"
#include "core/blackjack/strategy/strategy_value.hpp"

namespace explorer::blackjack {
namespace {

class PlainDrill : public HandDrill {
 public:
  PlainDrill(Analysis analysis, const Setup& table, HandDrillOptions chosen, const Strategy& basic)
      : HandDrill({"blackjack", setup_key(table), setup_key(table), "bets"}, table,
                  std::move(chosen), basic),
        analysis_(std::move(analysis)) {}

 protected:
  std::optional<HandQuestion> price(const AskedHand& asked) const override {
    if (asked.is_insurance) {
      const Result<double> ev = analysis_.insurance_ev(asked.hand);
      return ev ? std::optional(insurance_question(asked, *ev, options().card)) : std::nullopt;
    }
    const Result<Decision> decision = analysis_.decide(asked.hand, asked.upcard);
    if (!decision) return std::nullopt;
    return play_question(asked, decision->deciding(), setup().rules, options().card);
  }

 private:
  Analysis analysis_;
};

}  // namespace

HandDrill::HandDrill(practice::Subject subject, const Setup& setup, HandDrillOptions options,
                     const Strategy& basic)
    : Drill(std::move(subject)), setup_(setup), options_(std::move(options)) {
  const Strategy played = options_.played(basic);
  for (const Value upcard : kValues) {
    if (setup.shoe.counts[upcard] > 0) add_hands(upcard, played, basic);
  }
}

void HandDrill::add_hands(Value upcard, const Strategy& played, const Strategy& basic) {
  const Rules& rules = setup_.rules;
  const Round round(rules, Stock(setup_.shoe.without(upcard)), upcard);
  const auto add = [&](const AskedHand& asked, double chance) {
    if (chance <= 0) return;
    hands_.push_back(asked);
    frequencies_.push_back(chance * setup_.shoe.counts[upcard] / setup_.shoe.size());
  };

  const Chooser card = chooser_of(played, upcard);
  for (const auto& [hand, allowed, chance] : hands_met(round, card)) {
    const Allowed unsplit = allowed_unsplit(rules, hand);
    if (hand.total() == 21 || !round.can_deal(hand) || round.play_chance(hand) == 0 ||
        !allowed.has(card(hand, unsplit)) || !allowed.has(basic.action(hand, upcard, unsplit, 0)))
      continue;
    const bool is_always_asked = allowed == unsplit && is_before_peek(rules, hand);
    add({hand, upcard}, chance * (is_always_asked ? 1 : round.play_chance(hand)));
  }
  if (upcard != Value::ace || !options_.asks_insurance) return;
  for (const Hand& hand : first_deals()) add({hand, upcard, true}, round.deal_chance(hand));
}

practice::QuestionPointer HandDrill::ask(const AskedHand& asked) const {
  std::optional<HandQuestion> question = price(asked);
  if (!question) return nullptr;
  grade(*question, options_.grading);
  return std::make_shared<const HandQuestion>(std::move(*question));
}

Result<std::vector<practice::Sampled>> HandDrill::sample(practice::Random& random,
                                                         std::stop_token /*stop*/) const {
  constexpr int kSize = 64;
  constexpr int kMostDealt = 20'000;  // A ramp may sit out most rounds.
  std::vector<practice::Sampled> sampled;
  if (hands_.empty()) return sampled;
  const double in_a_round = std::accumulate(frequencies_.begin(), frequencies_.end(), 0.0);
  std::discrete_distribution<std::size_t> any_hand(frequencies_.begin(), frequencies_.end());
  int dealt = 0;
  for (; dealt < kSize || (sampled.empty() && dealt < kMostDealt); ++dealt) {
    AskedHand asked = hands_[any_hand(random)];
    const double exposure = deal_count(asked, random);
    if (exposure == 0) continue;
    if (auto question = ask(asked)) sampled.push_back({std::move(question), in_a_round, exposure});
  }
  for (practice::Sampled& each : sampled) each.frequency /= dealt;
  return sampled;
}

practice::QuestionPointer HandDrill::recall(std::string_view text, std::stop_token /*stop*/) const {
  const std::optional<AskedHand> asked = parse_asked_hand(text);
  const auto is_it = [&](const AskedHand& each) {
    return each.hand == asked->hand && each.upcard == asked->upcard &&
           each.is_insurance == asked->is_insurance;
  };
  return asked && std::ranges::any_of(hands_, is_it) ? ask(*asked) : nullptr;
}

practice::DrillPointer plain_drill(const Analysis& analysis, HandDrillOptions options,
                                   const Strategy& basic) {
  options.card = options.card.without_indices();
  return std::make_shared<const PlainDrill>(analysis, Setup{analysis.rules(), analysis.shoe()},
                                            std::move(options), basic);
}

}  // namespace explorer::blackjack
