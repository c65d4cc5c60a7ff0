#include "core/blackjack/counting/crossings.hpp"

#include <cmath>
#include <map>
#include <span>

#include "core/blackjack/counting/depths.hpp"

namespace explorer::blackjack {
namespace {

// The counts at which hands are valued. Each stands for the counts within half a step of it.
class CountGrid {
 public:
  explicit CountGrid(const CountedTable& table)
      : table_(table),
        usual_(Counter(table.tags).usual_counts(table.setup.shoe.size())),
        is_balanced_(Counter(table.tags).is_balanced()),
        step_((usual_.highest - usual_.lowest) / 20.0) {}

  // Twenty cover the usual counts, and the rest hold what an index gains beyond them.
  static constexpr int kPoints = 34;
  using Figures = std::array<double, kPoints>;

  double count(int point) const {
    return (usual_.lowest + usual_.highest) / 2.0 + (point - (kPoints - 1) / 2.0) * step_;
  }

  // Of an action's lead over the other, the zero among the usual counts that is nearest to those
  // that most rounds have. A lead that is not a number is of a decision that nobody meets.
  std::optional<CountIndex> crossing(const Figures& leads, Value upcard) const {
    const double middle = (usual_.lowest + usual_.highest) / 2.0;
    std::optional<CountIndex> nearest;
    for (int point = 1; point < kPoints; ++point) {
      const double low = leads[point - 1];
      const double high = leads[point];
      if (std::isnan(low + high) || (low > 0) == (high > 0)) continue;
      const double zero = count(point - 1) + step_ * low / (low - high);
      if (zero < usual_.lowest || zero > usual_.highest) continue;
      if (!nearest || std::abs(zero - middle) < std::abs(nearest->crossing - middle))
        nearest = CountIndex{.is_taken_above = high > 0, .crossing = zero};
    }
    if (nearest) nearest->whole = Depths(table_, {}, upcard).floored_from(nearest->crossing);
    return nearest;
  }

  // `gain` is for each unit of the count, and is had only on one side of the index.
  void add_gain(CountIndex& index, bool is_had_above, int point, const Occasion& occasion,
                double gain) const {
    // A running count of 3 stands for 2.5 to 3.5, and a floored true count for 3 to 4.
    const double shift = is_balanced_ ? 0 : 0.5;
    double low = count(point) + shift - step_ / 2;
    double high = low + step_;
    is_had_above ? low = std::max<double>(low, index.whole)
                 : high = std::min<double>(high, index.whole);
    const double earlier = occasion.count_before_round - count(point);
    low += earlier;
    high += earlier;
    for (int bet_count = static_cast<int>(std::floor(low)); bet_count < high && low < high;
         ++bet_count) {
      index.gains[kAllCounts.clamp(bet_count) - kAllCounts.lowest] +=
          gain * (std::min(high, bet_count + 1.0) - std::max<double>(low, bet_count));
    }
  }

 private:
  const CountedTable& table_;
  CountRange usual_;
  bool is_balanced_;
  double step_;
};

// One hand at one count.
struct Case {
  Allowed allowed;
  Occasion occasion;  // Its weight includes the chance of the hand and the upcard.
  EnumArray<Action, double, kActions.size()> values;

