#include "core/holdem/ranges/weight_lists.hpp"

#include "core/common/numbers.hpp"
#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/ranges/hands.hpp"
#include "core/holdem/ranges/notation.hpp"

namespace explorer::holdem {
namespace {

// "55" is a hand.
bool starts_with_weight(std::string_view text) {
  const std::string_view word = text.substr(0, text.find_first_of(" \t\r\n,;%"));
  return read_decimal(word) && !read_hands(word);
}

// Commas part the numbers only where nothing else does, since they may be decimal marks.
std::vector<std::string_view> split_weights(std::string_view text) {
  std::vector<std::string_view> words = split(text, " \t\r\n;");
  for (std::string_view& word : words) word = word.substr(0, word.find_last_not_of(',') + 1);
  return words.size() > Combo::kCount / 2 ? words : split(text, " \t\r\n;,");
}

std::string_view monker_weight(std::string_view line) {
  return line.substr(
      0, line.find_first_of(has_text(line, ".") && !has_text(line, ";") ? " \t," : " \t;"));
}

}  // namespace

bool is_pio_weights(std::string_view text) {
  // With fewer, a stray number is likelier than a list that was cut short.
  constexpr std::size_t kFewest = 20;
  return starts_with_weight(trim(text)) && split_weights(text).size() >= kFewest;
}

Result<Range> parse_pio_weights(std::string_view text) {
  const std::vector<std::string_view> words = split_weights(text);
  if (words.size() != Combo::kCount) {
    return fail(
        Message("weight-count",
                "A list of weights needs 1,326 of them, one for each hand, but this has %1.")
            .with(words.size()));
  }
  Range range;
  for (const Combo combo : Combo::all()) {
    const std::string_view word = words[combo.index()];
    const auto weight = read_weight(word, 1, word);
    if (!weight)
      return fail(Message("at-hand", "%1: %2").with(to_string(combo), weight.error().cause));
    range.set(combo, *weight);
  }
  return range;
}

bool is_monker_range(std::string_view text) {
  text = trim(text);
  const std::string_view first = take_line(text);
  return read_hands(trim(first)) && starts_with_weight(trim(text));
}

Result<Range> parse_monker_range(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, "\r\n");
  Range range;
  for (std::size_t at = 0; at < lines.size(); at += 2) {
    const auto hands = read_hands(lines[at]);
    if (!hands || at + 1 == lines.size()) {
      return fail(Message("monker-lines",
                          "A Monker range has a hand on one line and its weight on the next, but "
                          "that ends at %1.")
                      .with(quote(lines[at])));
    }
    EXPLORER_TRY(const double weight,
                 read_weight(monker_weight(lines[at + 1]), 1,
                             std::string(lines[at]) + ' ' + std::string(lines[at + 1])));
    for (const Combo combo : hands->combos) range.set(combo, weight);
  }
  return range;
}

}  // namespace explorer::holdem
