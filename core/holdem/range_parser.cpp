#include <optional>

#include "core/common/encoding.hpp"
#include "core/common/files.hpp"
#include "core/common/numbers.hpp"
#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/range.hpp"

namespace explorer::holdem {
namespace {

constexpr std::string_view kRangeSeparators = " \t\r\n,;";

// "AK", "AKs" or "QQ", with ranks as places in the grid.
struct Shorthand {
  int high = 0;
  int low = 0;
  char suits = '\0';  // 's', 'o', or neither for both.

  void add_to(std::vector<Combo>& combos) const {
    if (suits != 'o') std::ranges::copy(HandClass{high, low}.combos(), std::back_inserter(combos));
    if (suits != 's' && high != low)
      std::ranges::copy(HandClass{low, high}.combos(), std::back_inserter(combos));
  }
};

std::optional<Shorthand> read_shorthand(std::string_view word) {
  constexpr std::string_view kPlaces = "akqjt98765432";
  if (word.size() < 2 || word.size() > 3) return std::nullopt;
  const std::size_t first = kPlaces.find(word[0]);
  const std::size_t second = kPlaces.find(word[1]);
  const char suits = word.size() == 3 ? word[2] : '\0';
  if (std::max(first, second) == kPlaces.npos ||
      (word.size() == 3 && (first == second || (suits != 's' && suits != 'o'))))
    return std::nullopt;
  return Shorthand{static_cast<int>(std::min(first, second)),
                   static_cast<int>(std::max(first, second)), suits};
}

std::optional<std::vector<Combo>> read_hands(std::string_view typed) {
  std::string word = lowercase(typed);
  for (std::size_t ten = 0; (ten = word.find("10")) != std::string::npos;)
    word.replace(ten, 2, "t");
  if (word == "random" || word == "any") return Combo::all();
  if (const auto cards = parse_cards(word); cards && cards->size() == 2 && !has_text(word, "-"))
    return std::vector{Combo(cards->front(), cards->back())};

  const bool rises = word.ends_with('+');
  const std::size_t dash = rises ? word.size() - 1 : word.find('-');
  auto from = read_shorthand(word.substr(0, dash));
  auto to = rises || dash == std::string::npos ? from : read_shorthand(word.substr(dash + 1));
  if (!from || !to || from->suits != to->suits) return std::nullopt;
  if (rises)
    to = from->high == from->low ? Shorthand{0, 0}
                                 : Shorthand{from->high, from->high + 1, from->suits};
  if (from->low > to->low) std::swap(from, to);
  // Either the kicker moves, or both cards do, as in JJ-77 and T9s-65s.
  const bool both_move = to->high - from->high == to->low - from->low;
  if (!both_move && (from->high != to->high || from->high == from->low)) return std::nullopt;
  std::vector<Combo> combos;
  for (; from->low <= to->low; ++from->low, from->high += both_move ? 1 : 0) from->add_to(combos);
  return combos;
}

class RangeParser {
 public:
  Result<Range> parse(std::string_view text) {
    for (rest_ = text; skip(kRangeSeparators), !rest_.empty();) {
      EXPLORER_CHECK(rest_[0] == '['                      ? read_tag()
                     : has_text("{}", rest_.substr(0, 1)) ? read_brace()
                                                          : read_token());
    }
    if (in_braces_ || !open_tag_.empty())
      return fail(Message("range-unclosed", "%1 is never closed.")
                      .with(quote(in_braces_ ? "{" : open_tag_)));
    return range_;
  }

