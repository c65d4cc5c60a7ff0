#include "core/blackjack/simulation/shuffler.hpp"

#include <algorithm>
#include <random>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/blackjack/simulation/shuffler.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace explorer::blackjack::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Ints = hn::CappedTag<std::int32_t, kShoesAtOnce>;
using Bits = hn::RebindToUnsigned<Ints>;
using Floats = hn::RebindToFloat<Ints>;

// One vector's shoes, as their cards are drawn.
class Draws {
 public:
  Draws(const Shuffler::State& state, std::size_t first_shoe, const CountedShoe& shoe)
      : left_(shoe.size) {
    for (std::size_t word = 0; word < state.size(); ++word)
      random_[word] = hn::LoadU(Bits(), &state[word][first_shoe]);
    for (int value = 0, cards = 0; value < kValueCount; ++value) {
      up_to_[value] = hn::Set(Floats(), static_cast<float>(cards += shoe.cards[kValues[value]]));
      entries_[value] = shoe.tags[kValues[value]] * (1 << kCardBits) + value;
    }
  }

  // The card's tag, shifted past the card itself.
  HWY_INLINE hn::Vec<Ints> next() {
    const Ints d;
    const Floats real;
    // With 24 bits, no value's chance is off by more than 1e-7.
    const auto share = hn::ConvertTo(real, hn::BitCast(d, hn::ShiftRight<8>(next_random())));
    const auto drawn = hn::Mul(share, hn::Set(real, static_cast<float>(left_--) * 0x1p-24F));
    auto entry = hn::Set(d, entries_.back());
    for (int value = kValueCount - 2; value >= 0; --value) {
      const auto is_up_to = hn::Lt(drawn, up_to_[value]);
      up_to_[value] =
          hn::IfThenElse(is_up_to, hn::Sub(up_to_[value], hn::Set(real, 1)), up_to_[value]);
      entry = hn::IfThenElse(hn::RebindMask(d, is_up_to), hn::Set(d, entries_[value]), entry);
    }
    return entry;
  }

  void save(Shuffler::State& state, std::size_t first_shoe) const {
    for (std::size_t word = 0; word < state.size(); ++word)
      hn::StoreU(random_[word], Bits(), &state[word][first_shoe]);
  }

 private:
  HWY_INLINE hn::Vec<Bits> next_random() {
    auto& s = random_;
    const auto result = hn::Add(hn::RotateRight<25>(hn::Add(s[0], s[3])), s[0]);
    const auto shifted = hn::ShiftLeft<9>(s[1]);
    s[2] = hn::Xor(s[2], s[0]);
    s[3] = hn::Xor(s[3], s[1]);
    s[1] = hn::Xor(s[1], s[2]);
    s[0] = hn::Xor(s[0], s[3]);
    s[2] = hn::Xor(s[2], shifted);
    s[3] = hn::RotateRight<21>(s[3]);
    return result;
  }

  std::array<hn::Vec<Bits>, 4> random_;
  std::array<hn::Vec<Floats>, kValueCount> up_to_;  // The cards left of each value and those below.
  std::array<std::int32_t, kValueCount> entries_{};
  int left_;
};

void draw_cards(Shuffler::State& state, const CountedShoe& shoe, ShuffledShoes& shoes) {
  const Ints d;
  const int places = static_cast<int>(shoes.next_cards.size()) / kShoesAtOnce;
  const int size = shoe.size;
  for (std::size_t first = 0; first < kShoesAtOnce; first += hn::Lanes(d)) {
    std::int32_t* const next_cards = &shoes.next_cards[first];
    std::int32_t* const running_counts = &shoes.running_counts[first];
    const auto dealt_before = [&](int place) HWY_ATTR {
      const auto tag = hn::Sub(hn::LoadU(d, running_counts + (place + 1) * kShoesAtOnce),
                               hn::LoadU(d, running_counts + place * kShoesAtOnce));
      return hn::Or(
          hn::ShiftLeft<kCardBits>(tag),
          hn::And(hn::LoadU(d, next_cards + place * kShoesAtOnce), hn::Set(d, kCardMask)));
    };
    Draws draws(state, first, shoe);
    auto running = hn::Set(d, shoe.first_count);
    auto last_cards = hn::Zero(Bits());
    for (int dealt = 0; dealt < places; ++dealt) {
      hn::StoreU(running, d, running_counts + dealt * kShoesAtOnce);
      const auto entry = dealt < size ? draws.next() : dealt_before(dealt - size);
      running = hn::Add(running, hn::ShiftRight<kCardBits>(entry));
      last_cards = hn::Or(hn::ShiftRight<kCardBits>(last_cards),
                          hn::ShiftLeft<32 - kCardBits>(hn::BitCast(Bits(), entry)));
      const int first_of_them = std::max(0, dealt + 1 - ShuffledShoes::kCardsAhead);
      hn::StoreU(hn::BitCast(d, last_cards), d, next_cards + first_of_them * kShoesAtOnce);
    }
    draws.save(state, first);
  }
}

}  // namespace explorer::blackjack::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace explorer::blackjack {

HWY_EXPORT(draw_cards);

Shuffler::Shuffler(std::uint64_t seed, int stream) {
  std::seed_seq words{static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32U),
                      static_cast<std::uint32_t>(stream)};
  std::mt19937 random(words);
  for (auto& word : state_) std::ranges::generate(word, std::ref(random));
}

void Shuffler::shuffle(const CountedShoe& shoe, ShuffledShoes& shoes) {
  HWY_DYNAMIC_DISPATCH(draw_cards)(state_, shoe, shoes);
}

}  // namespace explorer::blackjack
#endif
