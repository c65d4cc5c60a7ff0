// The hot loop of the simulator: one round in each of many shoes at once, one to a vector lane.
// The few rounds that do not fit, such as splits, are played again by `play_round`.

#include <algorithm>

#include "core/blackjack/simulation/seat.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/blackjack/simulation/lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace explorer::blackjack::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// The rounds of one vector's shoes.
class RoundLanes {
 public:
  using Tag = hn::CappedTag<std::int32_t, kShoesAtOnce>;
  using Vec = hn::Vec<Tag>;
  using Mask = hn::Mask<Tag>;

  static constexpr int kMostHits = ShuffledShoes::kCardsAhead - 4;
  static constexpr int kMostDealerDraws = 4;

  // 1. The first four cards, the insurance and the first decision.
  HWY_INLINE void deal(const Seat& seat, const ShuffledShoes& shoes, int first_shoe,
                       const std::int32_t* dealt) {
    shoe_ = hn::Iota(Tag(), first_shoe);
    // A shoe that is finished plays on in its last place, and is not tallied.
    dealt_ = hn::Min(hn::LoadU(Tag(), dealt), all(seat.penetrations.back()));
    cards_ = at_place(shoes.next_cards, dealt_);
    const Vec first = take_card();
    upcard_ = take_card();
    hand_ = gather(seat.book.dealt.data(), hn::Or(first, hn::ShiftLeft<kCardBits>(take_card())));
    hole_ = take_card();
    running_ = at_place(shoes.running_counts, hn::Add(dealt_, all(3)));
    next_ = hn::Add(dealt_, all(4));
    const Vec count = count_in_round(seat);
    insurance_ = hn::VecFromMask(
        Tag(), hn::AndNot(hn::Lt(count, all(seat.insurance_index)), is(upcard_, Value::ace)));
    first_action_ = action_at(seat.book, count);
    action_ = hn::IfThenElse(is_dealer_blackjack(), all(Action::stand), first_action_);
  }

  // 2. One card for those that hit or double, and their next decision.
  HWY_INLINE void hit(const Seat& seat) {
    const Mask draws = hn::Or(is(action_, Action::hit), is(action_, Action::double_down));
    if (hn::AllFalse(Tag(), draws)) return;
    const Vec drawn =
        gather(seat.book.draws.data(), hn::Or(hn::AndNot(all(kCardMask), hand_), take_card()));
    hand_ = hn::IfThenElse(draws, hn::And(drawn, all((1 << Playbook::kStateBits) - 1)), hand_);
    running_ = hn::Add(running_, hn::ShiftRight<Playbook::kStateBits>(drawn));
    next_ = hn::Sub(next_, hn::VecFromMask(Tag(), draws));
    // Most hands that have hit twice are bust, which spares the look-up.
    const Mask chooses = hn::And(is(action_, Action::hit),
                                 hn::Lt(hn::And(hand_, all(kCardMask)), all(Finish::bust)));
    action_ = all(Action::stand);
    if (!hn::AllFalse(Tag(), chooses))
      action_ = hn::IfThenElse(chooses, action_at(seat.book, count_in_round(seat)), action_);
  }

