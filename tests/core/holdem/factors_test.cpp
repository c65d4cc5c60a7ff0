#include "core/holdem/factors.hpp"

#include <set>

#include "tests/support/test_data.hpp"

namespace explorer::test::factors {
namespace {

using namespace holdem;

int face(Card card) { return index_of(card.rank()) + 2; }

// The most of these faces in any run of five that holds `needed`, if that is not 0.
int most_in_a_run(const std::set<int>& faces, int needed, bool wheel) {
  int most = 0;
  for (int low = wheel ? 1 : 2; low <= 10; ++low) {
    int count = 0;
    bool holds_needed = needed == 0;
    for (int step = low; step < low + 5; ++step) {
      count += faces.contains(step == 1 ? 14 : step) ? 1 : 0;
      holds_needed = holds_needed || (step == 1 ? 14 : step) == needed;
    }
    if (holds_needed) most = std::max(most, count);
  }
  return most;
}

// The definitions, word for word.
FactorSet by_definition(std::array<Card, 3> flop, Card turn, bool wheel) {
  std::array<int, 3> faces{face(flop[0]), face(flop[1]), face(flop[2])};
  std::ranges::sort(faces);
  const auto [bot, mid, top] = faces;
  const int mine = face(turn);
  const std::array fits{
      mine > top,  mine == top, mine < top && mine > mid, mine == mid, mine < mid && mine > bot,
      mine == bot, mine < bot};
  const Factor position = kFactors[std::ranges::find(fits, true) - fits.begin()];
  const bool pair = std::ranges::count(faces, mine) > 0;
  const bool connect =
      !pair && std::ranges::count(faces, mine + 1) + std::ranges::count(faces, mine - 1) > 0;
  const bool straight = !pair && most_in_a_run({bot, mid, top, mine}, mine, wheel) >= 3;
  const bool flush = std::ranges::count(flop, turn.suit(), &Card::suit) >= 2;
  FactorSet factors{position};
  factors.set(Factor::pair, pair);
  factors.set(Factor::connect, connect);
  factors.set(Factor::straight, straight);
  factors.set(Factor::flush, flush);
  factors.set(Factor::rag, (position == Factor::mid_bot || position == Factor::under) && !pair &&
                               !connect && !straight && !flush);
  return factors;
}

void expect_definitions(std::array<Card, 3> cards, bool wheel) {
  const Flop flop(cards[1], cards[2], cards[0]);
  for (const Card turn : flop.turns())
    ASSERT_TRUE(classify(flop, turn, {.wheel = wheel}) == by_definition(cards, turn, wheel))
        << to_string(flop) << to_string(turn);
  const bool small_bet =
      std::ranges::count(cards, cards[0].suit(), &Card::suit) == 3 ||
      most_in_a_run({face(cards[0]), face(cards[1]), face(cards[2])}, 0, wheel) == 3;
  ASSERT_EQ(default_flop_bet_percent(flop, wheel), small_bet ? 25 : 35);
}

}  // namespace

TEST(Factors, MatchTheReference) {
  const json flops = reference("turn-factors")["flops"];
  ASSERT_EQ(flops.size(), 9);
  for (const json& expected : flops) {
    const Flop flop = good(parse_flop(expected["flop"].get<std::string>()));
    for (const Factor factor : kFactors) {
      std::vector<Card> cards = flop.turns();
      std::erase_if(cards, [&](Card turn) {
        return !classify(flop, turn, {.wheel = expected["wheel"]}).has(factor);
      });
      EXPECT_EQ(to_string(cards), expected[to_string(factor)].get<std::string>())
          << expected["flop"] << to_string(factor);
    }
  }
}

TEST(Factors, MatchTheirDefinitionsOnAllFlops) {
  int flops = 0;
  for (int a = 0; a < kDeckSize; ++a) {
    for (int b = 0; b < a; ++b) {
      for (int c = 0; c < b && !HasFailure(); ++c, ++flops) {
        expect_definitions({Card(a), Card(b), Card(c)}, true);
        expect_definitions({Card(a), Card(b), Card(c)}, false);
      }
    }
  }
  EXPECT_EQ(flops, 22100);
}

TEST(Factors, TheRagRuleCanBeRedefined) {
  const FactorRules rules{.rag_positions = {Factor::top_mid}, .rag_unless = {Factor::flush}};
  const Flop flop = good(parse_flop("Ks7s2c"));
  EXPECT_TRUE(classify(flop, {Rank::queen, Suit::hearts}, rules).has(Factor::rag));
  EXPECT_FALSE(classify(flop, {Rank::queen, Suit::spades}, rules).has(Factor::rag));
  EXPECT_FALSE(classify(flop, {Rank::four, Suit::hearts}, rules).has(Factor::rag));
}

}  // namespace explorer::test::factors
