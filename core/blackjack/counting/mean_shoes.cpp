#include "core/blackjack/counting/mean_shoes.hpp"

#include <cmath>
#include <set>

#include "core/blackjack/exact/hands_met.hpp"
#include "core/blackjack/strategy/strategy_value.hpp"

namespace explorer::blackjack {
namespace {

using Samples = CountCurve::Samples;
constexpr auto kRichnesses = CountCurve::kRichnesses;
constexpr std::size_t kNeutral = kRichnesses.size() / 2;

// Newton's divided differences, multiplied out.
Samples polynomial_through(Samples values) {
  for (std::size_t order = 1; order < values.size(); ++order) {
    for (std::size_t at = values.size() - 1; at >= order; --at)
      values[at] = (values[at] - values[at - 1]) / (kRichnesses[at] - kRichnesses[at - order]);
  }
  for (std::size_t node = values.size() - 1; node-- > 0;) {
    for (std::size_t at = node; at + 1 < values.size(); ++at)
      values[at] -= kRichnesses[node] * values[at + 1];
  }
  return values;
}

double evaluate(const Samples& terms, double x) {
  return terms[0] + x * (terms[1] + x * (terms[2] + x * (terms[3] + x * terms[4])));
}

// One mean shoe, valued with the play of a neutral shoe and with play that is adapted to it.
class MeanShoe {
 public:
  struct Both {
    double by_card = 0;
    double adapted = 0;
  };

  MeanShoe(const Round& round, const Chooser& card, Chooser adapter)
      : round_(round), card_(card), adapter_(std::move(adapter)) {
    const FacingHands facing(round);
    by_card_ = facing.values(card);
    adapted_ = facing.values(adapter_);
    for (const Value pair : kValues) {
      if (round.rules().split_hands > 1) splits_[pair] = split_values(round, pair, card);
    }
  }

  Both value(const Hand& hand, Action action) const {
    if (action == Action::split) return split(hand, &SplitValues::resplit);
    return {unsplit_value(round_, by_card_, hand, action),
            unsplit_value(round_, adapted_, hand, action)};
  }

  // Adapting adds to each of the two hands what it would add to the same cards unsplit.
  Both split(const Hand& hand, double SplitValues::* kind) const {
    const Value pair = *pair_card(hand);
    Both sum{splits_[pair].*kind, splits_[pair].*kind};
    for (const Value card : kValues) {
      const Hand next{pair, card};
      const Allowed allowed =
          allowed_after_split(round_.rules(), next, pair, Rules::kMostSplitHands);
      if (!allowed.hit || next.total() == 21) continue;
      const Both played = play(next, allowed);
      sum.adapted += 2 * round_.draw_chance(hand, card) * (played.adapted - played.by_card);
    }
    return sum;
  }

  Both play(const Hand& hand, Allowed allowed) const {
    Both played = value(hand, card_(hand, allowed));
    if (adapter_) return {played.by_card, value(hand, adapter_(hand, allowed)).adapted};
    for (const Action action : kActions) {
      if (allowed.has(action))
        played.adapted = std::max(played.adapted, value(hand, action).adapted);
    }
    return played;
  }

  Both ev() const {
    const auto mean = [&](double Both::* kind) {
      return mean_first_deal(round_, [&](const Hand& hand) {
        return play(hand, allowed_unsplit(round_.rules(), hand)).*kind;
      });
    };
    return {mean(&Both::by_card), mean(&Both::adapted)};
  }

