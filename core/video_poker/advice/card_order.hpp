#pragma once

// Finds an order of hold kinds that loses little against perfect play, by local search: each kind
// in turn moves to its best place, or off the card, with a small price on every line.

#include <span>
#include <stop_token>
#include <vector>

#include "core/video_poker/advice/card_deals.hpp"
#include "core/video_poker/advice/card_plan.hpp"

namespace explorer::video_poker {

class CardOrder {
 public:
  CardOrder(const CardDeals& deals, bool with_penalties);

  void improve(int most_lines, std::stop_token stop);
  // Gives up the line that it misses least. There must be one besides the last resort.
  void shorten(std::stop_token stop);

  int length() const;  // With the last resort.
  double loss() const { return loss_; }
  CardPlan::Section section() const;

 private:
  struct Use {
    int situation;
    double loss;
  };
  struct Pick {
    int kind;
    double loss;
  };

  std::vector<std::vector<int>> lines() const;  // Neighbours share one where they can.
  void settle(double line_price, int most_lines, std::stop_token stop);
  std::size_t take_out(int kind);
  bool put_back(int kind, std::size_t old_place, double line_price, int spare_lines);
  int lines_added(int kind, std::size_t place) const;
  void tidy_lines();
  void reorder(std::vector<int> order, std::span<const int> moved);
  void pick_again(int situation);

  const std::vector<HoldKind>& kinds_;
  std::vector<int> candidates_;
  Situations situations_;
  std::vector<int> order_;
  std::vector<int> places_;             // By kind; past the end if off the card.
  std::vector<std::vector<Use>> uses_;  // By kind.
  std::vector<Pick> picks_;             // By situation.
  double loss_ = 0;
};

}  // namespace explorer::video_poker
