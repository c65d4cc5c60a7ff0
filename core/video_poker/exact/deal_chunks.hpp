#pragma once

#include <tbb/parallel_for.h>

#include "core/video_poker/exact/draw_tables.hpp"

namespace explorer::video_poker {

// Runs `work` on fixed shares of the deals in parallel. The results come back in order, so that
// nothing depends on the number of threads.
template <typename Work>
auto map_deal_chunks(const DrawTables& tables, Work work) {
  constexpr std::size_t kChunks = 16;
  const std::span<const DealGroup> groups = tables.groups();
  std::vector<decltype(work(groups))> results(kChunks);
  tbb::parallel_for(std::size_t{0}, kChunks, [&](std::size_t chunk) {
    const std::size_t first = groups.size() * chunk / kChunks;
    results[chunk] = work(groups.subspan(first, groups.size() * (chunk + 1) / kChunks - first));
  });
  return results;
}

}  // namespace explorer::video_poker
