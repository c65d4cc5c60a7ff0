#pragma once

// The deals as a strategy card sees them: by the kinds of hold that they offer.

#include <span>
#include <vector>

#include "core/video_poker/advice/hold_kind.hpp"
#include "core/video_poker/exact/deal_chunks.hpp"
#include "core/video_poker/exact/hold_values.hpp"

namespace explorer::video_poker {

// One kind of hold that some deals offer. Both figures are their part of all deals.
struct Offer {
  int kind = 0;
  Hold hold = 0;    // In the first of them.
  double loss = 0;  // In return, against perfect play.
  double royal_chance = 0;
};

// Deals that offer the same kinds are played alike by every card, so each entry is all of them.
using Situations = std::vector<std::vector<Offer>>;

// The deals with one number of wild cards, and the royal at one strategy value.
class CardDeals {
 public:
  CardDeals(const HoldKinds& kinds, double strategy_royal, int wilds);

  const HoldKinds& kinds() const { return kinds_; }
  int wilds() const { return wilds_; }
  int last_resort() const { return last_resort_; }  // Keeping just the wilds, which all offer.

  // The kinds that are ever best, by their mean EV when they are, and then the last resort.
  std::vector<int> best_kinds(bool with_penalties) const;
  Situations situations(std::span<const int> wanted) const;

  // `visit(deal, best, offers)` is given the best hold, and for each wanted kind the worst hold
  // that fits it. Each fixed share of the deals has a copy of `visit`, and they come back in order.
  template <typename Visitor>
  std::vector<Visitor> visit_offers(std::span<const int> wanted, const Visitor& visit) const {
    const Wanted marks = mark(wanted);
    return map_deal_chunks(values().tables(), [&](std::span<const DealGroup> groups) {
      Visitor own = visit;
      std::vector<Offer> offers;
      visit_own(groups, [&](const Deal& deal) {
        const Hold best = find_offers(deal, marks, offers);
        own(deal, best, offers);
      });
      return own;
    });
  }

 private:
  // By a kind without penalties: the wanted kinds that a hold of it may fit.
  using Wanted = std::vector<std::vector<int>>;

  template <typename Visitor>
  void visit_own(std::span<const DealGroup> groups, Visitor visit) const {
    for (const DealGroup& group : groups) {
      if (kHoldSize[group.suitings->wilds] == wilds_) visit_deals({&group, 1}, visit);
    }
  }
  const HoldValues& values() const { return kinds_.analysis().values(); }
  Wanted mark(std::span<const int> wanted) const;
  Hold find_offers(const Deal& deal, const Wanted& wanted, std::vector<Offer>& offers) const;

  const HoldKinds& kinds_;
  double strategy_royal_;
  int wilds_;
  int last_resort_ = 0;
};

inline int most_wilds_dealt(const Deck& deck) { return std::min(5, deck.wild_cards()); }

}  // namespace explorer::video_poker
