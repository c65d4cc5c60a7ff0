#include "core/holdem/turns/card_rule.hpp"

#include <algorithm>

#include "core/common/text.hpp"
#include "core/common/try.hpp"

namespace explorer::holdem {
namespace {

std::optional<RankMask> read_rank_letters(std::string_view letters) {
  constexpr std::string_view kLowerRanks = "23456789tjqka";
  RankMask ranks = 0;
  while (!letters.empty()) {
    const bool is_ten = letters.starts_with("10");
    const std::size_t rank = kLowerRanks.find(is_ten ? 't' : letters.front());
    if (rank == std::string_view::npos) return std::nullopt;
    ranks |= mask_of(static_cast<Rank>(rank));
    letters.remove_prefix(is_ten ? 2 : 1);
  }
  return ranks == 0 ? std::nullopt : std::optional(ranks);
}

}  // namespace

// Recursive descent: "or" joins runs of "and", which joins operands, each after any "not".
class CardRule::Parser {
 public:
  Parser(std::string_view text, bool is_texture)
      : text_(trim(fold_width(text))), is_texture_(is_texture) {
    advance();
  }

  Result<CardRule> parse() && {
    if (const int length = count_characters(text_); length > kMostCharacters) {
      return fail(Message("long-rule", "The rule has %1 characters, and the limit is %2.")
                      .with(length, kMostCharacters));
    }
    EXPLORER_CHECK(read_either(0));
    if (word_ == ")") return refuse(Message("bad-rule", "This parenthesis closes nothing."));
    if (!word_.empty()) return refuse(needs_joining());
    rule_.text_ = text_;
    return std::move(rule_);
  }

 private:
  using Kind = Operation::Kind;
  static constexpr std::string_view kSpaces = " \t\r\n";

  static Message needs_joining() {
    return Message("bad-rule", "Join two terms with the word and, or the word or.");
  }

  void advance() {
    start_ = std::min(text_.find_first_not_of(kSpaces, end_), text_.size());
    end_ = std::min(std::max(text_.find_first_of(" \t\r\n()", start_), start_ + 1), text_.size());
    word_ = lowercase(std::string_view(text_).substr(start_, end_ - start_));
    std::ranges::replace(word_, '~', '-');  // The Japanese window writes Top~Mid.
  }

  bool take(std::string_view word) {
    const bool is_next = word_ == word;
    if (is_next) advance();
    return is_next;
  }

  tl::unexpected<Error> refuse(const Message& why) const { return refuse_at(start_, why); }

  tl::unexpected<Error> refuse_at(std::size_t place, const Message& why) const {
    constexpr std::size_t kLead = 24;
    // All that was read is ASCII, so a byte is a character.
    const std::size_t from = place - std::min(place, kLead);
    const std::string pointed =
        (from > 0 ? "..." : "") + text_.substr(from, place - from) + "▶" + text_.substr(place);
    return fail(
        Message("bad-rule", "At character %1 of %2: %3").with(place + 1, quote(pointed), why));
  }

  Result<void> read_either(int depth) {
    EXPLORER_CHECK(read_both(depth));
    while (take("or")) {
      EXPLORER_CHECK(read_both(depth));
      rule_.operations_.push_back({Kind::either});
    }
    return {};
  }

  Result<void> read_both(int depth) {
    EXPLORER_CHECK(read_operand(depth));
    while (take("and")) {
      EXPLORER_CHECK(read_operand(depth));
      rule_.operations_.push_back({Kind::both});
    }
    return {};
  }

  Result<void> read_operand(int depth) {
    bool is_negated = false;
    while (take("not")) is_negated = !is_negated;
    EXPLORER_CHECK(word_ == "(" ? read_group(depth + 1) : read_term());
    if (is_negated) rule_.operations_.push_back({Kind::negate});
    return {};
  }

  Result<void> read_group(int depth) {
    if (depth > kMostNesting) {
      return refuse(
          Message("deep-rule", "Parentheses may be nested at most %1 deep.").with(kMostNesting));
    }
    const std::size_t opening = start_;
    advance();
    EXPLORER_CHECK(read_either(depth));
    if (word_.empty())
      return refuse_at(opening, Message("bad-rule", "This parenthesis is never closed."));
    if (!take(")")) return refuse(needs_joining());
    return {};
  }

