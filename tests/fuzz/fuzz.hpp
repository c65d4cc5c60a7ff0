#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

// Each target defines this, and libFuzzer calls it with every input.
void fuzz(std::string_view input);

inline void require(bool holds) {
  if (!holds) std::abort();
}

// NOLINTNEXTLINE(misc-definitions-in-headers): a target is one file, so this is defined once.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
