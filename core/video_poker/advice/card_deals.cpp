#include "core/video_poker/advice/card_deals.hpp"

#include <algorithm>
#include <string>
#include <unordered_map>

namespace explorer::video_poker {
namespace {

class SituationPool {
 public:
  void operator()(const Deal& /*deal*/, Hold /*best*/, std::vector<Offer>& offers) {
    std::ranges::sort(offers, {}, &Offer::kind);
    add(offers);
  }

  void add(const std::vector<Offer>& by_kind) {
    key_.clear();
    for (const Offer& offer : by_kind) key_ += static_cast<char16_t>(offer.kind);
    const auto [place, is_new] = places_.try_emplace(key_, all.size());
    if (is_new) return all.push_back(by_kind);
    for (auto added = by_kind.begin(); Offer & offer : all[place->second]) {
      offer.loss += added->loss;
      offer.royal_chance += (added++)->royal_chance;
    }
  }

  Situations all;

 private:
  std::u16string key_;
  std::unordered_map<std::u16string, std::size_t> places_;
};

}  // namespace

CardDeals::CardDeals(const HoldKinds& kinds, double strategy_royal, int wilds)
    : kinds_(kinds), strategy_royal_(strategy_royal), wilds_(wilds) {
  const auto groups = values().tables().groups();
  const DealGroup& any = *std::ranges::find(
      groups, wilds, [](const DealGroup& group) { return kHoldSize[group.suitings->wilds]; });
  last_resort_ = kinds.find(Deal(any, any.suitings->all.front()), any.suitings->wilds);
}

std::vector<int> CardDeals::best_kinds(bool with_penalties) const {
  struct Worth {
    double ev = 0;
    int deals = 0;
  };
  const auto parts = map_deal_chunks(values().tables(), [&](std::span<const DealGroup> groups) {
    std::vector<Worth> sums(kinds_.all().size());
    visit_own(groups, [&](const Deal& deal) {
      const HoldBases bases = values().bases(deal);
      const Hold hold = values().best(deal, bases, strategy_royal_);
      const double ev = values().ev(values().line(deal, bases, hold), strategy_royal_);
      const auto add = [&](int kind) { sums[kind] = {sums[kind].ev + ev, sums[kind].deals + 1}; };
      const int plain = kinds_.find(deal, hold);
      add(plain);
      for (const int kind :
           with_penalties ? kinds_.with_penalties(plain) : std::span<const int>()) {
        if (kinds_.discards(deal, hold).allow(kinds_.all()[kind].group)) add(kind);
      }
    });
    return sums;
  });
  std::vector<std::pair<double, int>> ranked;
  for (int kind = 0; kind < std::ssize(kinds_.all()); ++kind) {
    Worth sum;
    for (const auto& part : parts) sum = {sum.ev + part[kind].ev, sum.deals + part[kind].deals};
    if (sum.deals > 0 && kind != last_resort_) ranked.emplace_back(-sum.ev / sum.deals, kind);
  }
  std::ranges::sort(ranked);
  std::vector<int> best(ranked.size() + 1, last_resort_);
  std::ranges::transform(ranked, best.begin(), &std::pair<double, int>::second);
  return best;
}

CardDeals::Wanted CardDeals::mark(std::span<const int> wanted) const {
  Wanted marks(kinds_.all().size());
  for (const int kind : wanted)
    marks[kinds_.number(kinds_.all()[kind].without_penalties()).value()].push_back(kind);
  return marks;
}

Hold CardDeals::find_offers(const Deal& deal, const Wanted& wanted,
                            std::vector<Offer>& offers) const {
  const HoldBases bases = values().bases(deal);
  const Hold best = values().best(deal, bases, strategy_royal_);
  const double most = values().ev(values().line(deal, bases, best), strategy_royal_);
  const double share = deal.copies() / static_cast<double>(values().tables().deal_count());
  offers.clear();
  for (Hold hold = 0; hold < kHoldCount; ++hold) {
    const int plain = kinds_.find(deal, hold);
    if (wanted[plain].empty()) continue;
    const HoldLine line = values().line(deal, bases, hold);
    Offer offer{plain, hold,
                (most - values().ev(line, strategy_royal_)) * share / kinds_.game().bet,
                static_cast<double>(line.royals) * share /
                    static_cast<double>(values().tables().denominator())};
    std::optional<Discards> discards;
    for (const int kind : wanted[plain]) {
      if (kind != plain && !discards) discards = kinds_.discards(deal, hold);
      if (kind != plain && !discards->allow(kinds_.all()[kind].group)) continue;
      offer.kind = kind;
      const auto same = std::ranges::find(offers, kind, &Offer::kind);
      if (same == offers.end()) {
        offers.push_back(offer);
      } else if (offer.loss > same->loss) {
        *same = offer;
      }
    }
  }
  return best;
}

Situations CardDeals::situations(std::span<const int> wanted) const {
  std::vector<SituationPool> parts = visit_offers(wanted, SituationPool());
  for (const SituationPool& part : std::span(parts).subspan(1)) {
    for (const std::vector<Offer>& offers : part.all) parts.front().add(offers);
  }
  return std::move(parts.front().all);
}

}  // namespace explorer::video_poker
