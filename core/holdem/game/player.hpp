#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/common/enum_array.hpp"
#include "core/common/names.hpp"
#include "core/holdem/player.hpp"

namespace explorer::holdem {

inline constexpr Player kOop = Player::oop;
inline constexpr Player kIp = Player::ip;
inline constexpr std::array kPlayers = {kOop, kIp};

constexpr Player opponent_of(Player player) { return player == kOop ? kIp : kOop; }

template <typename T>
using PerPlayer = EnumArray<Player, T, kPlayers.size()>;

inline constexpr Names<Player, 2> kPlayerNames{{"oop", "ip"}};
inline std::string to_string(Player player) { return kPlayerNames[player]; }
inline Result<Player> parse_player(std::string_view text) { return kPlayerNames.parse(text); }

}  // namespace explorer::holdem