  // 3. The dealer's cards, and the place of the round's ending. The place is negative where the
  // round must be played again, and then lacks the ending.
  HWY_INLINE void settle(const Seat& seat, const ShuffledShoes& shoes, std::int32_t* dealt,
                         std::int32_t* places) {
    const Vec finish = hn::And(hand_, all(kCardMask));
    const Mask surrenders = is(first_action_, Action::surrender);
    const Mask waits = hn::AndNot(surrenders, hn::Lt(finish, all(Finish::bust)));
    const auto [total, draws_on] = draw_for_dealer(seat, shoes, waits);

    const Vec lead =
        hn::IfThenElse(hn::Gt(total, all(21)), all(1), hn::Sub(hn::Add(finish, all(16)), total));
    Vec win = hn::ShiftLeft<1>(hn::Min(hn::Max(lead, all(-1)), all(1)));
    win = hn::IfThenElse(is(finish, Finish::bust), all(-2), win);
    win = hn::IfThenElse(is(finish, Finish::charlie), all(2), win);
    win = hn::IfThenElse(is(first_action_, Action::double_down), hn::Add(win, win), win);
    win = hn::IfThenElse(surrenders, all(-1), win);
    win = hn::Add(hn::IfThenElse(is(finish, Finish::blackjack), all(kPaidBlackjack), win),
                  insurance_);
    const Vec against_blackjack =
        hn::Sub(hn::IfThenZeroElse(is(finish, Finish::blackjack), all(-2)),
                hn::Add(insurance_, insurance_));
    const Mask is_beaten = is_dealer_blackjack();
    win = hn::IfThenElse(is_beaten, against_blackjack, win);

    Mask is_odd =
        hn::Or(draws_on, hn::Or(is(action_, Action::hit), is(first_action_, Action::split)));
    if (seat.rules.hole != Hole::peek || seat.rules.surrender == Surrender::early)
      is_odd = hn::Or(is_odd, is_beaten);
    const Vec place = place_before_round(seat, shoes);
    const Mask is_live = hn::Lt(dealt_, all(seat.penetrations.back()));
    hn::StoreU(
        hn::IfThenElseZero(is_live, hn::IfThenElse(is_odd, hn::Neg(place), hn::Add(place, win))),
        Tag(), places);
    hn::StoreU(hn::IfThenElse(hn::AndNot(is_odd, is_live), next_, dealt_), Tag(), dealt);
  }

  HWY_INLINE int begun_before(int cards) const {
    return static_cast<int>(hn::CountTrue(Tag(), hn::Lt(dealt_, all(cards))));
  }

 private:
  template <typename Number>
  static HWY_INLINE Vec all(Number number) {
    return hn::Set(Tag(), static_cast<std::int32_t>(number));
  }
  template <typename Number>
  static HWY_INLINE Mask is(Vec values, Number number) {
    return hn::Eq(values, all(number));
  }
  static HWY_INLINE Vec gather(const std::int32_t* table, Vec places) {
    return hn::GatherIndex(Tag(), table, places);
  }

  HWY_INLINE Vec at_place(const std::vector<std::int32_t>& list, Vec dealt) const {
    static_assert(kShoesAtOnce == 1 << 5);
    return gather(list.data(), hn::Add(hn::ShiftLeft<5>(dealt), shoe_));
  }

  HWY_INLINE Vec take_card() {
    const Vec card = hn::And(cards_, all(kCardMask));
    cards_ = hn::ShiftRight<kCardBits>(cards_);
    return card;
  }

  HWY_INLINE Mask is_dealer_blackjack() const {
    return hn::And(is(hn::Min(upcard_, hole_), Value::ace),
                   is(hn::Max(upcard_, hole_), Value::ten));
  }

  // As Seat::floored_count.
  static HWY_INLINE Vec floored_count(const Seat& seat, Vec running, Vec unseen) {
    const hn::RebindToFloat<Tag> real;
    const auto over =
        hn::MulAdd(hn::ConvertTo(real, hn::Max(unseen, all(1))),
                   hn::Set(real, seat.count_over_each_unseen), hn::Set(real, seat.count_over));
    const auto times = hn::Mul(hn::ConvertTo(real, running), hn::Set(real, seat.count_times));
    return hn::ConvertTo(Tag(), hn::Floor(hn::Div(times, over)));
  }
  HWY_INLINE Vec count_in_round(const Seat& seat) const {
    return floored_count(seat, running_, hn::Sub(all(seat.shoe.size + 1), next_));
  }

  static HWY_INLINE Vec clamped(Vec count, CountRange range) {
    return hn::Min(hn::Max(count, all(range.lowest)), all(range.highest));
  }

  HWY_INLINE Vec action_at(const Playbook& book, Vec count) const {
    static_assert(Playbook::kActionBits == 3);
    const Vec row =
        hn::Mul(hn::Sub(clamped(count, book.counts), all(book.counts.lowest)), all(book.states));
    const Vec word = gather(book.actions.data(), hn::Add(row, hn::ShiftRight<kCardBits>(hand_)));
    return hn::And(hn::Shr(word, hn::Add(upcard_, hn::Add(upcard_, upcard_))), all(7));
  }

