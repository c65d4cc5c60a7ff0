#include <functional>
#include <numeric>
#include <set>

#include "core/common/text.hpp"
#include "core/holdem/turns/own_factors.hpp"
#include "tests/support/property.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test::card_rules {
namespace {

using namespace holdem;

// A deal as letters and numbers, with the ace as 14.
struct Deal {
  std::array<int, 3> faces{};  // Highest first.
  std::string suits;
  int face = 0;
  char suit = ' ';
  bool wheel = true;

  bool has(int wanted) const { return std::ranges::count(faces, wanted) > 0; }
  auto suited() const { return std::ranges::count(suits, suit); }

  // Whether some run of five holds three different faces, with the turn among them if asked.
  bool has_three_in_a_run(bool with_turn) const {
    for (int low = wheel ? 1 : 2; low <= 10; ++low) {
      std::set<int> held;
      bool holds_turn = false;
      for (int step = low; step < low + 5; ++step) {
        const int each = step == 1 ? 14 : step;
        holds_turn = holds_turn || each == face;
        if (has(each) || (with_turn && each == face)) held.insert(each);
      }
      if (held.size() >= 3 && (!with_turn || holds_turn)) return true;
    }
    return false;
  }

  std::string position() const {
    for (std::size_t place = 0; place < 3; ++place) {
      if (face > faces[place]) return std::array{"over", "top-mid", "mid-bot"}[place];
      if (face == faces[place]) return std::array{"top", "mid", "bot"}[place];
    }
    return "under";
  }

  bool is(const std::string& term) const {
    const std::string letters = "  23456789TJQKA";
    const std::string argument = term.substr(term.find(':') + 1);
    if (term.starts_with("rank:")) return argument.find(letters[face]) != std::string::npos;
    if (term.starts_with("flop-high:"))
      return argument.find(letters[faces[0]]) != std::string::npos;
    if (term.starts_with("flop-suits:"))
      return std::set(suits.begin(), suits.end()).size() == std::stoul(argument);
    if (term == "flop-paired") return std::set(faces.begin(), faces.end()).size() < 3;
    if (term == "flop-connected") return has_three_in_a_run(false);
    if (term == "flush-draw") return suited() == 1;
    if (term == "flush") return suited() >= 2;
    if (term == "pair") return has(face);
    if (term == "connect") return !has(face) && (has(face - 1) || has(face + 1));
    if (term == "straight") return !has(face) && has_three_in_a_run(true);
    if (term != "rag") return term == position();
    return (is("mid-bot") || is("under")) && !is("connect") && !is("straight") && !is("flush");
  }
};

// A rule, built together with what it means.
struct Spelled {
  std::string text;
  std::function<bool(const Deal&)> holds;
  int binding = 3;  // 0 for or, 1 for and, 2 for not.

  std::string within(int outer) const {
    return binding < outer || any_int(0, 5) == 0 ? '(' + text + ')' : text;
  }
};

std::string random_term() {
  const auto terms = split(
      "over top top-mid mid mid-bot bot under pair connect straight flush rag flush-draw "
      "flop-paired flop-connected flop-suits:1 flop-suits:2 flop-suits:3 rank: flop-high:",
      " ");
  std::string term(terms[any_int(0, static_cast<int>(terms.size()) - 1)]);
  for (int letters = term.ends_with(':') ? any_int(1, 6) : 0; letters > 0; --letters)
    term += kRankLetters[any_int(0, kRankCount - 1)];
  return term;
}

Spelled random_rule(int depth) {
  const int binding = depth == 0 ? 3 : any_int(0, 3);
  if (binding == 3) {
    const std::string term = random_term();
    return {term, [term](const Deal& deal) { return deal.is(term); }};
  }
  const Spelled left = random_rule(depth - 1);
  if (binding == 2) return {"not " + left.within(2), std::not_fn(left.holds), 2};
  const Spelled right = random_rule(depth - 1);
  return {left.within(binding) + (binding == 0 ? " or " : " and ") + right.within(binding),
          [=](const Deal& deal) {
            return binding == 0 ? left.holds(deal) || right.holds(deal)
                                : left.holds(deal) && right.holds(deal);
          },
          binding};
}

Flop random_flop() {
  std::vector<int> deck(kDeckSize);
  std::iota(deck.begin(), deck.end(), 0);
  std::ranges::shuffle(deck, std::mt19937(any_int(0, 1 << 30)));
  return {Card(deck[0]), Card(deck[1]), Card(deck[2])};
}

std::size_t marked_on_ace_high(const std::string& rule) {
  return good(CardRule::parse(rule)).marks({good(parse_flop("AsTs4d")), {}}).count();
}

}  // namespace

