#pragma once

// Finds an order of hold kinds that loses little against perfect play, by local search: each kind
// in turn moves to its best place, or off the card, with a small price on every line.

#include <span>
#include <stop_token>
#include <vector>

#include "core/video_poker/advice/hold_kind.hpp"

namespace explorer::video_poker {

// One kind of hold that a deal offers, and the return that playing it there gives up.
struct Offer {
  std::int16_t kind = 0;
  std::uint8_t hold = 0;
  float loss = 0;
};

class DealOffers {
 public:
  void add(std::span<const Offer> offers) {
    offers_.insert(offers_.end(), offers.begin(), offers.end());
    starts_.push_back(offers_.size());
  }
  std::size_t size() const { return starts_.size() - 1; }
  std::span<const Offer> operator[](std::size_t deal) const {
    return std::span(offers_).subspan(starts_[deal], starts_[deal + 1] - starts_[deal]);
  }

 private:
  std::vector<Offer> offers_;
  std::vector<std::size_t> starts_{0};
};

class CardOrder {
 public:
  // Every deal offers the last kind of `first_guess`, which stays last.
  CardOrder(const std::vector<HoldKind>& kinds, const DealOffers& deals,
            std::vector<int> first_guess);

  void improve(int most_lines, std::stop_token stop);

  // Neighbours of one group share a line.
  std::vector<std::span<const int>> lines() const;
  const Offer& played(std::size_t deal) const { return first_offer(deal, -1); }

 private:
  const Offer& first_offer(std::size_t deal, int without_kind) const;
  bool relocate(int kind, double line_price);
  int lines_added(int kind, std::size_t place) const;
  void tidy_lines();
  double loss_on(std::span<const int> kinds) const;
  void number_places();

  const std::vector<HoldKind>& kinds_;
  const DealOffers& deals_;
  std::vector<int> candidates_;
  std::vector<int> order_;
  std::vector<int> places_;                               // By kind; past the end if off the card.
  std::vector<std::vector<std::pair<int, float>>> uses_;  // By kind: each deal and loss.
};

}  // namespace explorer::video_poker
