#pragma once

// A card that a player can carry: one play for each total and upcard, and the counts that change
// it.

#include <string>
#include <vector>

#include "core/blackjack/allowed.hpp"
#include "core/blackjack/counting/counting.hpp"
#include "core/blackjack/exact/grid.hpp"
#include "core/blackjack/setup.hpp"

namespace explorer::blackjack {

// What a cell says: each action in turn, if it is allowed.
struct Play {
  enum class Otherwise : std::uint8_t { hit, stand, split, by_total };

  bool surrenders = false;
  bool doubles = false;
  Otherwise otherwise = Otherwise::hit;

  // None where a pair is played by its total.
  std::optional<Action> action(Allowed allowed) const;
  // With one action taken up or given up. Standing's opposite is hitting.
  Play taking(Action action, bool is_taken) const;
  auto operator<=>(const Play&) const = default;
};

inline std::optional<Action> Play::action(Allowed allowed) const {
  if (surrenders && allowed.surrender) return Action::surrender;
  if (doubles && allowed.double_down) return Action::double_down;
  if (otherwise == Otherwise::split && allowed.split) return Action::split;
  if (otherwise == Otherwise::split || otherwise == Otherwise::by_total) return std::nullopt;
  return otherwise == Otherwise::hit && allowed.hit ? Action::hit : Action::stand;
}

inline Play Play::taking(Action action, bool is_taken) const {
  Play play = *this;
  if (action == Action::surrender) play.surrenders = is_taken;
  if (action == Action::double_down) play.doubles = is_taken;
  if (action == Action::stand) play.otherwise = is_taken ? Otherwise::stand : Otherwise::hit;
  if (action == Action::split) play.otherwise = is_taken ? Otherwise::split : Otherwise::by_total;
  return play;
}

std::vector<Play> plays_of(Row row);  // Those that its cells can hold.
std::string to_string(Play play);     // H, S, Dh, Ds, Rh, Rs; P, Rp and - for pairs.

struct CardCell {
  Row row;
  Value upcard = Value::ace;

  auto operator<=>(const CardCell&) const = default;
};

std::vector<Row> card_rows();  // Hard 4 to 21, soft 12 to 21, and the pairs.
Row total_row_of(const Hand& hand);

// It replaces its cell at every count.
struct IndexPlay {
  CardCell cell;
  int index = 0;
  Play at_or_above;
  Play below;

  Play at(int count) const { return count >= index ? at_or_above : below; }
  bool decides_surrender() const { return at_or_above.surrenders != below.surrenders; }
  bool operator==(const IndexPlay&) const = default;
};

class Strategy {
 public:
  Strategy();  // It hits every total, and splits nothing.

  Play play(CardCell cell) const { return entry(cell).play; }
  void set_play(CardCell cell, Play play) { entry(cell).play = play; }

  // A cell holds two at most: one that decides whether to surrender, which is read first, and one
  // other. False if its place is taken.
  bool add(const IndexPlay& play);
  void remove_index_plays(CardCell cell);
  std::vector<IndexPlay> index_plays(CardCell cell) const;
  std::vector<IndexPlay> index_plays() const;  // In the card's order.
  int index_count() const;                     // With insurance.
  Strategy without_indices() const;

  // The pair's, unless that plays by the total.
  CardCell deciding_cell(const Hand& hand, Value upcard, Allowed allowed, int count) const;
  Action action(const Hand& hand, Value upcard, Allowed allowed, int count) const;

  bool operator==(const Strategy&) const = default;

  bool suits(const Tags& counted) const { return !tags || *tags == counted; }

  std::optional<int> insurance_index;
  std::optional<Tags> tags;  // That the indices are for, if it is known.

 private:
  struct Entry {
    Play play;
    std::optional<IndexPlay> surrender;
    std::optional<IndexPlay> other;

    Play at(int count) const;
    bool operator==(const Entry&) const = default;
  };

  static std::size_t place_of(CardCell cell);
  Entry& entry(CardCell cell) { return entries_[place_of(cell)]; }
  const Entry& entry(CardCell cell) const { return entries_[place_of(cell)]; }

  std::vector<Entry> entries_;
};

Play best_unsplit_play(const Decision& decision);

// The best play of each row's two-card hands.
Strategy basic_strategy(const StrategyGrid& grid);
Result<Strategy> basic_strategy(const Setup& setup, std::stop_token stop = {});

}  // namespace explorer::blackjack
