// The hot loop of the simulator: one round in each of many shoes at once, one to a vector lane.
// The few rounds that do not fit, such as splits, are played again by `play_round`.

#include <algorithm>
#include <bit>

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
  using Real = hn::RebindToFloat<Tag>;
  using Counts = hn::Vec<Real>;  // Floored. Floats multiply faster than whole numbers do.

  static constexpr int kMostHits = ShuffledShoes::kCardsAhead - 4;
  static constexpr int kMostDealerDraws = 4;

  // 1. The first four cards, the insurance and the first decision.
  HWY_INLINE void deal(const Seat& seat, const ShuffledShoes& shoes, int first_shoe,
                       const std::int32_t* dealt, int penetration) {
    shoe_ = hn::Iota(Tag(), first_shoe);
    // A shoe that is finished plays on in its last place, and is not tallied.
    dealt_ = hn::Min(hn::LoadU(Tag(), dealt), all(penetration));
    cards_ = at_place(shoes.next_cards, dealt_);
    running_ = at_place(shoes.running_counts, dealt_);
    place_ = place_before_round(seat);
    const Vec three_cards = hn::And(cards_, all(Playbook::kThreeCards - 1));
    take_seen_card(seat);
    upcard_ = take_seen_card(seat);
    take_seen_card(seat);
    hole_ = take_card();
    next_ = hn::Add(dealt_, all(4));
    const Counts count = count_in_round(seat);
    const Mask is_too_low = hn::RebindMask(Tag(), hn::Lt(count, real(seat.insurance_index)));
    insurance_ = hn::VecFromMask(Tag(), hn::AndNot(is_too_low, is(upcard_, Value::ace)));
    const Vec step =
        gather(seat.book.deals.data(),
               hn::Add(row_of(count, seat.book.counts, Playbook::kThreeCards), three_cards));
    hand_ = hn::And(step, all(Playbook::kStateMask));
    first_action_ = hn::ShiftRight<Playbook::kStateBits>(step);
    draws_ = hn::AndNot(is_dealer_blackjack(), hn::Or(is(first_action_, Action::hit),
                                                      is(first_action_, Action::double_down)));
  }

  // 2. One card for those that hit or double, and their next decision.
  HWY_INLINE void hit(const Seat& seat) {
    if (hn::AllFalse(Tag(), draws_)) return;
    const Playbook& book = seat.book;
    const Vec place = hn::Or(hn::AndNot(all(kCardMask), hand_), take_seen_card(seat));
    next_ = hn::Sub(next_, hn::VecFromMask(Tag(), draws_));
    const Vec step =
        gather(book.hits.data(),
               hn::Add(row_of(count_in_round(seat), book.counts, book.hit_row_size), place));
    hand_ = hn::IfThenElse(draws_, hn::And(step, all(Playbook::kStateMask)), hand_);
    const Mask would_hit = hn::TestBit(hn::Shr(step, upcard_), all(1 << Playbook::kStateBits));
    draws_ = hn::And(hn::And(draws_, is(first_action_, Action::hit)), would_hit);
  }

  // 3. The dealer's cards, and the place of the round's ending. The place is negative where the
  // round must be played again, and then lacks the ending.
  HWY_INLINE void settle(const Seat& seat, const ShuffledShoes& shoes, std::int32_t* dealt,
                         std::int32_t* places, int penetration) {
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

    Mask is_odd = hn::Or(draws_on, hn::Or(draws_, is(first_action_, Action::split)));
    if (seat.rules.hole != Hole::peek || seat.rules.surrender == Surrender::early)
      is_odd = hn::Or(is_odd, is_beaten);
    const Mask is_live = hn::Lt(dealt_, all(penetration));
    hn::StoreU(
        hn::IfThenElseZero(is_live, hn::IfThenElse(is_odd, hn::Neg(place_), hn::Add(place_, win))),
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
  static HWY_INLINE Counts real(Number number) {
    return hn::Set(Real(), static_cast<float>(number));
  }
  template <typename Number>
  static HWY_INLINE Mask is(Vec values, Number number) {
    return hn::Eq(values, all(number));
  }
  static HWY_INLINE Vec gather(const std::int32_t* table, Vec places) {
    return hn::GatherIndex(Tag(), table, places);
  }

  HWY_INLINE Vec at_place(const std::vector<std::int32_t>& list, Vec dealt) const {
    constexpr int kShoeBits = std::countr_zero(unsigned{kShoesAtOnce});
    return gather(list.data(), hn::Add(hn::ShiftLeft<kShoeBits>(dealt), shoe_));
  }

  HWY_INLINE Vec take_card() {
    const Vec card = hn::And(cards_, all(kCardMask));
    cards_ = hn::ShiftRight<kCardBits>(cards_);
    return card;
  }

  HWY_INLINE Vec take_seen_card(const Seat& seat) {
    const Vec card = take_card();
#if HWY_TARGET == HWY_SCALAR
    const Vec tag = gather(seat.shoe.tags.items.data(), card);
#else
    // Only each lane's lowest byte is looked up: a set top bit gives zero.
    const hn::Repartition<std::uint8_t, Tag> bytes;
    const auto look_up = [&](const std::array<std::uint8_t, 16>& table) HWY_ATTR {
      return hn::TableLookupBytesOr0(hn::LoadDup128(bytes, table.data()),
                                     hn::Or(card, all(0x80808000U)));
    };
    const Vec high = hn::ShiftRight<16>(hn::ShiftLeft<24>(look_up(seat.high_tag_bytes)));
    const Vec tag = hn::Or(high, look_up(seat.low_tag_bytes));
#endif
    running_ = hn::Add(running_, tag);
    return card;
  }

  HWY_INLINE Mask is_dealer_blackjack() const {
    return hn::And(is(hn::Min(upcard_, hole_), Value::ace),
                   is(hn::Max(upcard_, hole_), Value::ten));
  }

  // As Seat::floored_count.
  static HWY_INLINE Counts floored_count(const Seat& seat, Vec running, Vec unseen) {
    const Counts over = hn::MulAdd(hn::ConvertTo(Real(), hn::Max(unseen, all(1))),
                                   real(seat.count_over_each_unseen), real(seat.count_over));
    return hn::Floor(
        hn::Div(hn::Mul(hn::ConvertTo(Real(), running), real(seat.count_times)), over));
  }
  HWY_INLINE Counts count_in_round(const Seat& seat) const {
    return floored_count(seat, running_, hn::Sub(all(seat.shoe.size + 1), next_));
  }

  // Where a count's row starts, in a table of the range's counts. From 2^23 up, a float's lowest
  // bits are the whole number that was added.
  static HWY_INLINE Vec row_of(Counts count, CountRange range, int row_size) {
    constexpr int kWholeFloats = 1 << 23;
    const Counts within = hn::Min(hn::Max(count, real(range.lowest)), real(range.highest));
    const Counts start =
        hn::MulAdd(within, real(row_size), real(kWholeFloats - range.lowest * row_size));
    return hn::And(hn::BitCast(Tag(), start), all(kWholeFloats - 1));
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

  HWY_INLINE Vec place_before_round(const Seat& seat) const {
    const Counts count = floored_count(seat, running_, hn::Sub(all(seat.shoe.size), dealt_));
    Vec place =
        hn::Add(row_of(count, kAllCounts, kEndings), all(Endings::place_of(kAllCounts.lowest)));
    for (const int cards : std::span(seat.penetrations).first(seat.penetrations.size() - 1))
      place =
          hn::Add(place, hn::IfThenZeroElse(hn::Lt(dealt_, all(cards)), all(Endings::kDepthSize)));
    return place;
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
  Vec place_;
  Mask draws_;
};

int play_in_lanes(const Seat& seat, const ShuffledShoes& shoes, ShoesToPlay which,
                  Endings& endings) {
  constexpr int kLanes = hn::MaxLanes(RoundLanes::Tag());
  const auto [first, last, deepest] = which;
  std::array<std::int32_t, kShoesAtOnce> dealt{};
  dealt.fill(deepest);
  std::fill(dealt.begin() + first, dealt.begin() + last, 0);
  std::array<std::int32_t, kShoesAtOnce> places{};
  // Each step goes through all the vectors, so that they hide each other's wait for the tables.
  std::array<RoundLanes, kShoesAtOnce / kLanes> vectors;
  int rounds = 0;
  for (int live = 1; live > 0;) {
    for (int at = 0; at < kShoesAtOnce; at += kLanes)
      vectors[at / kLanes].deal(seat, shoes, at, &dealt[at], deepest);
    for (int hits = 0; hits < RoundLanes::kMostHits; ++hits) {
      for (RoundLanes& lanes : vectors) lanes.hit(seat);
    }
    live = 0;
    for (int at = 0; at < kShoesAtOnce; at += kLanes) {
      RoundLanes& lanes = vectors[at / kLanes];
      lanes.settle(seat, shoes, &dealt[at], &places[at], deepest);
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

int play_shoes(const Seat& seat, const ShuffledShoes& shoes, ShoesToPlay which, Endings& endings) {
  return HWY_DYNAMIC_DISPATCH(play_in_lanes)(seat, shoes, which, endings);
}

}  // namespace explorer::blackjack
#endif