TEST(CardRules, AgreeWithAPlainStatementOfTheGrammar) {
  check_property(1500, [] {
    const Spelled spelled = random_rule(any_int(0, 5));
    const Flop flop = random_flop();
    Deal deal{.wheel = any_bool()};
    for (std::size_t place = 0; const Card card : flop.cards()) {
      deal.faces.at(place++) = index_of(card.rank()) + 2;
      deal.suits += to_string(card).back();
    }
    TurnSet expected;
    for (const Card turn : flop.turns()) {
      deal.face = index_of(turn.rank()) + 2;
      deal.suit = to_string(turn).back();
      expected[turn.index()] = spelled.holds(deal);
    }
    const CardRule rule = good(CardRule::parse(spelled.text));
    RC_ASSERT(rule.marks({flop, {.wheel = deal.wheel}}) == expected);
    RC_ASSERT(rule.negated().marks({flop, {.wheel = deal.wheel}}).count() == 49 - expected.count());
    if (const auto texture = CardRule::parse_texture(spelled.text))
      RC_ASSERT(texture->holds_on(flop, deal.wheel) == expected.any());
  });
}

TEST(CardRules, AreReadAsPeopleTypeThem) {
  EXPECT_EQ(marked_on_ace_high(" NOT(Flush)AND\trank:a10 "), 6);
  EXPECT_EQ(marked_on_ace_high("Top～Mid"), 12);
  EXPECT_EQ(marked_on_ace_high("（ｒａｎｋ：Ｋ）　ｏｒ　ｆｌｕｓｈ"), 14);
  EXPECT_EQ(marked_on_ace_high(std::string(50, '(') + "flush" + std::string(50, ')')), 11);
}

TEST(CardRules, AnErrorPointsAtItsPlace) {
  for (const auto& [rule, said] : std::vector<std::pair<std::string, std::string>>{
           {"over and flsh", R"(character 10 of "over and ▶flsh": "flsh" is not a term)"},
           {"over or (top and mid", "\"over or ▶(top and mid\": This parenthesis is never closed"},
           {"over) or top", "\"over▶) or top\": This parenthesis closes nothing"},
           {"over flush", "\"over ▶flush\": Join two terms"},
           {"over and or top", "character 10"},
           {"not", "\"not▶\": A term is missing"},
           {"", "A term is missing"},
           {"rank:AX", "Write ranks"},
           {"flop-high:", "Write ranks"},
           {"flop-suits:4", "Write flop-suits:1"},
           {std::string(51, '(') + "over" + std::string(51, ')'), "at most 50 deep"},
           {std::string(1'000'000, '('), "the limit is 2000"}})
    EXPECT_THAT(refusal(CardRule::parse(rule)), HasSubstr(said));
  EXPECT_THAT(refusal(CardRule::parse_texture("flop-paired or over")),
              HasSubstr(R"(▶over": "over" is about the turn)"));
}

TEST(OwnFactors, NamesAreOneLineAndUnlikeAnyOther) {
  OwnFactors own;
  good(add_factor(own, " 怖い <b> ", "over"));
  EXPECT_EQ(own.front().name, "怖い <b>");
  for (const char* name : {"怖い <b>", "Over", "intercept", "none"})
    EXPECT_THAT(refusal(add_factor(own, name, "top")), HasSubstr("is taken"));
  EXPECT_THAT(refusal(add_factor(own, "a,b", "top")), HasSubstr("comma"));
  EXPECT_THAT(refusal(add_factor(own, " ", "top")), HasSubstr("needs a name"));
  EXPECT_THAT(refusal(add_factor(own, std::string(41, 'a'), "top")), HasSubstr("up to 40"));
  while (own.size() < 50) good(add_factor(own, std::to_string(own.size()), "top"));
  EXPECT_THAT(refusal(add_factor(own, "more", "top")), HasSubstr("at most 50"));
}

}  // namespace explorer::test::card_rules
