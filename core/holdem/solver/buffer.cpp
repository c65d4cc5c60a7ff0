#include "core/holdem/solver/buffer.hpp"

#include <cstdlib>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace explorer::holdem {

Buffer::Buffer(std::size_t bytes) {
  constexpr std::size_t kCacheLine = 64;
  constexpr std::size_t kHugePage = 2 << 20;
  const std::size_t alignment = bytes >= kHugePage ? kHugePage : kCacheLine;
  std::size_t room = bytes + alignment;
  memory_.reset(std::calloc(room, 1));
  void* start = memory_.get();
  if (start == nullptr) throw std::bad_alloc();
  start_ = static_cast<std::byte*>(std::align(alignment, bytes, start, room));
#ifdef __linux__
  // Small pages cost a tenth of a solve in faults. It is only advice, so a refusal does no harm.
  if (bytes >= kHugePage) madvise(start_, bytes, MADV_HUGEPAGE);
#endif
}

void Buffer::Free::operator()(void* memory) const { std::free(memory); }

}  // namespace explorer::holdem
