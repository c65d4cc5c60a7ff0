#include "core/blackjack/practice/counting_drill.hpp"

#include <cmath>

#include "core/blackjack/practice/counted_drill.hpp"
#include "core/common/numbers.hpp"

namespace explorer::blackjack {
namespace {

// Tags may have decimals, whose sums are not exact.
double tidy_count(double count) { return std::round(count * 1e6) / 1e6 + 0.0; }

int floor_count(double count) { return static_cast<int>(std::floor(tidy_count(count))); }

class CountingDrill : public practice::Drill {
 public:
  CountingDrill(const CountTable& counts, Ramp ramp, int length)
      : Drill({"counting", counted_key(counts.table), counted_key(counts.table), "units"}),
        table_(counts.table),
        points_(counts.points),
        ramp_(std::move(ramp)),
        length_(length) {
    const Shoe& full = table_.setup.shoe;
    for (const Value card : kValues) shoe_.insert(shoe_.end(), full.counts[card], card);
    const int step = full.size() > 2 * kCardsInDeck ? kCardsInDeck / 2 : kCardsInDeck / 4;
    for (int dealt = std::min(step, table_.penetration); dealt <= table_.penetration; dealt += step)
      depths_.push_back(dealt);
  }

  Result<std::vector<practice::Sampled>> sample(practice::Random& random,
                                                std::stop_token /*stop*/) const override {
    constexpr int kSize = 16;
    std::vector<practice::Sampled> sampled;
    std::vector<Value> shoe = shoe_;
    while (sampled.size() < kSize) {
      std::ranges::shuffle(shoe, random);
      const int dealt =
          depths_[std::uniform_int_distribution<std::size_t>(0, depths_.size() - 1)(random)];
      const int first = std::max(0, dealt - length_);
      const double start = count_after(table_.first_count(), std::span(shoe).first(first));
      sampled.push_back({ask(start, {shoe.begin() + first, shoe.begin() + dealt},
                             static_cast<int>(shoe.size()) - dealt),
                         1.0 / kSize});
    }
    return sampled;
  }

  practice::QuestionPointer recall(std::string_view text, std::stop_token /*stop*/) const override {
    const std::vector<std::string_view> words = split(text, " ");
    if (words.size() != 6) return nullptr;
    const Result<double> start = parse_number(words[1], {-1e6, 1e6});
    const Result<int> left = parse_integer(words[5], 1, table_.setup.shoe.size());
    std::vector<Value> cards;
    for (const std::string_view word : split(words[3], ",")) {
      const Result<Value> card = parse_value(word);
      if (!card) return nullptr;
      cards.push_back(*card);
    }
    return start && left && !cards.empty() && std::ssize(cards) <= length_
               ? ask(*start, cards, *left)
               : nullptr;
  }

 private:
  double count_after(double start, std::span<const Value> cards) const {
    for (const Value card : cards) start += table_.tags[card];
    return tidy_count(start);
  }

  // Along the line through the two nearest points of the count table.
  double edge_at(double count) const {
    if (points_.size() < 2) return points_.empty() ? 0 : points_.front().overall_ev;
    const auto above = std::ranges::upper_bound(points_.begin() + 1, points_.end() - 1, count, {},
                                                &CountPoint::count);
    const CountPoint& below = *std::prev(above);
    return std::lerp(below.overall_ev, above->overall_ev,
                     (count - below.count) / (above->count - below.count));
  }

  practice::QuestionPointer ask(double start, const std::vector<Value>& cards, int left) const {
    const bool is_balanced = Counter(table_.tags).is_balanced();
    auto question = std::make_shared<CountQuestion>();
    question->start = start;
    question->cards = cards;
    question->cards_left = left;
    const double running = count_after(start, cards);
    const double played_by = is_balanced ? running / question->decks_left() : running;
    const int count = floor_count(played_by);
    question->right = {running, is_balanced ? std::optional(count) : std::nullopt,
                       ramp_.bet(count)};
    question->edge = edge_at(played_by);

    std::vector<std::string> names(cards.size());
    std::ranges::transform(cards, names.begin(), [](Value card) { return to_string(card); });
    question->text = "from " + format_number(start) + " see " + join(names, ",") + " leaving " +
                     std::to_string(left);
    question->topic = "counting";
    question->choices = {question->choice_of(question->right)};
    for (const int slip : {-1, 1}) {
      CountReply reply = question->right;
      reply.bet = ramp_.bet(count + slip);
      question->choices.push_back(question->choice_of(reply));
    }
    return question;
  }

  CountedTable table_;
  std::vector<CountPoint> points_;
  Ramp ramp_;
  int length_;
  std::vector<Value> shoe_;
  std::vector<int> depths_;  // The cards dealt when a run ends.
};

}  // namespace

std::string to_string(const CountReply& reply) {
  return "running " + format_number(reply.running) +
         (reply.true_count ? " true " + std::to_string(*reply.true_count) : "") + " bet " +
         format_number(reply.bet);
}

std::optional<CountReply> parse_count_reply(std::string_view text) {
  std::vector<double> numbers;
  for (const std::string_view word : split(text, " ")) {
    if (const Result<double> number = parse_number(word, {-1e6, 1e6})) numbers.push_back(*number);
  }
  if (numbers.size() != 2 && numbers.size() != 3) return std::nullopt;
  return CountReply{
      numbers.front(),
      numbers.size() == 3 ? std::optional(static_cast<int>(numbers[1])) : std::nullopt,
      numbers.back()};
}

std::vector<CountPart> CountQuestion::parts() const {
  using enum CountPart;
  return right.true_count ? std::vector{running_count, true_count, bet}
                          : std::vector{running_count, bet};
}

bool CountQuestion::is_right(const CountReply& reply, CountPart part) const {
  return part == CountPart::running_count ? tidy_count(reply.running) == right.running
         : part == CountPart::true_count  ? reply.true_count == right.true_count
                                          : reply.bet == right.bet;
}

practice::Choice CountQuestion::choice_of(const CountReply& reply) const {
  const std::vector<CountPart> asked = parts();
  // The later parts follow from the earlier, so the first that is wrong is the slip.
  const auto slip =
      std::ranges::find_if(asked, [&](CountPart part) { return !is_right(reply, part); });
  return {.text = to_string(reply),
          .kind = slip == asked.end() ? "right" : kCountParts[*slip],
          .value = std::min(reply.bet * edge, right.bet * edge),
          .is_right = slip == asked.end()};
}

practice::DrillPointer counting_drill(const CountTable& counts, const Ramp& ramp, int length) {
  return std::make_shared<const CountingDrill>(counts, ramp, length);
}

}  // namespace explorer::blackjack
