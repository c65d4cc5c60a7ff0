#include "core/video_poker/advice/card_order.hpp"

#include <algorithm>
#include <limits>

namespace explorer::video_poker {
namespace {

constexpr int kOffTheCard = std::numeric_limits<int>::max();
constexpr int kAnyLength = std::numeric_limits<int>::max();
constexpr double kNextToNothing = 2e-7;  // In return. A line must earn this much to stay.

}  // namespace

CardOrder::CardOrder(const CardDeals& deals, bool with_penalties)
    : kinds_(deals.kinds().all()),
      candidates_(deals.best_kinds(with_penalties)),
      situations_(deals.situations(candidates_)),
      places_(kinds_.size(), kOffTheCard),
      uses_(kinds_.size()),
      picks_(situations_.size(), {deals.last_resort(), 0}) {
  reorder(candidates_, {});
  candidates_.pop_back();  // The last resort stays last.
  for (int situation = 0; situation < std::ssize(situations_); ++situation) {
    for (const Offer& offer : situations_[situation])
      uses_[offer.kind].push_back({situation, offer.loss});
    pick_again(situation);
  }
}

void CardOrder::pick_again(int situation) {
  const Offer& first = *std::ranges::min_element(
      situations_[situation], {}, [this](const Offer& offer) { return places_[offer.kind]; });
  loss_ += first.loss - std::exchange(picks_[situation], {first.kind, first.loss}).loss;
}

// All but the moved kinds keep their order.
void CardOrder::reorder(std::vector<int> order, std::span<const int> moved) {
  for (const int kind : order_) places_[kind] = kOffTheCard;
  order_ = std::move(order);
  for (int place = 0; place < std::ssize(order_); ++place) places_[order_[place]] = place;
  for (const int kind : moved) {
    for (const auto [situation, loss] : uses_[kind]) {
      if (picks_[situation].kind == kind) pick_again(situation);
    }
  }
  for (const int kind : moved) {
    for (const auto [situation, loss] : uses_[kind]) {
      if (places_[kind] < places_[picks_[situation].kind])
        loss_ += loss - std::exchange(picks_[situation], {kind, loss}).loss;
    }
  }
}

int CardOrder::length() const {
  int lines = 1;
  for (std::size_t place = 1; place < order_.size(); ++place)
    lines += can_share_a_line(kinds_[order_[place]], kinds_[order_[place - 1]]) ? 0 : 1;
  return lines;
}

int CardOrder::lines_added(int kind, std::size_t place) const {
  const HoldKind& after = kinds_[order_[place]];
  const HoldKind& own = kinds_[kind];
  if (can_share_a_line(own, after)) return 0;
  if (place == 0) return 1;
  const HoldKind& before = kinds_[order_[place - 1]];
  return can_share_a_line(own, before) ? 0 : can_share_a_line(before, after) ? 2 : 1;
}

// Returns its place.
std::size_t CardOrder::take_out(int kind) {
  const int place = places_[kind];
  if (place != kOffTheCard) {
    std::vector<int> order = order_;
    std::erase(order, kind);
    reorder(std::move(order), {&kind, 1});
  }
  return place;
}

// Where it helps most, if anywhere. Says whether that is a move.
bool CardOrder::put_back(int kind, std::size_t old_place, double line_price, int spare_lines) {
  constexpr double kKindPrice = 1e-10;  // Keeps a kind that is never played off the card.
  constexpr double kStayBonus = 1e-12;
  // The kind is played in a situation if it stands before the one that is played without it.
  std::vector<double> change_before(order_.size());
  for (const auto [situation, loss] : uses_[kind])
    change_before[places_[picks_[situation].kind]] += loss - picks_[situation].loss;
  std::size_t best_place = kOffTheCard;
  double best = 0;
  double change = 0;
  for (std::size_t place = order_.size(); place-- > 0;) {
    change += change_before[place];
    const int added = lines_added(kind, place);
    const double price =
        change + kKindPrice + line_price * added - (place == old_place ? kStayBonus : 0);
    if (price >= best || added > spare_lines) continue;
    best = price;
    best_place = place;
  }
  if (best_place != kOffTheCard) {
    std::vector<int> order = order_;
    order.push_back(kind);
    std::rotate(order.begin() + static_cast<std::ptrdiff_t>(best_place), order.end() - 1,
                order.end());
    reorder(std::move(order), {&kind, 1});
  }
  return best_place != old_place;
}

void CardOrder::settle(double line_price, int most_lines, std::stop_token stop) {
  constexpr int kMostSweeps = 6;
  bool moved = true;
  for (int sweep = 0; moved && sweep < kMostSweeps && !stop.stop_requested(); ++sweep) {
    moved = false;
    for (const int kind : candidates_) {
      const std::size_t place = take_out(kind);
      moved = put_back(kind, place, line_price, most_lines - length()) || moved;
    }
  }
}

void CardOrder::improve(int most_lines, std::stop_token stop) {
  settle(0, kAnyLength, stop);
  double line_price = kNextToNothing;
  do {
    settle(line_price, kAnyLength, stop);
    line_price *= 2;
  } while (length() > most_lines && !stop.stop_requested());
  tidy_lines();
}

void CardOrder::shorten(std::stop_token stop) {
  const std::vector<int> whole = order_;
  std::vector<std::vector<int>> all = lines();
  all.pop_back();
  // Its kinds may still join other lines of their group.
  const auto dissolve = [this](const std::vector<int>& line) {
    for (const int kind : line) take_out(kind);
    for (const int kind : line) put_back(kind, kOffTheCard, 0, 0);
  };
  std::vector<double> losses;
  for (const std::vector<int>& line : all) {
    dissolve(line);
    losses.push_back(loss_);
    reorder(whole, line);
  }
  dissolve(all[std::ranges::min_element(losses) - losses.begin()]);
  settle(kNextToNothing, static_cast<int>(all.size()), stop);
  tidy_lines();
}

// Lists each line's kinds in their natural order, where that costs next to nothing.
void CardOrder::tidy_lines() {
  for (const std::vector<int>& line : lines()) {
    const std::vector<int> before = order_;
    std::vector<int> tidy = order_;
    std::ranges::sort(std::span(tidy).subspan(places_[line.front()], line.size()), std::greater(),
                      [this](int kind) {
                        const HoldKind& of = kinds_[kind];
                        return std::tuple(of.ranks, of.kicker, -of.gaps, of.high, -of.group.line);
                      });
    if (tidy == before) continue;
    const double loss_before = loss_;
    reorder(std::move(tidy), line);
    if (loss_ > loss_before + kNextToNothing) reorder(before, line);
  }
}

std::vector<std::vector<int>> CardOrder::lines() const {
  std::vector<std::vector<int>> lines;
  for (const int kind : order_) {
    if (lines.empty() || !can_share_a_line(kinds_[lines.back().back()], kinds_[kind]))
      lines.emplace_back();
    lines.back().push_back(kind);
  }
  return lines;
}

CardPlan::Section CardOrder::section() const {
  CardPlan::Section section;
  for (const std::vector<int>& line : lines()) {
    section.emplace_back();
    for (const int kind : line) section.back().push_back(kinds_[kind]);
  }
  section.pop_back();
  return section;
}

}  // namespace explorer::video_poker
