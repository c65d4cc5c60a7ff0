#include "core/video_poker/advice/strategy_card.hpp"

#include <algorithm>
#include <map>

#include "core/video_poker/advice/card_order.hpp"
#include "core/video_poker/exact/hold_values.hpp"

namespace explorer::video_poker {
namespace {

void keep_worst(std::vector<Offer>& offers, const Offer& offer) {
  const auto same = std::ranges::find(offers, offer.kind, &Offer::kind);
  if (same == offers.end()) {
    offers.push_back(offer);
  } else if (offer.loss > same->loss) {
    *same = offer;
  }
}

// Writes and evaluates the card for the deals with one number of wild cards.
class SectionWriter {
 public:
  SectionWriter(const Analysis& analysis, const HoldKinds& kinds, double strategy_royal, int wilds,
                bool with_penalties)
      : values_(analysis.values()),
        kinds_(kinds),
        strategy_royal_(strategy_royal),
        wilds_(wilds),
        with_penalties_(with_penalties),
        per_coin_(1.0 / static_cast<double>(values_.tables().deal_count()) / analysis.game().bet) {
    const Deck& deck = analysis.game().deck;
    for (const Deal& deal : values_.tables().deals()) {
      if (std::ranges::count_if(deal.cards, [&](Card card) { return deck.is_wild(card); }) == wilds)
        deals_.push_back(&deal);
    }
  }

  void write(StrategyCard& card, std::stop_token stop) {
    std::vector<int> guess = first_guess();
    const DealOffers offers = gather_offers(guess);
    CardOrder order(kinds_.all(), offers, std::move(guess));
    order.improve(StrategyCard::kMostLines, stop);
    const std::vector<CardLine> examples = evaluate(order, card);
    CardSection& section = card.sections.emplace_back(CardSection{wilds_});
    for (const std::span<const int> line : order.lines()) {
      // Only the last line can be one that no deal reaches.
      const auto played = std::ranges::find_if(
          line, [&](int kind) { return examples[kind].example[0] != examples[kind].example[1]; });
      if (played == line.end()) continue;
      CardLine& written = section.lines.emplace_back(examples[*played]);
      written.name = name(*played);
      if (covers_group(line)) continue;
      for (const int kind : line) written.details.push_back(kinds_.detail(kinds_.all()[kind]));
    }
  }

 private:
  double ev(const Deal& deal, const HoldBases& bases, Hold hold) const {
    return values_.ev(values_.line(deal, bases, hold), strategy_royal_);
  }
  Hold best_hold(const Deal& deal, const HoldBases& bases) const {
    return values_.steadiest(deal, bases, values_.envelope(deal, bases).at(strategy_royal_));
  }

  Message name(int kind) const {
    const HoldKind::Group& group = kinds_.all()[kind].group;
    const bool drops_wilds = group.size < 5 && group.wilds < wilds_;
    if (drops_wilds && group.wilds == 0)
      return Message("hold", "%1, discarding the wilds").with(kinds_.qualified_name(group));
    return drops_wilds ? Message("hold", "%1, keeping %2 wild")
                             .with(kinds_.qualified_name(group), group.wilds)
                       : kinds_.qualified_name(group);
  }

  bool covers_group(std::span<const int> line) const {
    return std::ranges::count(kinds_.all(), kinds_.all()[line.front()].group, &HoldKind::group) ==
           std::ssize(line);
  }

  // The kinds that are ever best, by their mean EV when they are; last, keeping just the wilds.
  std::vector<int> first_guess() const {
    const HoldKind only_wilds{{HoldKind::Family::only_wilds, wilds_, wilds_}};
    const int fallback =
        wilds_ < 5
            ? static_cast<int>(std::ranges::find(kinds_.all(), only_wilds) - kinds_.all().begin())
            : kinds_.find(*deals_.front(), kHoldAll);
    std::map<int, std::pair<double, int>> sums;
    std::vector<int> kinds;
    for (const Deal* deal : deals_) {
      const HoldBases bases = values_.bases(*deal);
      const Hold hold = best_hold(*deal, bases);
      kinds_.find_all(*deal, hold, with_penalties_, kinds);
      for (const int kind : kinds) {
        sums[kind].first += ev(*deal, bases, hold);
        ++sums[kind].second;
      }
    }
    sums.erase(fallback);
    std::vector<int> guess;
    guess.reserve(sums.size() + 1);
    for (const auto& entry : sums) guess.push_back(entry.first);
    std::ranges::stable_sort(guess, std::greater(),
                             [&](int kind) { return sums[kind].first / sums[kind].second; });
    guess.push_back(fallback);
    return guess;
  }

