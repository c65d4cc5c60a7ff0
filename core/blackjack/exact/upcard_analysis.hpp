#pragma once

#include <stop_token>

#include "core/blackjack/analysis.hpp"
#include "core/blackjack/exact/player.hpp"

namespace explorer::blackjack {

// One upcard's share of an Analysis. Its queries take only hands that the shoe can deal.
class UpcardAnalysis {
 public:
  // A stop leaves it unfinished.
  UpcardAnalysis(const Round& round, std::stop_token stop);

  const Round& round() const { return round_; }
  const DealerOutcomes& dealer() const { return dealer_; }
  double ev() const { return ev_; }

  // These two also need a chance that the player gets to act.
  Decision decide(const Hand& hand) const;
  Explanation explain(const Hand& hand) const;

 private:
  ActionEvs action_values(const Hand& hand) const;
  ActionEvs unpeeked_evs(const Hand& hand) const;
  DealerOutcomes dealer_outcomes() const;
  double mean_over_deals() const;

  Round round_;
  HandTable hands_;
  PerValue<double> splits_;
  DealerOutcomes dealer_;
  double ev_ = 0;
};

}  // namespace explorer::blackjack
