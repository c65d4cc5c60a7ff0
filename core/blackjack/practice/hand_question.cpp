#include "core/blackjack/practice/hand_question.hpp"

#include <cmath>

#include "core/blackjack/counting/counter.hpp"
#include "core/blackjack/strategy/card_words.hpp"
#include "core/common/numbers.hpp"

namespace explorer::blackjack {
namespace {

std::string cell_key(CardCell cell) {
  return table_key(cell.row) + ' ' + row_key(cell.row) + " v " + to_string(cell.upcard);
}

// An index is learnt at the counts on both sides of it.
bool is_near_index(std::optional<int> count, int index) {
  constexpr double kReach = 2;
  return count && std::abs(*count + 0.5 - index) < kReach;
}

}  // namespace

std::string to_string(const AskedHand& asked) {
  std::string text = to_string(asked.hand) + " v " + to_string(asked.upcard);
  if (asked.count) text += (*asked.count > 0 ? " at +" : " at ") + std::to_string(*asked.count);
  return asked.is_insurance ? std::string(kInsureAnswer) + ' ' + text : text;
}

std::optional<AskedHand> parse_asked_hand(std::string_view text) {
  std::vector<std::string_view> words = split(text, " ");
  const bool is_insurance = std::erase(words, kInsureAnswer) > 0;
  const bool has_count = words.size() == 5 && words[3] == "at";
  if ((words.size() != 3 && !has_count) || words[1] != "v") return std::nullopt;
  const Result<Hand> hand = parse_hand(words[0]);
  const Result<Value> upcard = parse_value(words[2]);
  const Result<int> count = has_count ? parse_integer(words[4], -kMostCount, kMostCount) : 0;
  if (!hand || !upcard || !count) return std::nullopt;
  return AskedHand{*hand, *upcard, is_insurance, has_count ? std::optional(*count) : std::nullopt};
}

HandQuestion play_question(const AskedHand& asked, const ActionEvs& evs, const Rules& rules,
                           const Strategy& card) {
  const auto& [hand, upcard, is_insurance, count] = asked;
  const Allowed allowed = allowed_unsplit(rules, hand);
  const CardCell own_cell{row_of(hand, rules), upcard};
  const CardCell cell = card.deciding_cell(hand, upcard, allowed, count.value_or(0));
  const Action by_card = card.action(hand, upcard, allowed, count.value_or(0));

  HandQuestion question;
  question.asked = asked;
  question.text = to_string(asked);
  question.topic = cell_key(own_cell);
  question.card = {cell, card.play(cell), card.index_plays(cell)};
  // A pair that is not split at this count is still the pair's index to learn.
  if (own_cell != cell) {
    question.card.unsplit_pair = own_cell;
    std::ranges::copy(card.index_plays(own_cell), std::back_inserter(question.card.index_plays));
  }
  question.is_tricky = std::ranges::any_of(question.card.index_plays, [&](const IndexPlay& play) {
    return is_near_index(asked.count, play.index);
  });
  for (const Action action : kActions) {
    if (!evs[action]) continue;
    if (action == by_card) question.card.choice = question.choices.size();
    question.actions.push_back(action);
    question.choices.push_back({to_string(action), to_string(action), *evs[action]});
  }
  return question;
}

HandQuestion insurance_question(const AskedHand& asked, double ev, const Strategy& card) {
  const std::optional<int> index = card.insurance_index;
  HandQuestion question;
  question.asked = asked;
  question.text = to_string(asked);
  question.topic = "insurance";
  question.choices = {{std::string(kInsureAnswer), std::string(kInsureAnswer), ev / 2},
                      {"decline", "decline", 0}};
  question.card.insurance_index = index;
  question.card.choice = index && asked.count >= index ? 0 : 1;
  question.is_tricky = index && is_near_index(asked.count, *index);
  return question;
}

void grade(HandQuestion& question, Grading grading) {
  if (grading == Grading::card) {
    question.accept_equals(question.choices[question.card.choice].value);
  } else {
    question.accept_from(question.best_value());
  }
}

std::string setup_key(const Setup& setup) {
  std::vector<std::string> words;
  for (const Setting setting : kSettings.values()) {
    const std::string value = setting_value(setup, setting);
    words.push_back(value.empty() ? "shoe=" + to_string(setup.shoe)
                                  : kSettings[setting] + '=' + value);
  }
  return join(words, " ");
}

}  // namespace explorer::blackjack