 private:
  Round round_;
  const Chooser& card_;
  Chooser adapter_;  // None for best play.
  HandTable by_card_;
  HandTable adapted_;
  PerValue<SplitValues> splits_;
};

// Each index changes which longer hands come up.
std::vector<Meeting> meetings_of(const Round& round, const Strategy& card) {
  std::set<int> ends{kAllCounts.highest + 1};
  for (const IndexPlay& play : card.index_plays()) {
    if (play.cell.upcard == round.upcard()) ends.insert(play.index);
  }
  std::vector<Meeting> meetings;
  for (int lowest = kAllCounts.lowest; const int end : ends) {
    for (const auto& [hand, allowed, chance] :
         hands_met(round, chooser_of(card, round.upcard(), lowest)))
      meetings.push_back({hand, allowed, {lowest, end - 1}, chance});
    lowest = end;
  }
  return meetings;
}

}  // namespace

Stock mean_stock(const Counter& counter, const Shoe& shoe, double richness) {
  double mean = 0;
  double variance = 0;
  for (const Value card : kValues) mean += counter.poorness(card) * shoe.counts[card] / shoe.size();
  for (const Value card : kValues)
    variance += std::pow(counter.poorness(card) - mean, 2) * shoe.counts[card] / shoe.size();
  Stock stock(shoe);
  stock.kind = Stock::Kind::mean;
  for (const Value card : kValues)
    stock.counts[card] *= 1 - (richness + mean) * (counter.poorness(card) - mean) / variance;
  return stock;
}

CountCurve::CountCurve(const Samples& by_card, const Samples& adapted)
    : value_(polynomial_through(adapted)), by_card_(polynomial_through(by_card)) {
  // What adapting gains in a neutral shoe comes from the exact cards, which a counter ignores.
  value_[0] -= adapted[kNeutral] - by_card[kNeutral];
}

double CountCurve::by_card(double richness) const { return evaluate(by_card_, richness); }

double CountCurve::at(double richness, double variance) const {
  constexpr double kFarthest = 0.45;  // Beyond it the polynomial says nothing, and few rounds lie.
  const double x = std::clamp(richness, -kFarthest, kFarthest);
  const double curvature = 2 * by_card_[2] + x * (6 * by_card_[3] + x * 12 * by_card_[4]);
  return evaluate(value_, x) - variance / 2 * curvature;
}

EnumArray<Action, double, kActions.size()> Meeting::values_at(double richness,
                                                              double variance) const {
  EnumArray<Action, double, kActions.size()> found;
  for (const Action action : kActions) {
    if (allowed.has(action)) found[action] = values[action].at(richness, variance);
  }
  // A counter asks the count again before a resplit.
  if (allowed.split)
    found[Action::split] = std::max(found[Action::split], split_once.at(richness, variance));
  return found;
}

UpcardCurves upcard_curves(const CountedTable& table, const Strategy& card, Value upcard,
                           std::stop_token stop) {
  const Rules& rules = table.setup.rules;
  const Shoe shoe = table.setup.shoe.without(upcard);
  const Counter counter(table.tags);
  const auto chooser_at = [&](double richness) {
    const double count = counter.count_at(richness, shoe.size() - table.penetration / 2.0);
    return chooser_of(card, upcard, static_cast<int>(std::floor(count)));
  };
  const Chooser neutral = chooser_at(0);
  const bool has_indices = card.index_count() > 0;
  std::vector<MeanShoe> shoes;
  shoes.reserve(kRichnesses.size());
  for (const double richness : kRichnesses) {
    if (stop.stop_requested()) return {};
    shoes.emplace_back(Round(rules, mean_stock(counter, shoe, richness), upcard), neutral,
                       has_indices ? chooser_at(richness) : Chooser());
  }
  const auto curve = [&](auto value_in) {
    Samples by_card;
    Samples adapted;
    for (std::size_t at = 0; at < shoes.size(); ++at) {
      const MeanShoe::Both both = value_in(shoes[at]);
      by_card[at] = both.by_card;
      adapted[at] = both.adapted;
    }
    return CountCurve(by_card, adapted);
  };

  UpcardCurves curves{meetings_of(Round(rules, Stock(shoe), upcard), card),
                      curve(std::mem_fn(&MeanShoe::ev))};
  for (Meeting& meeting : curves.meetings) {
    const Hand& hand = meeting.hand;
    for (const Action action : kActions) {
      if (meeting.allowed.has(action))
        meeting.values[action] =
            curve([&](const MeanShoe& mean) { return mean.value(hand, action); });
    }
    if (meeting.allowed.split) {
      meeting.split_once =
          curve([&](const MeanShoe& mean) { return mean.split(hand, &SplitValues::once); });
    }
  }
  return curves;
}

Shoe typical_shoe(const Counter& counter, const Shoe& full, double count, double unseen) {
  const Stock stock = mean_stock(counter, full, counter.richness_at(count, unseen));
  PerValue<double> mean;
  Shoe shoe;
  for (const Value card : kValues) {
    mean[card] =
        std::clamp(stock.counts[card] * unseen / full.size(), 0.0, 1.0 * full.counts[card]);
    shoe.counts[card] = static_cast<int>(mean[card] + 1e-9);
  }
  // Try every way of rounding up and down. Meeting the count comes before keeping the shares.
  const auto misfit = [&](const Shoe& rounded) {
    if (rounded.size() == 0) return HUGE_VAL;
    const double missed =
        counter.richness_at(counter.count(rounded), unseen) - counter.richness_at(count, unseen);
    double sum = 400.0 / kCardsInDeck * std::pow(missed * unseen, 2);
    for (const Value card : kValues)
      sum += std::pow(rounded.counts[card] - mean[card], 2) / (card == Value::ten ? 4 : 1);
    return sum;
  };
  Shoe best = shoe;
  double least = misfit(best);
  for (unsigned ups = 1; ups < 1U << kValueCount; ++ups) {
    Shoe rounded = shoe;
    for (const Value card : kValues) {
      if ((ups >> (points(card) - 1) & 1U) != 0)
        rounded.counts[card] = static_cast<int>(std::ceil(mean[card] - 1e-9));
    }
    if (const double its = misfit(rounded); its < least - 1e-9)
      std::tie(best, least) = std::pair(rounded, its);
  }
  return best;
}

}  // namespace explorer::blackjack
