// Six-handed cash games, 100 big blinds deep. Chips are big blinds.

#include "core/holdem/situations/situation.hpp"

namespace explorer::holdem {
namespace {

Range example_range(std::string_view text) { return parse_range(text).value(); }

Situation three_bet_pot() {
  return {"three-bet-pot",
          {{"BB", "BTN"}},
          FlopPlay::oop_bets,
          {.oop = example_range(default_oop_range()), .ip = example_range(default_ip_range())}};
}

// The button opens to 2.5 and the big blind calls. Wide ranges need a small tree.
Situation button_against_big_blind() {
  return {"btn-vs-bb",
          {{"BB", "BTN"}},
          FlopPlay::ip_bets,
          {.oop = example_range("88-22,A9s-A6s,A3s-A2s,K9s-K2s,Q9s-Q2s,J8s-J4s,T7s-T6s,96s+,85s+,"
                                "74s+,63s+,53s+,43s,ATo-A5o,KJo-K9o,Q9o+,J9o+,T9o,98o"),
           .ip = example_range("22+,A2s+,K2s+,Q4s+,J6s+,T6s+,96s+,86s+,75s+,65s,54s,A4o+,K9o+,"
                               "Q9o+,J9o+,T9o"),
           .pot = 5.5,
           .stack = 97.5,
           .sizing = {.oop_turn = {50}, .ip_turn = {70, 150}},
           .flop_bet_percent = 33}};
}

// The small blind opens to 3 and the big blind calls.
Situation blind_against_blind() {
  return {"sb-vs-bb",
          {{"SB", "BB"}},
          FlopPlay::oop_bets,
          {.oop = example_range("22+,A2s+,K2s+,Q3s+,J5s+,T6s+,96s+,85s+,75s+,64s+,54s,A4o+,K9o+,"
                                "Q9o+,J9o+,T9o"),
           .ip = example_range("88-22,A9s-A6s,A3s-A2s,KTs-K2s,QTs-Q2s,J3s+,T5s+,95s+,85s+,74s+,"
                               "63s+,53s+,43s,ATo-A5o,KJo-K9o,Q9o+,J9o+,T9o,98o"),
           .pot = 6,
           .stack = 97,
           .sizing = {.oop_turn = {70, 150}},
           .flop_bet_percent = 33}};
}

}  // namespace

const std::vector<Situation>& ready_made_situations() {
  static const std::vector all{three_bet_pot(), button_against_big_blind(), blind_against_blind()};
  return all;
}

std::vector<std::string> situation_names() {
  std::vector<std::string> names;
  for (const Situation& situation : ready_made_situations()) names.push_back(situation.name);
  return names;
}

Result<Situation> find_situation(std::string_view name) {
  const std::vector<Situation>& all = ready_made_situations();
  const auto found = std::ranges::find(all, lowercase(trim(fold_width(name))), &Situation::name);
  if (found != all.end()) return *found;
  return fail(Message("unknown-choice", "%1 is not one of: %2.")
                  .with(quote(name), join(situation_names(), ", ")));
}

const Situation* example_behind(const Spot& spot) {
  for (const Situation& situation : ready_made_situations()) {
    if (situation.has_ranges_of(spot)) return &situation;
  }
  return nullptr;
}

}  // namespace explorer::holdem