  DealOffers gather_offers(const std::vector<int>& candidates) const {
    std::vector<char> wanted(kinds_.all().size());
    for (const int kind : candidates) wanted[kind] = 1;
    DealOffers all;
    std::vector<Offer> offers;
    std::vector<int> kinds;
    for (const Deal* deal : deals_) {
      const HoldBases bases = values_.bases(*deal);
      const double best =
          values_.ev(values_.envelope(*deal, bases).at(strategy_royal_), strategy_royal_);
      offers.clear();
      for (Hold hold = 0; hold < kHoldCount; ++hold) {
        if (wanted[kinds_.find(*deal, hold)] == 0) continue;
        const auto loss =
            static_cast<float>((best - ev(*deal, bases, hold)) * deal->copies * per_coin_);
        kinds_.find_all(*deal, hold, with_penalties_, kinds);
        for (const int kind : kinds) {
          if (wanted[kind] != 0)
            keep_worst(offers,
                       {static_cast<std::int16_t>(kind), static_cast<std::uint8_t>(hold), loss});
        }
      }
      all.add(offers);
    }
    return all;
  }

  // Plays every deal by the card. Returns an example for each kind that is played.
  std::vector<CardLine> evaluate(const CardOrder& order, StrategyCard& card) const {
    std::vector<CardLine> examples(kinds_.all().size());
    std::map<std::pair<int, int>, std::pair<CardException, double>>
        exceptions;  // With its example's loss.
    const auto total =
        static_cast<double>(values_.tables().deal_count() * values_.tables().denominator());
    for (std::size_t index = 0; index < deals_.size(); ++index) {
      const Deal& deal = *deals_[index];
      const Offer& played = order.played(index);
      const HoldBases bases = values_.bases(deal);
      const HoldLine line = values_.line(deal, bases, played.hold);
      card.play.royal_chance += deal.copies * static_cast<double>(line.royals) / total;
      card.play.other_return += deal.copies * values_.ev(line, 0) * per_coin_;
      CardLine& example = examples[played.kind];
      if (played.loss <= 0 || example.example[0] == example.example[1])
        example = {.example = deal.cards, .example_hold = played.hold};
      if (played.loss <= 0) continue;
      const Hold best = best_hold(deal, bases);
      const double loss =
          (ev(deal, bases, best) - ev(deal, bases, played.hold)) * deal.copies * per_coin_;
      card.loss += loss;
      auto& [exception, worst] = exceptions[{played.kind, kinds_.find(deal, best)}];
      exception.loss += loss;
      if (loss <= worst) continue;
      worst = loss;
      exception = {name(played.kind), name(kinds_.find(deal, best)),
                   exception.loss,    deal.cards,
                   played.hold,       best};
    }
    for (const auto& entry : exceptions) card.exceptions.push_back(entry.second.first);
    return examples;
  }

  const HoldValues& values_;
  const HoldKinds& kinds_;
  double strategy_royal_;
  int wilds_;
  bool with_penalties_;
  double per_coin_;  // The return that one coin of EV in one deal makes.
  std::vector<const Deal*> deals_;
};

}  // namespace

Message CardLine::text() const {
  if (details.empty()) return name;
  Message list = details.front();
  for (const Message& detail : std::span(details).subspan(1))
    list = Message("list", "%1, %2").with(list, detail);
  return Message("card-line", "%1: %2").with(name, list);
}

Result<StrategyCard> strategy_card(const Analysis& analysis, double strategy_royal,
                                   std::stop_token stop) {
  constexpr std::size_t kMostExceptions = 20;
  const HoldKinds kinds(analysis);
  // Penalty cards make a card harder to learn, so they come in only where it would lose too much.
  constexpr double kTolerableLoss = 0.0002;
  StrategyCard card;
  for (const bool with_penalties : {false, true}) {
    card = {.play = {.from = strategy_royal}};
    for (int wilds = 0; wilds <= std::min(5, analysis.game().deck.wild_cards()); ++wilds) {
      SectionWriter(analysis, kinds, strategy_royal, wilds, with_penalties).write(card, stop);
      if (stop.stop_requested()) return cancelled();
    }
    if (card.loss < kTolerableLoss) break;
  }
  std::ranges::stable_sort(card.exceptions, std::greater(), &CardException::loss);
  card.exceptions.resize(std::min(card.exceptions.size(), kMostExceptions));
  return card;
}

}  // namespace explorer::video_poker