 private:
  void skip(std::string_view characters) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(characters), rest_.size()));
  }

  std::string_view take_word() {
    const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t\r\n,;:[]{}"));
    rest_.remove_prefix(word.size());
    return word;
  }

  static tl::unexpected<Error> bad_token(std::string_view token) {
    return fail(
        Message("bad-range-token",
                "%1 is not part of a range. Write hands like 22+, A5s-A2s, AK, AsKs or AKs:0.5.")
            .with(quote(token)));
  }

  static Result<double> read_weight(std::string_view number, double whole, std::string_view token) {
    if (number.ends_with('%')) return read_weight(number.substr(0, number.size() - 1), 100, token);
    std::string plain(trim(number));
    std::ranges::replace(plain, ',', '.');
    const auto value = read_decimal(plain);
    if (value && *value >= 0 && *value <= whole) return *value / whole;
    return fail(Message("bad-weight", "The weight in %1 must be a number from 0 to %2.")
                    .with(quote(token), whole));
  }

  Result<void> read_tag() {
    const std::string_view tag = rest_.substr(0, std::min(rest_.find(']'), rest_.size() - 1) + 1);
    rest_.remove_prefix(tag.size());
    const bool closes = tag.starts_with("[/");
    if (!tag.ends_with(']') || closes == open_tag_.empty()) return bad_token(tag);
    const std::string_view number = tag.substr(closes ? 2 : 1, tag.size() - (closes ? 3 : 2));
    EXPLORER_TRY(const double weight,
                 closes&& number.empty() ? Result<double>(weight_) : read_weight(number, 100, tag));
    if (closes && weight != weight_) return bad_token(tag);
    weight_ = closes ? 1 : weight;
    open_tag_ = closes ? "" : tag;
    return {};
  }

  Result<void> read_brace() {
    if ((rest_[0] == '{') == in_braces_) return bad_token(rest_.substr(0, 1));
    in_braces_ = !in_braces_;
    weight_ = 1;
    rest_.remove_prefix(1);
    return {};
  }

  // In braces a percent comes before the colon and lasts; elsewhere a fraction comes after it.
  Result<void> read_token() {
    const std::string_view start = rest_;
    std::string_view hands = take_word();
    double weight = weight_;
    skip(" \t");
    if (rest_.starts_with(':')) {
      rest_.remove_prefix(1);
      skip(" \t");
      const std::string_view second = take_word();
      const std::string_view token = start.substr(0, start.size() - rest_.size());
      EXPLORER_TRY(weight,
                   in_braces_ ? read_weight(hands, 100, token) : read_weight(second, 1, token));
      if (in_braces_) {
        hands = second;
        weight_ = weight;
      }
    }
    const auto combos = read_hands(hands);
    if (!combos) return bad_token(hands.empty() ? start.substr(0, start.find(',')) : hands);
    for (const Combo combo : *combos) range_.set(combo, weight);
    return {};
  }

  std::string_view rest_;
  Range range_;
  double weight_ = 1;
  bool in_braces_ = false;
  std::string_view open_tag_;
};

// "A5s - A2s" is one token.
std::string close_up_dashes(const std::string& text) {
  std::string closed;
  for (const char c : text) {
    if (c == '-') closed.erase(closed.find_last_not_of(' ') + 1);
    if (c != ' ' || !closed.ends_with('-')) closed += c;
  }
  return closed;
}

}  // namespace

Result<Range> parse_range(std::string_view text) {
  EXPLORER_CHECK(check_size(text.size(), kMostRangeBytes));
  return RangeParser().parse(close_up_dashes(fold_width(text)));
}

Result<std::vector<NamedRange>> read_range_file(std::string_view bytes) {
  constexpr std::size_t kMostRanges = 5000;
  EXPLORER_CHECK(check_size(bytes.size(), kMostRangeBytes));
  EXPLORER_TRY(const std::string text, decode_text(bytes));
  auto whole = parse_range(text);
  if (!has_text(text, "{") || (whole && std::ranges::count(text, '{') == 1)) {
    return whole.map([](const Range& range) { return std::vector<NamedRange>{{"", range}}; });
  }
  // Leading dots give a line's depth in the file's tree of folders.
  std::vector<NamedRange> ranges;
  std::vector<std::string> folders;
  for (const std::string_view line : split(text, "\r\n")) {
    const std::size_t depth = std::min(line.find_first_not_of('.'), line.size());
    const std::size_t brace = line.find('{');
    folders.resize(std::min(folders.size(), std::max<std::size_t>(depth, 1) - 1));
    folders.emplace_back(trim(line.substr(depth, brace - depth)));
    if (brace == line.npos) continue;
    if (ranges.size() == kMostRanges)
      return fail(
          Message("too-many-ranges", "The file has more than %1 ranges.").with(kMostRanges));
    const std::string name = join(folders, " / ");
    EXPLORER_TRY(const Range range, in_field(name, parse_range(line.substr(brace))));
    ranges.push_back({name, range});
  }
  return ranges;
}

}  // namespace explorer::holdem
