#include "core/blackjack/exact/split.hpp"

#include <algorithm>

namespace explorer::blackjack {
namespace {

constexpr int kMostExtraPairCards = 2 * Rules::kMostSplitHands - 3;

// Coefficient i multiplies the chance that i given cards are all pair cards.
using Polynomial = std::array<double, kMostExtraPairCards + 1>;

// How many hands are played out with another card second, and how many as a pair.
struct SplitWeights {
  Polynomial unpaired{};
  Polynomial paired{};
};

// Adds times * p^pair_cards * (1 - p)^other_cards.
void add_term(Polynomial& sum, double times, int pair_cards, int other_cards) {
  for (int i = 0; i <= other_cards; ++i) {
    sum[pair_cards + i] += times;
    times *= -1.0 * (other_cards - i) / (i + 1);
  }
}

// Walks every sequence of second cards, up to the point where no more resplits can happen.
void weigh_deals(int most_hands, int pair_cards, int other_cards, SplitWeights& weights) {
  const int hands = 2 + pair_cards;
  if (hands < most_hands && other_cards < hands) {
    weigh_deals(most_hands, pair_cards + 1, other_cards, weights);
    weigh_deals(most_hands, pair_cards, other_cards + 1, weights);
    return;
  }
  if (other_cards > 0) add_term(weights.unpaired, other_cards, pair_cards, other_cards - 1);
  if (const int waiting = hands - other_cards; waiting > 0) {
    add_term(weights.unpaired, waiting, pair_cards, other_cards);
    add_term(weights.paired, waiting, pair_cards, other_cards);
  }
}

// The dealer's totals for split hands. They are asked for first and computed together, and a set
// of removed cards that arises in several ways is computed once.
class SplitDealer {
 public:
  SplitDealer(const Round& round, Value pair, const UnsplitHands& unsplit)
      : round_(round), pair_(pair), unsplit_(unsplit) {}

  // Returns a ticket for `operator[]`, good after the next `compute`.
  int ask(HandId id, int extra_pair_cards) {
    for (; extra_pair_cards > 0 && graph_.next(id, pair_) != HandGraph::kBust; --extra_pair_cards)
      id = graph_.next(id, pair_);
    if (extra_pair_cards == 0) return id;
    int& ticket = tickets_[(extra_pair_cards - 1) * graph_.size() + id];
    if (ticket == 0) {
      ticket = static_cast<int>(graph_.size() + totals_.size() + waiting_.size());
      Hand removed = graph_.hand(id);
      for (int i = 0; i < extra_pair_cards; ++i) removed = removed.with(pair_);
      waiting_.push_back(removed);
    }
    return ticket;
  }

  void compute() {
    const auto fresh = round_.dealer(waiting_);
    totals_.insert(totals_.end(), fresh.begin(), fresh.end());
    waiting_.clear();
  }

  const DealerTotals& operator[](int ticket) const {
    return ticket < graph_.size() ? unsplit_.dealer[ticket] : totals_[ticket - graph_.size()];
  }

 private:
  const HandGraph& graph_ = HandGraph::get();
  const Round& round_;
  Value pair_;
  const UnsplitHands& unsplit_;
  std::vector<int> tickets_ = std::vector<int>(kMostExtraPairCards * graph_.size());
  std::vector<Hand> waiting_;
  std::vector<DealerTotals> totals_;
};

enum class Play : std::uint8_t { stand, hit, double_down };

// The hands that a strategy reaches after the split, in rising order.
struct Reached {
  HandId id;
  Play play;
  bool stands;  // By its own play, or as the last card of a double.
};

class SplitHand {
 public:
  SplitHand(const Round& round, Value pair, const UnsplitHands& unsplit)
      : round_(round), pair_(pair), dealer_(round, pair, unsplit) {}

  // Best play with more pair cards gone.
  HandTable best_values(int extra_pair_cards) {
    const Round round = round_.without(pair_, extra_pair_cards);
    std::vector<HandId> ids;
    std::vector<int> tickets;
    for (const HandId id : graph_.holding(pair_)) {
      if (id == first_card_ || !round.can_deal(graph_.hand(id))) continue;
      ids.push_back(id);
      tickets.push_back(dealer_.ask(id, extra_pair_cards));
    }
    dealer_.compute();
    std::vector<DealerTotals> totals(tickets.size());
    std::ranges::transform(tickets, totals.begin(), [this](int ticket) { return dealer_[ticket]; });
    return value_hands(round, ids, totals);
  }

