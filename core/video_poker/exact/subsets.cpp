#include "core/video_poker/exact/subsets.hpp"

#include <algorithm>

#include "core/cards/card_set.hpp"

namespace explorer::video_poker {
namespace {

// Insertion sort: std::sort costs more than it saves on five cards.
void sort_few(std::span<Card> cards) {
  for (std::size_t i = 1; i < cards.size(); ++i) {
    for (std::size_t j = i; j > 0 && cards[j] < cards[j - 1]; --j)
      std::swap(cards[j], cards[j - 1]);
  }
}

int combinatorial_number(std::span<const Card> rising_cards) {
  int number = 0;
  for (std::size_t i = 0; i < rising_cards.size(); ++i)
    number += kChoose[rising_cards[i].index()][i + 1];
  return number;
}

// A class is four rank sets in no order, so it is listed once by taking them in falling order.
class ClassLister {
 public:
  ClassLister(int size, int jokers) {
    for (RankMask ranks = 0; ranks <= kAllRanks; ++ranks) {
      if (std::popcount(ranks) <= size) by_size_[std::popcount(ranks)].push_back(ranks);
    }
    for (held_jokers_ = 0; held_jokers_ <= std::min(size, jokers); ++held_jokers_) {
      joker_choices_ = kChoose[jokers][held_jokers_];
      fill_suit(0, size - held_jokers_, size + 1);
    }
  }

  std::vector<Representative> take() { return std::move(found_); }

 private:
  void fill_suit(int suit, int cards_left, int size_before) {
    if (suit == kSuitCount) {
      add();
      return;
    }
    for (int size = std::min(cards_left, size_before);
         size * (kSuitCount - suit) >= cards_left && size >= 0; --size) {
      for (const RankMask ranks : by_size_[size]) {
        if (suit > 0 && size == size_before && ranks > suits_[suit - 1]) break;
        suits_[suit] = ranks;
        fill_suit(suit + 1, cards_left - size, size);
      }
    }
  }

  void add() {
    Representative set;
    int copies = 24 * joker_choices_;
    for (int suit = 0, alike = 1; suit < kSuitCount; ++suit) {
      alike = suit > 0 && suits_[suit] == suits_[suit - 1] ? alike + 1 : 1;
      copies /= alike;
      for (RankMask ranks = suits_[suit]; ranks != 0; ranks &= ranks - 1) {
        set.cards[set.size++] =
            Card(static_cast<Rank>(std::countr_zero(ranks)), kSuits[kSuitCount - 1 - suit]);
      }
    }
    for (int joker = 0; joker < held_jokers_; ++joker)
      set.cards[set.size++] = Card(kDeckSize + joker);
    sort_few({set.cards.data(), set.size});
    set.copies = static_cast<std::uint8_t>(copies);
    found_.push_back(set);
  }

  std::array<std::vector<RankMask>, 6> by_size_;
  std::array<RankMask, kSuitCount> suits_{};
  int held_jokers_ = 0;
  int joker_choices_ = 1;
  std::vector<Representative> found_;
};

// Calls `visit` on every set of the class, some more than once.
template <typename Visitor>
void visit_copies(const Representative& set, int jokers, Visitor visit) {
  auto suits = kSuits;
  do {
    for (int joker_swap = 0; joker_swap < std::max(1, jokers); ++joker_swap) {
      FiveCards copy;
      std::ranges::transform(set.span(), copy.begin(), [&](Card card) {
        return card.is_joker() ? Card(card.index() ^ joker_swap)
                               : Card(card.rank(), suits[index_of(card.suit())]);
      });
      const std::span<Card> cards(copy.data(), set.size);
      sort_few(cards);
      visit(cards);
    }
  } while (std::ranges::next_permutation(suits).found);
}

}  // namespace

std::vector<Representative> representatives(int size, int jokers) {
  return ClassLister(size, jokers).take();
}

SubsetClasses::SubsetClasses(int jokers) {
  for (int size = 0; size < std::ssize(by_number_); ++size) {
    by_number_[size].resize(kChoose[kDeckSize + jokers][size]);
    for (const Representative& set : representatives(size, jokers)) {
      visit_copies(set, jokers, [&](std::span<const Card> cards) {
        by_number_[size][combinatorial_number(cards)] = static_cast<SubsetClass>(all_.size());
      });
      all_.push_back(set);
    }
  }
}

SubsetClass SubsetClasses::find(std::span<const Card> rising_cards) const {
  return by_number_[rising_cards.size()][combinatorial_number(rising_cards)];
}

void SubsetClasses::find_holds(const FiveCards& rising_cards,
                               std::array<SubsetClass, kHoldCount>& classes) const {
  std::array<int, kHoldCount> numbers{};
  for (Hold top = 0; top < rising_cards.size(); ++top) {
    for (Hold lower = 0; lower < 1U << top; ++lower) {
      numbers[lower | 1U << top] =
          numbers[lower] + kChoose[rising_cards[top].index()][kHoldSize[lower] + 1];
    }
  }
  for (Hold hold = 0; hold < kHoldAll; ++hold)
    classes[hold] = by_number_[kHoldSize[hold]][numbers[hold]];
}

}  // namespace explorer::video_poker
