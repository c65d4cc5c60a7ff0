#pragma once

#include <cstdint>
#include <initializer_list>

#include "core/holdem/flop.hpp"

namespace explorer::holdem {

// A turn card has exactly one of the seven positions, and any of the five flags.
enum class Factor : std::uint8_t {
  over,
  top,
  top_mid,
  mid,
  mid_bot,
  bot,
  under,
  pair,
  connect,
  straight,
  flush,
  rag
};

inline constexpr int kFactorCount = 12;
inline constexpr auto kFactors = [] {
  std::array<Factor, kFactorCount> all{};
  for (int i = 0; i < kFactorCount; ++i) all[i] = static_cast<Factor>(i);
  return all;
}();

constexpr bool is_position(Factor factor) { return factor <= Factor::under; }
std::string to_string(Factor factor);

class FactorSet {
 public:
  constexpr FactorSet() = default;
  constexpr FactorSet(std::initializer_list<Factor> factors) {
    for (const Factor factor : factors) set(factor, true);
  }

  constexpr bool has(Factor factor) const { return (bits_ & bit(factor)) != 0; }
  constexpr void set(Factor factor, bool on) {
    bits_ = on ? bits_ | bit(factor) : bits_ & ~bit(factor);
  }
  constexpr bool overlaps(FactorSet other) const { return (bits_ & other.bits_) != 0; }
  constexpr Factor position() const { return static_cast<Factor>(std::countr_zero(bits_)); }

  constexpr auto operator<=>(const FactorSet&) const = default;

 private:
  static constexpr unsigned bit(Factor factor) { return 1U << static_cast<unsigned>(factor); }
  unsigned bits_ = 0;
};

Result<FactorSet> parse_factors(std::string_view text);  // "mid-bot,under", or "none".

struct FactorRules {
  bool wheel = true;  // Whether A-2-3-4-5 is a run.
  FactorSet rag_positions{Factor::mid_bot, Factor::under};
  FactorSet rag_unless{Factor::pair, Factor::connect, Factor::straight, Factor::flush};

  bool operator==(const FactorRules&) const = default;
};

// The turn must not be on the flop.
FactorSet classify(const Flop& flop, Card turn, const FactorRules& rules = {});

}  // namespace explorer::holdem
