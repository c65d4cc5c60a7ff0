#pragma once

#include <hwy/aligned_allocator.h>

#include <algorithm>
#include <new>

namespace explorer::holdem {

// Zeroed floats, aligned for vectors.
class FloatBuffer {
 public:
  FloatBuffer() : FloatBuffer(0) {}
  explicit FloatBuffer(std::size_t size)
      : data_(hwy::AllocateAligned<float>(size + 1)), size_(size) {
    if (!data_) throw std::bad_alloc();
    clear();
  }

  float* data() const { return data_.get(); }
  std::size_t size() const { return size_; }
  void clear() { std::fill_n(data_.get(), size_, 0.0F); }

 private:
  decltype(hwy::AllocateAligned<float>(0)) data_;
  std::size_t size_;
};

}  // namespace explorer::holdem
