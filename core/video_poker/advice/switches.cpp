#include "core/video_poker/advice/switches.hpp"

#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <tuple>
#include <unordered_map>

#include "core/video_poker/exact/deal_chunks.hpp"
#include "core/video_poker/exact/hold_values.hpp"

namespace explorer::video_poker {
namespace {

using SwitchKey = std::tuple<double, int, int>;

SwitchKey key_of(const Switch& each) { return {each.at, each.winner, each.loser}; }

// The first of those that are alike gives the example.
class SwitchPool {
 public:
  void add(const Switch& each) {
    if (const auto [place, is_new] = places_.try_emplace(key_of(each), all_.size()); is_new) {
      all_.push_back(each);
    } else {
      all_[place->second].royal_chance += each.royal_chance;
    }
  }
  std::vector<Switch> take() { return std::move(all_); }

 private:
  std::unordered_map<SwitchKey, std::size_t, boost::hash<SwitchKey>> places_;
  std::vector<Switch> all_;
};

}  // namespace

Switches::Switches(const Analysis& analysis, std::stop_token stop) : kinds(analysis) {
  const HoldValues& values = analysis.values();
  const auto total =
      static_cast<double>(values.tables().deal_count() * values.tables().denominator());
  const auto parts = map_deal_chunks(values.tables(), [&](std::span<const DealGroup> groups) {
    SwitchPool pool;
    if (stop.stop_requested()) return pool.take();
    visit_deals(groups, [&](const Deal& deal) {
      const HoldBases bases = values.bases(deal);
      Hold before = 0;
      std::int64_t royals = 0;
      values.envelope(deal, bases).visit_pieces([&](double from, const HoldLine& line) {
        const Hold after = values.steadiest(deal, bases, line);
        if (from > 0)
          pool.add({from, kinds.find(deal, after), kinds.find(deal, before),
                    deal.copies() * static_cast<double>(line.royals - royals) / total, deal.cards(),
                    before, after});
        before = after;
        royals = line.royals;
      });
    });
    return pool.take();
  });
  if (stop.stop_requested()) return;
  SwitchPool pool;
  for (const std::vector<Switch>& part : parts) {
    for (const Switch& each : part) pool.add(each);
  }
  all = pool.take();
  std::ranges::sort(all, {}, key_of);
}

}  // namespace explorer::video_poker