  struct DealerEnd {
    Vec total;
    Mask draws_on;
  };
  HWY_INLINE DealerEnd draw_for_dealer(const Seat& seat, const ShuffledShoes& shoes, Mask draws) {
    const Vec least_soft = all(seat.rules.soft17 == Soft17::hit ? 18 : 17);
    cards_ = at_place(shoes.next_cards, next_);
    Vec hard = hn::Add(hn::Add(upcard_, hole_), all(2));
    Vec lowest = hn::Min(upcard_, hole_);
    for (int drawn = 0;; ++drawn) {
      const Mask is_soft = hn::And(is(lowest, Value::ace), hn::Lt(hard, all(12)));
      const Vec total = hn::IfThenElse(is_soft, hn::Add(hard, all(10)), hard);
      draws = hn::And(draws, hn::Lt(total, hn::IfThenElse(is_soft, least_soft, all(17))));
      if (drawn == kMostDealerDraws) return {total, draws};
      const Vec card = take_card();
      hard = hn::IfThenElse(draws, hn::Add(hard, hn::Add(card, all(1))), hard);
      lowest = hn::IfThenElse(draws, hn::Min(lowest, card), lowest);
      next_ = hn::Sub(next_, hn::VecFromMask(Tag(), draws));
    }
  }

  HWY_INLINE Vec place_before_round(const Seat& seat, const ShuffledShoes& shoes) const {
    const Vec count = floored_count(seat, at_place(shoes.running_counts, dealt_),
                                    hn::Sub(all(seat.shoe.size), dealt_));
    Vec row = clamped(count, kAllCounts);
    for (const int cards : seat.penetrations)
      row = hn::Add(row, hn::IfThenZeroElse(hn::Lt(dealt_, all(cards)), all(kAllCounts.size())));
    return hn::Add(hn::Mul(row, all(kEndings)), all(Endings::kFirstPlace));
  }

  Vec shoe_;
  Vec dealt_;  // Before the round.
  Vec next_;   // So far.
  Vec cards_;  // That come next.
  Vec upcard_;
  Vec hole_;
  Vec hand_;
  Vec running_;    // Of those that still hit, without the hole card.
  Vec insurance_;  // What losing it costs: -1 or 0.
  Vec first_action_;
  Vec action_;
};

int play_in_lanes(const Seat& seat, const ShuffledShoes& shoes, int first, int last,
                  Endings& endings) {
  constexpr int kLanes = hn::MaxLanes(RoundLanes::Tag());
  const int deepest = seat.penetrations.back();
  std::array<std::int32_t, kShoesAtOnce> dealt{};
  dealt.fill(deepest);
  std::fill(dealt.begin() + first, dealt.begin() + last, 0);
  std::array<std::int32_t, kShoesAtOnce> places{};
  // Each step goes through all the vectors, so that they hide each other's wait for the tables.
  std::array<RoundLanes, kShoesAtOnce / kLanes> vectors;
  int rounds = 0;
  for (int live = 1; live > 0;) {
    for (int at = 0; at < kShoesAtOnce; at += kLanes)
      vectors[at / kLanes].deal(seat, shoes, at, &dealt[at]);
    for (int hits = 0; hits < RoundLanes::kMostHits; ++hits) {
      for (RoundLanes& lanes : vectors) lanes.hit(seat);
    }
    live = 0;
    for (int at = 0; at < kShoesAtOnce; at += kLanes) {
      RoundLanes& lanes = vectors[at / kLanes];
      lanes.settle(seat, shoes, &dealt[at], &places[at]);
      rounds += lanes.begun_before(seat.penetration);
      live += static_cast<int>(hn::CountTrue(
          RoundLanes::Tag(),
          hn::Lt(hn::LoadU(RoundLanes::Tag(), &dealt[at]), hn::Set(RoundLanes::Tag(), deepest))));
    }
    for (int shoe = first; shoe < last; ++shoe) {
      const int place = places[shoe];
      endings.add(place >= 0 ? place : play_round(seat, shoes, shoe, dealt[shoe]) - place);
    }
  }
  return rounds;
}

}  // namespace explorer::blackjack::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace explorer::blackjack {

HWY_EXPORT(play_in_lanes);

int play_shoes(const Seat& seat, const ShuffledShoes& shoes, int first, int last,
               Endings& endings) {
  return HWY_DYNAMIC_DISPATCH(play_in_lanes)(seat, shoes, first, last, endings);
}

}  // namespace explorer::blackjack
#endif
