#include "core/video_poker/advice/card_order.hpp"

#include <algorithm>
#include <limits>

namespace explorer::video_poker {

CardOrder::CardOrder(const std::vector<HoldKind>& kinds, const DealOffers& deals,
                     std::vector<int> first_guess)
    : kinds_(kinds),
      deals_(deals),
      candidates_(first_guess.begin(), first_guess.end() - 1),
      order_(std::move(first_guess)),
      uses_(kinds.size()) {
  for (std::size_t deal = 0; deal < deals.size(); ++deal) {
    for (const Offer& offer : deals[deal]) uses_[offer.kind].emplace_back(deal, offer.loss);
  }
  number_places();
}

void CardOrder::number_places() {
  places_.assign(kinds_.size(), std::numeric_limits<int>::max());
  for (int place = 0; place < std::ssize(order_); ++place) places_[order_[place]] = place;
}

const Offer& CardOrder::first_offer(std::size_t deal, int without_kind) const {
  return *std::ranges::min_element(deals_[deal], {}, [&](const Offer& offer) {
    return offer.kind == without_kind ? std::numeric_limits<int>::max() : places_[offer.kind];
  });
}

int CardOrder::lines_added(int kind, std::size_t place) const {
  const auto& after = kinds_[order_[place]].group;
  const auto& own = kinds_[kind].group;
  if (own == after || (place > 0 && own == kinds_[order_[place - 1]].group)) return 0;
  return place > 0 && after == kinds_[order_[place - 1]].group ? 2 : 1;
}

bool CardOrder::relocate(int kind, double line_price) {
  const std::size_t old_place = std::min<std::size_t>(places_[kind], order_.size());
  std::erase(order_, kind);
  number_places();
  // The kind is played in a deal if it stands before the one that is played without it.
  std::vector<double> change_before(order_.size());
  for (const auto& [deal, loss] : uses_[kind]) {
    const Offer& other = first_offer(deal, kind);
    change_before[places_[other.kind]] += loss - other.loss;
  }
  constexpr double kKindPrice = 1e-10;  // Keeps a kind that is never played off the card.
  constexpr double kStayBonus = 1e-12;
  std::size_t best_place = order_.size();
  double best = 0;
  double change = 0;
  for (std::size_t place = order_.size(); place-- > 0;) {
    change += change_before[place];
    const double price = change + kKindPrice + line_price * lines_added(kind, place) -
                         (place == old_place ? kStayBonus : 0);
    if (price >= best) continue;
    best = price;
    best_place = place;
  }
  if (best_place < order_.size())
    order_.insert(order_.begin() + static_cast<std::ptrdiff_t>(best_place), kind);
  number_places();
  return std::min<std::size_t>(places_[kind], order_.size()) != old_place;
}

void CardOrder::improve(int most_lines, std::stop_token stop) {
  constexpr int kMostSweeps = 6;
  const auto settle = [&](double line_price) {
    bool moved = true;
    for (int sweep = 0; moved && sweep < kMostSweeps; ++sweep) {
      moved = false;
      for (const int kind : candidates_)
        moved = (!stop.stop_requested() && relocate(kind, line_price)) || moved;
    }
  };
  settle(0);
  // In return. A line must earn this much to stay, and more while the card is too long.
  double line_price = 2e-7;
  do {
    settle(line_price);
    line_price *= 2;
  } while (std::ssize(lines()) > most_lines && !stop.stop_requested());
  tidy_lines();
}

double CardOrder::loss_on(std::span<const int> kinds) const {
  double loss = 0;
  for (const int kind : kinds) {
    for (const auto& [deal, own_loss] : uses_[kind])
      loss += played(deal).kind == kind ? own_loss : 0;
  }
  return loss;
}

// Lists each line's kinds in their natural order, where that costs next to nothing.
void CardOrder::tidy_lines() {
  constexpr double kNextToNothing = 2e-7;
  for (const std::span<const int> line : lines()) {
    const std::span<int> kinds(order_.data() + (line.data() - order_.data()), line.size());
    const std::vector<int> before(kinds.begin(), kinds.end());
    const double loss_before = loss_on(kinds);
    std::ranges::sort(kinds, std::greater(), [this](int kind) {
      const HoldKind& of = kinds_[kind];
      return std::tuple(of.ranks, of.kicker, -of.gaps, of.high);
    });
    number_places();
    if (loss_on(kinds) <= loss_before + kNextToNothing) continue;
    std::ranges::copy(before, kinds.begin());
    number_places();
  }
}

std::vector<std::span<const int>> CardOrder::lines() const {
  std::vector<std::span<const int>> lines;
  for (auto first = order_.begin(); first != order_.end();) {
    const auto end = std::find_if(
        first, order_.end(), [&](int kind) { return kinds_[kind].group != kinds_[*first].group; });
    lines.emplace_back(first, end);
    first = end;
  }
  return lines;
}

}  // namespace explorer::video_poker
