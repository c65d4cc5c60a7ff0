#include "core/holdem/ranges/notation.hpp"

#include <map>
#include <set>

#include "core/common/numbers.hpp"
#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/ranges/hands.hpp"

namespace explorer::holdem {
namespace {

constexpr std::string_view kRangeSeparators = " \t\r\n,;\"";

bool is_all_digits(std::string_view word) {
  return !word.empty() && std::ranges::all_of(word, is_digit);
}

std::string_view first_word(std::string_view text) {
  const std::string_view word = text.substr(0, text.find_first_of(" \t\r\n,;\":[]{}"));
  return word.substr(0, word.find(kEquilabGroupMark));
}

// The tokens that one kind of warning is about, each once.
class Doubts {
 public:
  void add(std::string_view token) {
    if (seen_.insert(token).second) tokens_.emplace_back(token);
  }
  void warn(Message message, std::vector<Message>& warnings) const {
    if (!tokens_.empty()) warnings.push_back(std::move(message).with(quote(join(tokens_, ", "))));
  }

 private:
  std::set<std::string_view> seen_;
  std::vector<std::string> tokens_;
};

class NotationParser {
 public:
  explicit NotationParser(std::string_view text)
      : text_(text), rest_(text), has_points_(has_text(text, ".")) {}

  Result<RangeReading> parse() {
    while (skip(kRangeSeparators), !rest_.empty()) {
      if (in_braces_ && rest_.starts_with(kEquilabGroupMark)) {
        rest_.remove_prefix(std::min(rest_.find('}'), rest_.size()));
        continue;
      }
      EXPLORER_CHECK(rest_[0] == '['                      ? read_tag()
                     : has_text("{}", rest_.substr(0, 1)) ? read_brace()
                                                          : read_token());
    }
    if (in_braces_ || !open_tag_.empty())
      return fail(Message("range-unclosed", "%1 is never closed.")
                      .with(quote(in_braces_ ? "{" : open_tag_)));
    return RangeReading{range_, warnings()};
  }

 private:
  std::vector<Message> warnings() const {
    std::vector<Message> found;
    climbing_.warn(Message("plus-on-connector",
                           "In %1 the plus sign raises only the kicker, so it adds no hand. Other "
                           "tools raise both cards: for that, write a run such as AKs-T9s."),
                   found);
    overriding_.warn(Message("weight-overridden",
                             "%1 gives a new weight to hands that already have one. The later "
                             "weight counts here; in postflop-solver the first does."),
                     found);
    as_decimals_.warn(Message("comma-as-decimal",
                              "In %1 the comma is read as a decimal mark. If it parts two hands, "
                              "put a space after it."),
                      found);
    as_separators_.warn(Message("comma-as-separator",
                                "In %1 the comma is read as parting two hands, since other weights "
                                "have a decimal point."),
                        found);
    thirds_.warn(Message("comma-after-pair",
                         "%1 is read as a pair and then a percent. If it is one percent, write it "
                         "with a decimal point."),
                 found);
    in_cells_.warn(Message("number-as-hand",
                           "%1 stands where a spreadsheet has a weight, but is read as a hand. "
                           "Write weights as in AA:0.75."),
                   found);
    return found;
  }

