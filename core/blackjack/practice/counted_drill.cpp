#include "core/blackjack/practice/counted_drill.hpp"

#include <tbb/parallel_for_each.h>

#include <cmath>
#include <numeric>

#include "core/blackjack/counting/crossings.hpp"
#include "core/blackjack/counting/depths.hpp"

namespace explorer::blackjack {
namespace {

CountRange usual_counts_of(const CountedTable& table) {
  const CountRange usual = Counter(table.tags).usual_counts(table.setup.shoe.size());
  return {kAllCounts.clamp(usual.lowest), kAllCounts.clamp(usual.highest)};
}

// Among the usual counts, from the lowest.
std::vector<double> count_chances(const CountedTable& table, const Depths& depths) {
  const CountRange counts = usual_counts_of(table);
  std::vector<double> chances;
  for (int count = counts.lowest; count <= counts.highest; ++count)
    chances.push_back(depths.floored(count).weight);
  const double sum = std::accumulate(chances.begin(), chances.end(), 0.0);
  for (double& chance : chances) chance /= sum;
  return chances;
}

class CountedDrill : public HandDrill {
 public:
  CountedDrill(const CountTable& counts, HandDrillOptions chosen, const Ramp& ramp,
               PerValue<UpcardCurves> curves)
      : HandDrill(
            {"blackjack-with-count", counted_key(counts.table), counted_key(counts.table), "bets"},
            counts.table.setup, std::move(chosen), counts.basic),
        table_(counts.table),
        ramp_(ramp),
        mean_bet_(mean_bet(counts.table, ramp)),
        curves_(std::move(curves)) {}

 protected:
  double deal_count(AskedHand& asked, practice::Random& random) const override {
    const Depths depths(table_, asked.hand, asked.upcard);
    const std::size_t place = practice::pick_by_weight(count_chances(table_, depths), random);
    asked.count = usual_counts_of(table_).lowest + static_cast<int>(place);
    return bet_at(depths, *asked.count) / mean_bet_;
  }

  std::optional<HandQuestion> price(const AskedHand& asked) const override {
    if (!asked.count) return std::nullopt;
    const Depths depths(table_, asked.hand, asked.upcard);
    const double count = depths.floored(*asked.count).mean_count;
    std::optional<HandQuestion> question;
    if (asked.is_insurance) {
      question = insurance_question(asked, insurance_ev_at(table_, count), options().card);
    } else if (const Meeting* meeting = find_meeting(asked)) {
      question = play_question(asked, evs_at(*meeting, asked.upcard, depths, count), setup().rules,
                               options().card);
    }
    if (question) question->bet = bet_at(depths, *asked.count);
    return question;
  }

 private:
  // It was placed before the hand's cards were seen. A running count is rounded, since it is whole.
  double bet_at(const Depths& depths, int count) const {
    const double before = depths.at(depths.floored(count).mean_count).count_before_round;
    return ramp_.bet(static_cast<int>(
        std::floor(before + (Counter(table_.tags).is_balanced() ? 0 : 0.5) + 1e-6)));
  }

  const Meeting* find_meeting(const AskedHand& asked) const {
    const Allowed allowed = allowed_unsplit(setup().rules, asked.hand);
    const std::vector<Meeting>& meetings = curves_[asked.upcard].meetings;
    const auto found = std::ranges::find_if(meetings, [&](const Meeting& meeting) {
      return meeting.hand == asked.hand && meeting.allowed == allowed;
    });
    return found == meetings.end() ? nullptr : &*found;
  }

  ActionEvs evs_at(const Meeting& meeting, Value upcard, const Depths& depths, double count) const {
    const Occasion occasion = depths.at(count);
    const double richness = depths.richness_before(occasion.richness);
    const Round round(setup().rules,
                      mean_stock(Counter(table_.tags), setup().shoe.without(upcard), richness),
                      upcard);
    const auto values = meeting.values_at(richness, occasion.variance);
    ActionEvs evs;
    for (const Action action : kActions) {
      if (!meeting.allowed.has(action)) continue;
      evs[action] = is_before_peek(setup().rules, meeting.hand)
                        ? values[action] - (1 - round.counted_chance(meeting.hand))
                        : round.ev_of(meeting.hand, values[action]);
    }
    return evs;
  }

  CountedTable table_;
  Ramp ramp_;
  double mean_bet_;
  PerValue<UpcardCurves> curves_;
};

}  // namespace

Result<practice::DrillPointer> counted_drill(const CountTable& counts, HandDrillOptions options,
                                             const Ramp& ramp, std::stop_token stop) {
  constexpr double kLeastMeanBet = 1e-3;
  if (mean_bet(counts.table, ramp) < kLeastMeanBet)
    return fail(Message("ramp-never-bets", "Your ramp sits out nearly every round at this table."));
  const Strategy played = options.played(counts.basic);
  PerValue<UpcardCurves> curves;
  tbb::parallel_for_each(kValues, [&](Value upcard) {
    curves[upcard] = upcard_curves(counts.table, played, upcard, stop);
  });
  if (stop.stop_requested()) return cancelled();
  return std::make_shared<const CountedDrill>(counts, std::move(options), ramp, std::move(curves));
}

double mean_bet(const CountedTable& table, const Ramp& ramp) {
  double mean = 0;
  for (int count = usual_counts_of(table).lowest;
       const double chance : count_chances(table, Depths(table)))
    mean += chance * ramp.bet(count++);
  return mean;
}

Shoe shoe_at_count(const CountedTable& table, const AskedHand& asked) {
  const Depths depths(table, asked.hand, asked.upcard);
  const double count = depths.floored(asked.count.value()).mean_count;
  Shoe rest = table.setup.shoe.without(asked.upcard);
  for (const Value card : kValues) rest = rest.without(card, asked.hand.count(card));
  // Fewer cards than this might not last a round.
  const double unseen = std::max(0.75 * kCardsInDeck, std::round(depths.at(count).unseen));
  Shoe shoe = typical_shoe(Counter(table.tags), rest, count, unseen);
  ++shoe.counts[asked.upcard];
  for (const Value card : kValues) shoe.counts[card] += asked.hand.count(card);
  return shoe;
}

std::string counted_key(const CountedTable& table) {
  return setup_key(table.setup) + " tags=" + to_string(table.tags) +
         " penetration=" + std::to_string(table.penetration);
}

}  // namespace explorer::blackjack