  void follow(const HandTable& strategy) {
    enum : std::uint8_t { kPlayed = 1, kDoubledInto = 2 };
    std::vector<std::uint8_t> arrivals(graph_.size());
    const auto draw = [&](HandId id, std::uint8_t how) {
      for (const Value card : kValues) {
        const HandId next = graph_.next(id, card);
        if (next == HandGraph::kBust) break;
        if (round_.left(graph_.hand(id), card) > 0) arrivals[next] |= how;
      }
    };
    draw(first_card_, kPlayed);
    reached_.clear();
    for (const HandId id : graph_.holding(pair_)) {
      if (arrivals[id] == 0) continue;
      const Play play =
          (arrivals[id] & kPlayed) != 0 ? choose(graph_.hand(id), strategy[id]) : Play::stand;
      if (play != Play::stand) draw(id, play == Play::hit ? kPlayed : kDoubledInto);
      reached_.push_back({id, play, play == Play::stand || (arrivals[id] & kDoubledInto) != 0});
    }
  }

  // One hand's value under the strategy followed, with its second card weighted as given.
  double value(int extra_pair_cards, double unpaired_weight, double paired_weight) {
    const Round round = round_.without(pair_, extra_pair_cards);
    play_out(round, extra_pair_cards);
    double sum = 0;
    for (const Value card : kValues) {
      const double weight = card == pair_ ? paired_weight : unpaired_weight;
      sum += weight * round.draw_chance({pair_}, card) * played_[graph_.next(first_card_, card)];
    }
    return sum;
  }

 private:
  Play choose(const Hand& hand, const HandValues& values) const {
    const Rules& rules = round_.rules();
    if (pair_ == Value::ace && !rules.hit_split_aces) return Play::stand;
    const bool may_double =
        pair_ != Value::ace && rules.double_after_split && rules.may_double(hand);
    if (may_double && values.double_down > values.best_undoubled() + kTie) return Play::double_down;
    return values.hit > values.stand + kTie ? Play::hit : Play::stand;
  }

  void play_out(const Round& round, int extra_pair_cards) {
    const auto can_deal = [&](HandId id) { return round.left(graph_.hand(id), pair_) >= 0; };
    std::vector<int> tickets;
    for (const Reached& step : reached_) {
      if (step.stands && can_deal(step.id))
        tickets.push_back(dealer_.ask(step.id, extra_pair_cards));
    }
    dealer_.compute();
    for (std::size_t at = reached_.size(); at-- > 0;) {
      const Reached& step = reached_[at];
      if (!can_deal(step.id)) continue;
      const Hand& hand = graph_.hand(step.id);
      if (step.stands) {
        stood_[step.id] =
            round.stand_value(hand, round.stand_chances(hand, dealer_[tickets.back()]));
        tickets.pop_back();
      }
      const auto draw_into = [&](const std::vector<double>& values) {
        return round.draw_value(hand,
                                [&](Value card) { return values[graph_.next(step.id, card)]; });
      };
      played_[step.id] = step.play == Play::stand ? stood_[step.id]
                         : step.play == Play::hit ? draw_into(played_)
                                                  : 2 * draw_into(stood_);
    }
  }

  const HandGraph& graph_ = HandGraph::get();
  const Round& round_;
  Value pair_;
  HandId first_card_ = graph_.next(HandGraph::kEmpty, pair_);
  SplitDealer dealer_;
  std::vector<Reached> reached_;
  std::vector<double> stood_ = std::vector<double>(graph_.size());
  std::vector<double> played_ = std::vector<double>(graph_.size());
};

}  // namespace

double split_value(const Round& round, Value pair, const UnsplitHands& unsplit) {
  const int most_hands = round.rules().most_hands(pair);
  SplitWeights weights;
  weigh_deals(most_hands, 0, 0, weights);

  const SplitStrategy strategy = round.rules().split_strategy;
  const bool has_choices = pair != Value::ace || round.rules().hit_split_aces;
  SplitHand hand(round, pair, unsplit);
  Hand gone{pair, pair};
  double chance = 1;  // That the extra cards past the first are all pair cards.
  double sum = 0;
  for (int extra = 1; extra <= 2 * most_hands - 3 && chance > 0; ++extra) {
    if (strategy == SplitStrategy::cdz || !has_choices) {
      if (extra == 1) hand.follow(unsplit.values);
    } else if (extra == 1 || strategy == SplitStrategy::cdp) {
      hand.follow(hand.best_values(extra));
    }
    sum += chance * hand.value(extra, weights.unpaired[extra - 1], weights.paired[extra - 1]);
    chance *= round.draw_chance(gone, pair);
    gone = gone.with(pair);
  }
  return sum;
}

}  // namespace explorer::blackjack
