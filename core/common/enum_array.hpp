#pragma once

#include <array>
#include <cstddef>

namespace explorer {

// An array that only its own enum can index.
template <typename Enum, typename T, std::size_t Size>
struct EnumArray {
  std::array<T, Size> items{};

  constexpr T& operator[](Enum key) { return items[static_cast<std::size_t>(key)]; }
  constexpr const T& operator[](Enum key) const { return items[static_cast<std::size_t>(key)]; }
  constexpr auto begin() { return items.begin(); }
  constexpr auto end() { return items.end(); }
  constexpr auto begin() const { return items.begin(); }
  constexpr auto end() const { return items.end(); }
  bool operator==(const EnumArray&) const = default;
};

}  // namespace explorer
