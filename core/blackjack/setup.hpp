#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/blackjack/rules.hpp"
#include "core/common/names.hpp"

namespace explorer::blackjack {

// Everything that an analysis depends on.
struct Setup {
  Rules rules;
  Shoe shoe = Shoe::of_decks(6);

  bool operator==(const Setup&) const = default;
};

// One thing about a table that can be set by name, in the words of the command line.
enum class Setting : std::uint8_t {
  decks,
  soft17,
  doubling,
  das,
  split_hands,
  resplit_aces,
  hit_split_aces,
  surrender,
  hole,
  blackjack_pays,
  split_strategy,
  charlie
};

inline constexpr Names<Setting, 12> kSettings{
    {"decks", "soft17", "double", "das", "split-hands", "resplit-aces", "hit-split-aces",
     "surrender", "hole", "blackjack-pays", "split-strategy", "charlie"}};

// Switches are "yes" or "no".
Result<Setup> with_setting(Setup setup, Setting setting, std::string_view value);

// As with_setting takes it. "decks" is empty for a shoe that is not whole decks.
std::string setting_value(const Setup& setup, Setting setting);

// The values that tables commonly have.
std::vector<std::string> usual_values(Setting setting);

struct Preset {
  std::string id;
  Setup setup;
};

const std::vector<Preset>& presets();
Result<Setup> find_preset(std::string_view id);

}  // namespace explorer::blackjack
