#include "core/video_poker/advice/changes.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "core/common/text.hpp"

namespace explorer::video_poker {
namespace {

// The discards move a threshold a little, and players write it down for hands whose discards do
// little harm. So a holding has turned once it has brought this share of its royals.
constexpr double kTurningShare = 1.0 / 3;

constexpr double kLabelsApart = 0.025;  // As a share of the royals.

template <typename Each, typename Royals>
double sum_of(const Each& all, Royals royals) {
  return std::accumulate(all.begin(), all.end(), 0.0, [&](double sum, const auto& each) {
    return sum + std::invoke(royals, each);
  });
}

}  // namespace

Changes::Strength Changes::strength_of(const HoldKind& kind) {
  using enum HoldKind::Family;
  const HoldKind::Group& group = kind.group;
  switch (group.family) {
    case dealt:
    case set:
    case set_and_kicker:
    case two_pair:
      return Strength::made_hand;
    case royal_draw:
    case straight_flush_draw:
      return group.size == 4   ? Strength::strong_draw
             : group.size == 3 ? Strength::draw
                               : Strength::weak;
    case flush_draw:
    case straight_draw:
      return group.size == 4 ? Strength::strong_draw : Strength::weak;
    default:
      return Strength::weak;
  }
}

Changes::Changes(const Switches& switches) {
  const HoldKinds& kinds = switches.kinds;
  // Kinds that players write alike are one.
  std::map<std::string, int> firsts;
  std::vector<int> first_alike;
  for (const HoldKind& kind : kinds.all())
    first_alike.push_back(
        firsts.try_emplace(short_name(kinds, kind).shorthand.text(), first_alike.size())
            .first->second);
  std::map<std::pair<int, int>, std::map<RankMask, std::vector<const Switch*>>> by_contest;
  for (const Switch& each : switches.all)
    by_contest[{first_alike[each.winner], first_alike[each.loser]}][kinds.all()[each.winner].ranks]
        .push_back(&each);

  for (const auto& [pair, by_ranks] : by_contest) {
    if (pair.first == pair.second) continue;
    const HoldKind& loser = kinds.all()[pair.second];
    Contest contest{short_name(kinds, kinds.all()[pair.first]), short_name(kinds, loser),
                    strength_of(loser)};
    for (const auto& [ranks, rising] : by_ranks) {
      const double all = sum_of(rising, &Switch::royal_chance);
      double so_far = 0;
      const auto turning = std::ranges::find_if(rising, [&](const Switch* each) {
        return (so_far += each->royal_chance) >= kTurningShare * all;
      });
      contest.holdings.push_back({ranks, all, **turning});
    }
    std::ranges::sort(contest.holdings, {}, [](const Holding& holding) {
      return std::pair(holding.turning_point.at, ~holding.ranks);
    });
    contests_.push_back(std::move(contest));
  }
}

// By the ranks that turned, unless they were the last to.
Change Changes::describe(const Contest& contest, std::span<const Holding> turned) {
  HoldName winner = contest.winner;
  if (&turned.back() != &contest.holdings.back()) {
    std::vector<std::string> lists;
    for (const Holding& holding : turned)
      lists.push_back(falling_ranks(holding.ranks) +
                      (std::has_single_bit(holding.ranks) ? "" : "s"));
    winner = {Message::verbatim(join(lists, ", ")),
              Message("change", "%1 (%2)").with(winner.words, join(lists, ", "))};
  }
  const Switch& last = turned.back().turning_point;
  return {Message("overtake", "%1 > %2").with(winner.shorthand, contest.loser.shorthand),
          Message("change", "%1 is now better than %2.").with(winner.words, contest.loser.words),
          last.at,
          last.example,
          last.before,
          last.after};
}

std::vector<Change> Changes::between(double low, double high) const {
  std::multimap<std::pair<Strength, double>, Change> ranked;
  const auto at = [](const Holding& holding) { return holding.turning_point.at; };
  for (const Contest& contest : contests_) {
    const auto first = std::ranges::upper_bound(contest.holdings, low, {}, at);
    const std::span<const Holding> turned(
        first, std::ranges::upper_bound(first, contest.holdings.end(), high, {}, at));
    if (!turned.empty())
      ranked.insert(
          {{contest.broken, -sum_of(turned, &Holding::royal_chance)}, describe(contest, turned)});
  }
  std::vector<Change> changes;
  for (const auto& [rank, change] : ranked) {
    if (changes.size() == kMostInARow || (rank.first == Strength::weak && !changes.empty())) break;
    changes.push_back(change);
  }
  return changes;
}

std::vector<Change> Changes::landmarks(const Curve& curve, double low, double high,
                                       std::size_t most) const {
  std::multimap<std::pair<Strength, double>, Change> ranked;
  for (const Contest& contest : contests_) {
    const double complete = contest.holdings.back().turning_point.at;
    if (contest.broken <= Strength::strong_draw && complete > low && complete <= high)
      ranked.insert({{contest.broken, -sum_of(contest.holdings, &Holding::royal_chance)},
                     describe(contest, contest.holdings)});
  }
  std::vector<Change> changes;
  for (const auto& [rank, change] : ranked) {
    const auto is_close = [&,
                           royals = curve.at(change.threshold).royal_chance](const Change& other) {
      return std::abs(curve.at(other.threshold).royal_chance - royals) < kLabelsApart * royals;
    };
    if (changes.size() < most && std::ranges::none_of(changes, is_close)) changes.push_back(change);
  }
  return changes;
}

}  // namespace explorer::video_poker
