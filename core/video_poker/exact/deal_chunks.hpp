#pragma once

#include <tbb/parallel_for.h>

#include "core/video_poker/exact/draw_tables.hpp"

namespace explorer::video_poker {

// Runs `work` on fixed shares of the deals in parallel. The results come back in order, so that
// nothing depends on the number of threads.
template <typename Work>
auto map_deal_chunks(const DrawTables& tables, Work work) {
  constexpr std::size_t kChunks = 8;
  const std::span<const Deal> deals = tables.deals();
  std::vector<decltype(work(deals))> results(kChunks);
  tbb::parallel_for(std::size_t{0}, kChunks, [&](std::size_t chunk) {
    const std::size_t first = deals.size() * chunk / kChunks;
    results[chunk] = work(deals.subspan(first, deals.size() * (chunk + 1) / kChunks - first));
  });
  return results;
}

}  // namespace explorer::video_poker
