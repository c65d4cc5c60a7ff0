#pragma once

#include <cstddef>
#include <memory>

namespace explorer::holdem {

// Zeroed memory, aligned for vectors. A large one takes its pages only as they are first used.
class Buffer {
 public:
  Buffer() = default;
  explicit Buffer(std::size_t bytes);
  static Buffer of_floats(std::size_t count) { return Buffer(count * sizeof(float)); }

  std::byte* bytes() const { return start_; }
  float* floats() const { return reinterpret_cast<float*>(start_); }

 private:
  struct Free {
    void operator()(void* memory) const;
  };

  std::unique_ptr<void, Free> memory_;
  std::byte* start_ = nullptr;
};

}  // namespace explorer::holdem
