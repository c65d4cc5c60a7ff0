#include "core/video_poker/analysis.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/common/assert.hpp"
#include "core/common/try.hpp"
#include "core/video_poker/exact/best_holds.hpp"
#include "core/video_poker/exact/build_curve.hpp"
#include "core/video_poker/exact/deal_chunks.hpp"
#include "core/video_poker/exact/given_deal.hpp"

namespace explorer::video_poker {
namespace {

// Sums over deals that are played by one strategy.
struct Played {
  std::vector<std::int64_t> weights;  // How often each tally is counted.
  double squares = 0;                 // Of the hold's real EV, in coins.
};

Played play_every_deal(const HoldValues& values, double strategy_royal, double royal) {
  const DrawTables& tables = values.tables();
  const BestHolds best_holds(values, strategy_royal);
  auto parts = map_deal_chunks(tables, [&](std::span<const DealGroup> groups) {
    Played played{std::vector<std::int64_t>(tables.tally_count())};
    best_holds.visit(groups, [&](const Deal& deal, Hold hold) {
      const std::int64_t each = tables.draw_weight(hold);
      std::int64_t paid = 0;
      visit_supersets(hold, [&](Hold superset, int sign) {
        played.weights[deal.tallies[superset]] += each * sign * deal.copies();
        paid += sign * values.pay_sum(deal.tallies[superset]);
      });
      // Not HoldValues::ev, whose two divisions a deal are 3% of a cold analysis.
      const double sum = static_cast<double>(paid) + deal.royals(hold) * royal * kUnitsPerCoin;
      played.squares += deal.copies() * std::pow(sum * static_cast<double>(each), 2);
    });
    played.squares /= std::pow(kUnitsPerCoin * static_cast<double>(tables.denominator()), 2);
    return played;
  });
  Played& all = parts.front();
  for (const Played& part : std::span(parts).subspan(1)) {
    std::ranges::transform(all.weights, part.weights, all.weights.begin(), std::plus());
    all.squares += part.squares;
  }
  return std::move(all);
}

}  // namespace

Result<Analysis> analyze(const Game& game, const Analysis* earlier, std::stop_token stop) {
  EXPLORER_CHECK(validate(game));
  const bool reuse = earlier != nullptr && earlier->values().tables().fit(game);
  auto tables =
      reuse ? earlier->values().shared_tables() : std::make_shared<const DrawTables>(game);
  if (stop.stop_requested()) return cancelled();
  Analysis analysis;
  analysis.game_ = game;
  analysis.values_ = std::make_shared<const HoldValues>(game, std::move(tables));
  analysis.curve_ = std::make_shared<const Curve>(build_curve(*analysis.values_, game.bet));
  EXPLORER_ASSERT(std::ranges::is_sorted(analysis.curve().steps(), {}, &Step::from));
  return analysis;
}

Analysis Analysis::with_royal(double coins) const {
  Analysis changed = *this;
  changed.game_ = video_poker::with_royal(game_, coins);
  return changed;
}

OutcomeTable Analysis::outcomes(double strategy_royal) const {
  const DrawTables& tables = values_->tables();
  OutcomeTable table{.total = tables.deal_count() * tables.denominator()};
  for (const PayLine& line : game_.lines) table.outcomes.push_back({line.name, game_.pay(line)});
  table.outcomes.push_back({"nothing"});

  const auto [weights, squares] = play_every_deal(*values_, strategy_royal, game_.royal());
  for (std::size_t index = 0; index < weights.size(); ++index) {
    const auto tally = tables.tally(index);
    for (std::size_t outcome = 0; outcome < tally.size(); ++outcome) {
      table.outcomes[values_->paid_line(outcome)].count += weights[index] * tally[outcome];
    }
  }
  // Every draw to every deal ends on exactly one line.
  std::int64_t counted = 0;
  for (const Outcome& outcome : table.outcomes) counted += outcome.count;
  EXPLORER_ASSERT(counted == table.total);

  for (Outcome& outcome : table.outcomes) {
    outcome.probability = static_cast<double>(outcome.count) / static_cast<double>(table.total);
    outcome.return_part = outcome.probability * outcome.pay / game_.bet;
    table.expected_return += outcome.return_part;
  }
  for (Outcome& outcome : table.outcomes) {
    outcome.variance_part =
        outcome.probability * std::pow(outcome.pay / game_.bet - table.expected_return, 2);
    table.variance += outcome.variance_part;
  }
  table.deal_variance =
      std::max(0.0, squares / static_cast<double>(tables.deal_count()) / (game_.bet * game_.bet) -
                        std::pow(table.expected_return, 2));
  return table;
}

HandAnalysis Analysis::analyze_hand(const FiveCards& cards, double strategy_royal) const {
  const GivenDeal given(values_->tables(), game_.deck, cards);
  const Deal& deal = given.deal();
  const HoldBases bases = values_->bases(deal);

  HandAnalysis analysis;
  values_->envelope(deal, bases).visit_pieces([&](double from, const HoldLine& line) {
    analysis.best_holds.push_back({from, given.as_given(values_->steadiest(deal, bases, line))});
  });
  const Hold best = values_->best(deal, bases, strategy_royal);
  std::vector<Hold> order(kHoldCount);
  std::iota(order.rbegin(), order.rend(), 0U);
  std::ranges::stable_sort(order, std::greater(), [&](Hold hold) {
    const HoldLine line = values_->line(deal, bases, hold);
    return std::tuple(hold == best, values_->ev(line, strategy_royal), line.royals);
  });
  for (const Hold hold : order) {
    analysis.holds.push_back({given.as_given(hold),
                              values_->ev(values_->line(deal, bases, hold), strategy_royal),
                              values_->draw_counts(deal, hold)});
  }
  return analysis;
}

Result<FiveCards> parse_hand(std::string_view text, const Deck& deck) {
  EXPLORER_TRY(const auto cards, in_field("hand", parse_exactly(5, text, deck.jokers)));
  FiveCards hand;
  std::ranges::copy(cards, hand.begin());
  return hand;
}

}  // namespace explorer::video_poker
