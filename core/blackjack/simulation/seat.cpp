#include "core/blackjack/simulation/seat.hpp"

#include <cmath>
#include <limits>
#include <utility>

namespace explorer::blackjack {
namespace {

int most_cards_in_a_round(const Setup& setup) {
  int cards = 0;
  int points_left = points_a_round_can_take(setup.rules, setup.shoe);
  for (const Value card : kValues) {
    const int taken = std::min(setup.shoe.counts[card], points_left / points(card));
    cards += taken;
    points_left -= taken * points(card);
  }
  return cards + 1;
}

CountedShoe counted_shoe(const CountedTable& table) {
  const auto scaled = [](double count) {
    return static_cast<std::int32_t>(std::lround(count * Seat::kTagScale));
  };
  const Shoe& shoe = table.setup.shoe;
  CountedShoe counted{shoe.counts, shoe.size(), {}, scaled(table.first_count())};
  for (const Value card : kValues) counted.tags[card] = scaled(table.tags[card]);
  return counted;
}

class PlayedRound {
 public:
  PlayedRound(const Seat& seat, const ShuffledShoes& shoes, int shoe, int& dealt)
      : seat_(seat), book_(seat.book), shoes_(shoes), shoe_(shoe), dealt_(dealt) {}

  Halves play() {
    const Value first = draw();
    upcard_ = draw();
    const Value second = draw();
    hole_ = draw();
    const int first_count = count();
    const bool is_insured = upcard_ == Value::ace && first_count >= seat_.insurance_index;
    const Playbook::Step step = book_.dealt(first, upcard_, second, first_count);
    const Action action = step.action;
    const bool is_blackjack = Playbook::finish(step.hand) == Finish::blackjack;
    const auto play_out = [&] { action == Action::split ? play_split(first) : play_hand(step); };

    if (Hand{upcard_, hole_}.is_blackjack()) {
      const Rules& rules = seat_.rules;
      const Halves insurance = is_insured ? 2 : 0;
      if (is_blackjack) return insurance;
      if (action == Action::surrender && rules.surrender == Surrender::early) return insurance - 1;
      // Without a peek the hand is played out first, which takes cards and may raise the stakes.
      if (rules.hole != Hole::peek) play_out();
      int stakes = 0;
      for (const Stood& each : stood_) stakes += each.stake;
      return insurance - 2 * (rules.hole == Hole::none ? stakes : 1);
    }
    const Halves insurance = is_insured ? -1 : 0;
    if (is_blackjack) return insurance + kPaidBlackjack;
    if (action == Action::surrender) return insurance - 1;
    play_out();
    return insurance + settle();
  }

 private:
  struct Stood {
    Finish finish = Finish::bust;
    int stake = 0;
  };

  Value draw() { return shoes_.card(dealt_++, shoe_); }
  // With the hole card still unseen.
  int count() const {
    return seat_.floored_count(shoes_.running_count(dealt_, shoe_) - seat_.shoe.tags[hole_],
                               seat_.shoe.size - dealt_ + 1);
  }

  void play_hand(Playbook::Step step) {
    const bool doubles = step.action == Action::double_down;
    for (bool draws = doubles || step.action == Action::hit; draws;
         draws = !doubles && step.action == Action::hit) {
      const Value card = draw();
      step = book_.after_hit(step.hand, upcard_, card, count());
    }
    stood_[finished_++] = {Playbook::finish(step.hand), doubles ? 2 : 1};
  }

  void play_split(Value pair) {
    for (int hands = 2; finished_ < hands;) {
      const Value card = draw();
      const Playbook::Step step =
          book_.after_split(pair, upcard_, card, hands == seat_.rules.split_hands, count());
      step.action == Action::split ? void(++hands) : play_hand(step);
    }
  }

  Halves settle() {
    Hand dealer{upcard_, hole_};
    if (std::ranges::any_of(stood_, [](Stood each) { return each.finish <= Finish::twenty_one; })) {
      while (dealer_draws(dealer, seat_.rules.soft17)) dealer.add(draw());
    }
    Halves win = 0;
    for (const auto& [finish, stake] : stood_) {
      const int lead = finish == Finish::bust ? -1
                       : finish == Finish::charlie || dealer.total() > 21
                           ? 1
                           : 16 + static_cast<int>(finish) - dealer.total();
      win += 2 * stake * std::clamp(lead, -1, 1);
    }
    return win;
  }

  const Seat& seat_;
  const Playbook& book_;
  const ShuffledShoes& shoes_;
  int shoe_;
  int& dealt_;
  Value upcard_ = Value::ace;
  Value hole_ = Value::ace;
  std::array<Stood, Rules::kMostSplitHands> stood_;
  int finished_ = 0;
};

}  // namespace

void Endings::move_into(std::span<CountTallies> by_depth, double blackjack_pays) {
  std::uint32_t* rounds = &rounds_[1];
  for (CountTallies& tallies : by_depth) {
    for (Tally& tally : tallies) {
      for (Halves halves = kWorstLoss; halves <= kPaidBlackjack; ++halves, ++rounds) {
        if (*rounds == 0) continue;
        const double times = std::exchange(*rounds, 0);
        const double win = halves < kPaidBlackjack - 1
                               ? halves / 2.0
                               : blackjack_pays + (halves - kPaidBlackjack) / 2.0;
        tally += {times, times * win, times * win * win};
      }
    }
  }
}

Seat::Seat(const CountedTable& table, const SimulatedPlayer& player, std::vector<int> depths)
    : rules(table.setup.rules),
      shoe(counted_shoe(table)),
      book(rules, player),
      insurance_index(player.insurance_index.value_or(std::numeric_limits<int>::max())),
      penetration(table.penetration),
      penetrations(std::move(depths)),
      most_dealt(penetrations.back() + most_cards_in_a_round(table.setup)) {
  if (Counter(table.tags).is_balanced()) {
    count_times = kCardsInDeck;
    count_over_each_unseen = kTagScale;
  } else {
    count_over = kTagScale;
  }
  for (const Value card : kValues) {
    const auto bits = static_cast<std::uint16_t>(shoe.tags[card]);
    low_tag_bytes[static_cast<int>(card)] = static_cast<std::uint8_t>(bits);
    high_tag_bytes[static_cast<int>(card)] = static_cast<std::uint8_t>(bits >> 8U);
  }
}

Halves play_round(const Seat& seat, const ShuffledShoes& shoes, int shoe, int& dealt) {
  return PlayedRound(seat, shoes, shoe, dealt).play();
}

}  // namespace explorer::blackjack