  Result<void> read_term() {
    if (word_.empty() || word_ == ")" || word_ == "and" || word_ == "or")
      return refuse(Message("bad-rule", "A term is missing here."));
    const Result<Operation> found = term_of(word_);
    if (!found) return refuse(found.error().cause);
    if (is_texture_ && found->asks_about_turn()) {
      return refuse(Message("bad-rule",
                            "%1 is about the turn. A flop's terms are flop-paired, "
                            "flop-connected, flop-suits:2 and flop-high:AK.")
                        .with(quote(word_)));
    }
    rule_.operations_.push_back(*found);
    advance();
    return {};
  }

  static Result<Operation> term_of(const std::string& word) {
    for (const Factor factor : kFactors) {
      if (word == to_string(factor)) return Operation{Kind::factor, factor};
    }
    if (word == "flush-draw") return Operation{Kind::flush_draw};
    if (word == "flop-paired") return Operation{Kind::flop_paired};
    if (word == "flop-connected") return Operation{Kind::flop_connected};
    const std::string name = word.substr(0, word.find(':'));
    const std::string value = word.substr(std::min(word.size(), name.size() + 1));
    if (name == "flop-suits") {
      if (value == "1" || value == "2" || value == "3")
        return Operation{.kind = Kind::flop_suits, .suits = value.front() - '0'};
      return fail(Message("bad-rule", "Write flop-suits:1, flop-suits:2 or flop-suits:3."));
    }
    if (name != "rank" && name != "flop-high")
      return fail(Message("bad-rule", "%1 is not a term.").with(quote(word)));
    if (const auto ranks = read_rank_letters(value))
      return Operation{.kind = name == "rank" ? Kind::turn_rank : Kind::flop_high, .ranks = *ranks};
    return fail(
        Message("bad-rule", "Write ranks right after the colon, as in %1:AKT9.").with(name));
  }

  std::string text_;
  bool is_texture_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  std::string word_;  // Empty at the end.
  CardRule rule_;
};

Result<CardRule> CardRule::parse(std::string_view text) { return Parser(text, false).parse(); }

Result<CardRule> CardRule::parse_texture(std::string_view text) {
  return Parser(text, true).parse();
}

CardRule CardRule::negated() const {
  CardRule opposite = *this;
  opposite.text_ = operations_.size() == 1 ? "not " + text_ : "not (" + text_ + ')';
  opposite.operations_.push_back({Operation::Kind::negate});
  return opposite;
}

bool CardRule::Operation::is_true_of(const Flop& flop, bool wheel) const {
  if (kind == Kind::flop_paired) return flop.is_paired();
  if (kind == Kind::flop_connected) return flop.allows_straight(wheel);
  return kind == Kind::flop_suits ? flop.suit_count() == suits : (ranks & mask_of(flop.top())) != 0;
}

TurnSet CardRule::Operation::marks(const ClassifiedTurns& turns) const {
  if (kind == Kind::factor) return turns.by_factor[factor];
  if (!asks_about_turn()) return is_true_of(turns.flop, turns.wheel) ? turns.all : TurnSet();
  const CardSet board = turns.flop.set();
  TurnSet marked;
  for (int index = 0; index < kDeckSize; ++index) {
    const Card card(index);
    marked[index] = kind == Kind::turn_rank ? (ranks & mask_of(card.rank())) != 0
                                            : std::has_single_bit(board.ranks(card.suit()));
  }
  return marked;
}

template <typename TermMarks>
TurnSet CardRule::evaluate(TermMarks marks_of) const {
  using enum Operation::Kind;
  std::vector<TurnSet> operands;
  for (const Operation& operation : operations_) {
    if (operation.kind == negate) {
      operands.back().flip();
    } else if (operation.kind == both || operation.kind == either) {
      const TurnSet right = operands.back();
      operands.pop_back();
      operands.back() = operation.kind == both ? operands.back() & right : operands.back() | right;
    } else {
      operands.push_back(marks_of(operation));
    }
  }
  return operands.back();
}

TurnSet CardRule::marks(const ClassifiedTurns& turns) const {
  return turns.all & evaluate([&](const Operation& term) { return term.marks(turns); });
}

bool CardRule::holds_on(const Flop& flop, bool wheel) const {
  return evaluate(
             [&](const Operation& term) { return TurnSet(term.is_true_of(flop, wheel) ? 1 : 0); })
      .test(0);
}

}  // namespace explorer::holdem