  Action best_unsplit() const {
    const Action plain = values[Action::stand] >= values[Action::hit] ? Action::stand : Action::hit;
    return allowed.double_down && values[Action::double_down] > values[plain] ? Action::double_down
                                                                              : plain;
  }
  Action action(Play play) const {
    const std::optional<Action> said = play.action(allowed);
    return said ? *said : best_unsplit();
  }
  double value(Play play) const { return values[action(play)]; }
};

using CellCases = std::array<std::vector<Case>, CountGrid::kPoints>;

// Hands of one length and one running count come up at the same counts.
using Occasions = std::array<Occasion, CountGrid::kPoints>;
using KnownOccasions = std::map<std::pair<int, double>, Occasions>;

void add_cases(const CountedTable& table, const CountGrid& grid, Value upcard,
               const Meeting& meeting, KnownOccasions& known, CellCases& cases) {
  const Depths depths(table, meeting.hand, upcard);
  double running = 0;
  for (const Value card : kValues) running += meeting.hand.count(card) * table.tags[card];
  const auto [occasions, is_new] = known.try_emplace({meeting.hand.size(), running});
  const Shoe& shoe = table.setup.shoe;
  for (int point = 0; point < CountGrid::kPoints; ++point) {
    if (is_new) occasions->second[point] = depths.at(grid.count(point));
    const int floored = kAllCounts.clamp(static_cast<int>(std::floor(grid.count(point))));
    if (floored < meeting.counts.lowest || floored > meeting.counts.highest) continue;
    Case& one = cases[point].emplace_back(Case{meeting.allowed, occasions->second[point]});
    one.occasion.weight *= meeting.chance * shoe.counts[upcard] / shoe.size();
    one.values =
        meeting.values_at(depths.richness_before(one.occasion.richness), one.occasion.variance);
  }
}

// One case for all the hands that may do the same, with their mean values.
std::vector<Case> pooled(const std::vector<Case>& cases) {
  std::vector<Case> pools;
  for (const Case& one : cases) {
    const auto pool = std::ranges::find(pools, one.allowed, &Case::allowed);
    if (pool == pools.end()) {
      pools.push_back(one);
      continue;
    }
    const double share = one.occasion.weight / (pool->occasion.weight += one.occasion.weight);
    for (const Action action : kActions)
      pool->values[action] += share * (one.values[action] - pool->values[action]);
  }
  return pools;
}

// What taking an action adds, over the hands whose play it changes.
double lead_of(const std::vector<Case>& cases, Play play, Action action) {
  double lead = 0;
  double weight = 0;
  for (const Case& one : cases) {
    const Action with = one.action(play.taking(action, true));
    const Action without = one.action(play.taking(action, false));
    if (with == without) continue;
    lead += one.occasion.weight * (one.values[with] - one.values[without]);
    weight += one.occasion.weight;
  }
  return weight > 0 ? lead / weight : NAN;
}

// Each of a cell's decisions depends on the others: a hand that surrenders never hits or stands.
Play best_play_at(const std::vector<Case>& cases, Play basic, std::span<const Action> decisions) {
  Play play = basic;
  for (const Action action : decisions) {
    if (const double lead = lead_of(cases, play, action); !std::isnan(lead))
      play = play.taking(action, lead > 0);
  }
  return play;
}

std::optional<CountIndex> index_of(const CountGrid& grid, const CellCases& cases,
                                   const CellCases& pools, CardCell cell, Play basic,
                                   std::span<const Action> decisions, Action action) {
  CountGrid::Figures leads;
  std::array<Play, CountGrid::kPoints> plays;
  for (int point = 0; point < CountGrid::kPoints; ++point) {
    plays[point] = best_play_at(pools[point], basic, decisions);
    leads[point] = lead_of(pools[point], plays[point], action);
  }
  std::optional<CountIndex> index = grid.crossing(leads, cell.upcard);
  if (!index) return index;
  index->cell = cell;
  index->action = action;
  const bool is_basic = basic.taking(action, true) == basic;
  for (int point = 0; point < CountGrid::kPoints; ++point) {
    // The first case is of the first two cards, which may do anything.
    if (grid.count(point) <= index->crossing && action != Action::stand)
      index->instead = cases[point].front().action(plays[point].taking(action, false));
    for (const Case& one : cases[point]) {
      grid.add_gain(
          *index, index->is_taken_above != is_basic, point, one.occasion,
          one.occasion.weight * (one.value(basic.taking(action, !is_basic)) - one.value(basic)));
    }
  }
  return index;
}

// One about surrender, and the better of any others: a card's cell has room for no more.
std::vector<CountIndex> indices_of(const CountGrid& grid, const CellCases& cases, CardCell cell,
                                   Play basic) {
  using enum Action;
  // A pair that is not split surrenders by its total.
  const std::vector<Action> decisions =
      cell.row.kind != Row::Kind::pair            ? std::vector{stand, double_down, surrender}
      : basic.otherwise == Play::Otherwise::split ? std::vector{split, surrender}
                                                  : std::vector{split};
  CellCases pools;
  std::ranges::transform(cases, pools.begin(), pooled);
  std::vector<CountIndex> found;
  for (const Action action : decisions) {
    const auto index = index_of(grid, cases, pools, cell, basic, decisions, action);
    if (!index) continue;
    if (action == surrender || found.empty()) {
      found.push_back(*index);
    } else if (index->gain(Ramp()) > found.front().gain(Ramp())) {
      found.front() = *index;
    }
  }
  return found;
}

// For each first two cards: how often they come with an ace up, and the insurance bet's EV.
template <typename Visit>
void visit_insurance(const CountedTable& table, double count, Visit visit) {
  const Counter counter(table.tags);
  const Shoe& full = table.setup.shoe;
  for (const Value first : kValues) {
    for (const Value second : kValues) {
      const Shoe after_ace = full.without(Value::ace);
      const Shoe after_first = after_ace.without(first);
      Occasion occasion = Depths(table, {first, second}, Value::ace).at(count);
      occasion.weight *= 1.0 * full.counts[Value::ace] / full.size() * after_ace.counts[first] /
                         after_ace.size() * after_first.counts[second] / after_first.size();
      const Stock rest = mean_stock(counter, after_first.without(second), occasion.richness);
      visit(occasion, 3 * rest.counts[Value::ten] / rest.size - 1);
    }
  }
}

}  // namespace

std::vector<CountIndex> indices_against(const CountedTable& table, const Strategy& basic,
                                        Value upcard, const UpcardCurves& curves) {
  const CountGrid grid(table);
  std::map<Row, CellCases> rows;
  KnownOccasions known;
  for (const Meeting& meeting : curves.meetings) {
    if (meeting.hand.total() == 21) continue;
    bool plays_by_total = true;
    if (meeting.allowed.split) {
      const Row pair = row_of(meeting.hand, table.setup.rules);
      add_cases(table, grid, upcard, meeting, known, rows[pair]);
      plays_by_total = !basic.play({pair, upcard}).action(meeting.allowed);
    }
    if (plays_by_total)
      add_cases(table, grid, upcard, meeting, known, rows[total_row_of(meeting.hand)]);
  }
  std::vector<CountIndex> indices;
  for (const auto& [row, cases] : rows) {
    std::ranges::copy(indices_of(grid, cases, {row, upcard}, basic.play({row, upcard})),
                      std::back_inserter(indices));
  }
  return indices;
}

double insurance_ev_at(const CountedTable& table, double count) {
  double sum = 0;
  double weight = 0;
  visit_insurance(table, count, [&](const Occasion& occasion, double ev) {
    sum += occasion.weight * ev;
    weight += occasion.weight;
  });
  return sum / weight;
}

std::optional<CountIndex> insurance_index(const CountedTable& table) {
  const CountGrid grid(table);
  CountGrid::Figures leads;
  for (int point = 0; point < CountGrid::kPoints; ++point)
    leads[point] = insurance_ev_at(table, grid.count(point));
  std::optional<CountIndex> index = grid.crossing(leads, Value::ace);
  if (!index || !index->is_taken_above) return std::nullopt;
  for (int point = 0; point < CountGrid::kPoints; ++point) {
    visit_insurance(table, grid.count(point), [&](const Occasion& occasion, double ev) {
      grid.add_gain(*index, true, point, occasion, occasion.weight * ev / 2);
    });
  }
  return index;
}

}  // namespace explorer::blackjack
