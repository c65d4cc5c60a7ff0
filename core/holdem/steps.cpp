#include "core/holdem/steps.hpp"

#include "core/common/names.hpp"
#include "core/common/try.hpp"
#include "core/holdem/solver/spot.hpp"

namespace explorer::holdem {
namespace {

constexpr std::string_view kActionLetters = "xfcbra";  // In the order of Move::Kind.

bool has_size(Move::Kind kind) { return kind == Move::Kind::bet || kind == Move::Kind::raise; }

// No card starts with the letter of a bet or a raise, and none is a single letter.
bool looks_like_action(std::string_view word) {
  return word.size() == 1 || has_text("bBrR", word.substr(0, 1));
}

Result<Step> parse_step(std::string_view word) {
  if (std::ranges::all_of(word, is_digit)) return parse_integer(word, 0, 99);
  if (looks_like_action(word)) return parse_action(word);
  EXPLORER_TRY(const auto cards, parse_exactly(1, word));
  return cards.front();
}

template <typename Item>
Result<std::vector<Item>> parse_each(std::string_view text, Result<Item> parse(std::string_view)) {
  const std::string folded = fold_width(text);
  std::vector<Item> items;
  for (const std::string_view word : split(folded, ", ")) {
    EXPLORER_TRY(items.emplace_back(), parse(word));
  }
  return items;
}

std::string spell_step(int move) { return std::to_string(move); }
std::string spell_step(Card card) { return to_string(card); }
std::string spell_step(const Action& action) { return to_string(action); }

}  // namespace

std::string to_string(Move::Kind kind) {
  return Names<Move::Kind, 6>{{"check", "fold", "call", "bet", "raise", "allin"}}[kind];
}

Result<Action> parse_action(std::string_view text) {
  const std::string word = lowercase(trim(fold_width(text)));
  const std::size_t letter = word.empty() ? std::string::npos : kActionLetters.find(word.front());
  if (letter != std::string::npos) {
    const auto kind = static_cast<Move::Kind>(letter);
    std::string_view size = std::string_view(word).substr(1);
    if (!has_size(kind) && size.empty()) return Action{kind};
    const bool is_bet = kind == Move::Kind::bet;
    if (size.ends_with(is_bet ? '%' : 'x')) size.remove_suffix(1);
    if (has_size(kind) && read_decimal(size)) {
      return parse_number(size, is_bet ? kBetPercentLimits : kRaiseMultipleLimits)
          .map([kind](double number) { return Action{kind, number}; });
    }
  }
  return fail(Message("bad-move",
                      "%1 is not a move. Write x to check, c to call, f to fold, a for all-in, b33 "
                      "to bet 33% of the pot, or r2.5 to raise to 2.5 times the bet.")
                  .with(quote(text)));
}

Result<Actions> parse_actions(std::string_view text) { return parse_each(text, parse_action); }
Result<Steps> parse_steps(std::string_view text) { return parse_each(text, parse_step); }

std::string to_string(const Action& action) {
  return kActionLetters[static_cast<std::size_t>(action.kind)] +
         (has_size(action.kind) ? format_number(action.size) : "");
}

std::string to_string(const Actions& actions) {
  return to_string(Steps(actions.begin(), actions.end()));
}

std::string to_string(const Steps& steps) {
  std::vector<std::string> words(steps.size());
  std::ranges::transform(steps, words.begin(), [](const Step& step) {
    return std::visit([](const auto& item) { return spell_step(item); }, step);
  });
  return join(words, ",");
}

}  // namespace explorer::holdem