  void skip(std::string_view characters) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(characters), rest_.size()));
  }

  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view taken_since(std::string_view start) const {
    return start.substr(0, start.size() - rest_.size());
  }

  bool take_colon() {
    skip(" \t");
    if (!rest_.starts_with(':')) return false;
    take(1);
    skip(" \t");
    return true;
  }

  // The word after the next one, if the next is a whole number and only a comma parts them.
  std::string_view possible_decimals() const {
    const std::string_view whole = first_word(rest_);
    if (!is_all_digits(whole) || !rest_.substr(whole.size()).starts_with(',')) return {};
    const std::string_view next = first_word(rest_.substr(whole.size() + 1));
    return !next.empty() && is_digit(next[0]) ? next : std::string_view();
  }

  bool has_colon_after(std::size_t length) const {
    const std::size_t next = rest_.find_first_not_of(" \t", length);
    return next != rest_.npos && rest_[next] == ':';
  }

  // After a colon. "AKs:0,55" may be a weight of 0.55, or no AKs and then pocket fives.
  std::string_view take_weight(std::string_view token_start) {
    const std::string_view whole = first_word(rest_);
    const std::string_view decimals = possible_decimals();
    const std::size_t length = whole.size() + 1 + decimals.size();
    if (decimals.empty() || has_colon_after(length)) return take(whole.size());
    if (!read_hands(decimals)) {
      const bool is_number = read_decimal(decimals) || decimals.ends_with('%');
      return take(is_number ? length : whole.size());
    }
    if (whole != "0" || !is_all_digits(decimals)) return take(whole.size());
    (has_points_ ? as_separators_ : as_decimals_)
        .add(token_start.substr(0, taken_since(token_start).size() + length));
    return take(has_points_ ? whole.size() : length);
  }

  // In braces. Equilab starts with a percent, and writes no hand but a pair in digits alone, so
  // only "...,22,5:AA" is a hand and then a percent.
  std::string_view take_hands_or_percent() {
    const std::string_view whole = first_word(rest_);
    const std::string_view decimals = possible_decimals();
    const std::size_t length = whole.size() + 1 + decimals.size();
    const bool is_pair = whole.size() == 2 && whole[0] == whole[1] && whole[0] > '1';
    if (!is_all_digits(decimals) || !has_colon_after(length)) return take(whole.size());
    if (is_pair && has_tokens_) {
      const bool is_a_third = (whole == "33" || whole == "66") && decimals[0] >= whole[0] &&
                              decimals[0] <= whole[0] + 1;
      if (is_a_third && !has_points_) thirds_.add(rest_.substr(0, length));
      return take(whole.size());
    }
    if (!read_hands(whole)) return take(length);
    (has_points_ ? as_separators_ : as_decimals_).add(rest_.substr(0, length));
    return take(has_points_ ? whole.size() : length);
  }

  static tl::unexpected<Error> bad_token(std::string_view token) {
    return fail(
        Message("bad-range-token",
                "%1 is not part of a range. Write hands like 22+, A5s-A2s, AK, AsKs or AKs:0.5.")
            .with(quote(token)));
  }

  Result<void> read_tag() {
    const std::string_view tag = take(std::min(rest_.find(']'), rest_.size() - 1) + 1);
    const bool closes = tag.starts_with("[/");
    if (!tag.ends_with(']') || closes == open_tag_.empty()) return bad_token(tag);
    const std::string_view number = tag.substr(closes ? 2 : 1, tag.size() - (closes ? 3 : 2));
    const bool names_weight = !closes || !number.empty();
    EXPLORER_TRY(const double weight, names_weight ? read_weight(number, 100, tag) : weight_);
    if (closes && weight != weight_) return bad_token(tag);
    weight_ = closes ? 1 : weight;
    open_tag_ = closes ? "" : tag;
    return {};
  }

  Result<void> read_brace() {
    const std::string_view brace = take(1);
    if ((brace == "{") == in_braces_) return bad_token(brace);
    in_braces_ = !in_braces_;
    has_tokens_ = false;
    weight_ = 1;
    return {};
  }

  // In braces a percent comes before the colon and lasts; elsewhere a fraction comes after it.
  Result<void> read_token() {
    const std::string_view start = rest_;
    std::string_view hands = in_braces_ ? take_hands_or_percent() : take(first_word(rest_).size());
    double weight = weight_;
    if (take_colon()) {
      const std::string_view number = in_braces_ ? hands : take_weight(start);
      if (in_braces_) hands = take(first_word(rest_).size());
      EXPLORER_TRY(weight, read_weight(number, in_braces_ ? 100 : 1, taken_since(start)));
      if (in_braces_) weight_ = weight;
    }
    has_tokens_ = true;
    const auto [known, is_new] = words_.try_emplace(hands);
    if (is_new) known->second = read_hands(hands);
    if (!known->second) return bad_token(hands.empty() ? start.substr(0, start.find(',')) : hands);
    if (is_all_digits(hands) && is_second_of_two_cells(hands)) in_cells_.add(hands);
    // Braces are Equilab's, and it reads the plus sign as we do.
    if (known->second->others_climb && !in_braces_) climbing_.add(hands);
    if (set_weights(known->second->combos, weight)) overriding_.add(hands);
    return {};
  }

  // As in "AA<tab>75". The word is a part of the text.
  bool is_second_of_two_cells(std::string_view word) const {
    constexpr std::size_t kLongestCell = 16;
    const std::size_t at = word.data() - text_.data();
    std::string_view before = text_.substr(0, at).substr(at - std::min(at, kLongestCell));
    before.remove_prefix(before.find_last_of("\r\n") + 1);
    const std::string_view after = text_.substr(at + word.size(), 1);
    return !before.empty() && before.find_first_of("\t;,") == before.size() - 1 &&
           (after.empty() ? before.back() != ',' : has_text("\r\n", after));
  }

  // Says whether that changed a weight which an earlier token gave.
  bool set_weights(const std::vector<Combo>& combos, double weight) {
    bool overrides = false;
    for (const Combo combo : combos) {
      overrides |= std::exchange(given_[combo.index()], true) && range_.weight(combo) != weight;
      range_.set(combo, weight);
    }
    return overrides;
  }

  std::string_view text_;
  std::string_view rest_;
  bool has_points_;
  Range range_;
  std::array<bool, Combo::kCount> given_{};
  std::map<std::string_view, std::optional<Hands>> words_;  // A long text repeats itself.
  double weight_ = 1;
  bool in_braces_ = false;
  bool has_tokens_ = false;  // Since the last brace.
  std::string_view open_tag_;
  Doubts climbing_;
  Doubts overriding_;
  Doubts as_decimals_;
  Doubts as_separators_;
  Doubts thirds_;
  Doubts in_cells_;
};

// "A5s - A2s" is one token.
std::string close_up_dashes(std::string_view text) {
  std::string closed;
  for (const char c : text) {
    if (c == '-') closed.erase(closed.find_last_not_of(' ') + 1);
    if (c != ' ' || !closed.ends_with('-')) closed += c;
  }
  return closed;
}

}  // namespace

Result<double> read_weight(std::string_view number, double whole, std::string_view token) {
  if (number.ends_with('%')) {
    number.remove_suffix(1);
    whole = 100;
  }
  std::string plain(trim(number));
  std::ranges::replace(plain, ',', '.');
  const auto value = read_decimal(plain);
  if (value && *value >= 0 && *value <= whole) return *value / whole;
  return fail(Message("bad-weight", "The weight in %1 must be a number from 0 to %2.")
                  .with(quote(token), whole));
}

Result<RangeReading> parse_notation(std::string_view text) {
  return NotationParser(close_up_dashes(text)).parse();
}

}  // namespace explorer::holdem
