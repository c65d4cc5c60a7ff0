#include "core/holdem/study/flop_list.hpp"

#include <map>
#include <random>
#include <set>

#include "core/cards/suit_map.hpp"
#include "core/common/csv.hpp"
#include "core/common/encoding.hpp"
#include "core/common/files.hpp"
#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/reports/cells.hpp"

namespace explorer::holdem {
namespace {

Result<FlopList> parse_list_line(std::string_view line) {
  if (const auto flop = parse_flop(line)) return FlopList{{*flop}};
  const auto words = split(line, " \t,;\"");
  // Two columns from a spreadsheet.
  if (const std::size_t last = line.find_last_of(" \t,;:"); last != line.npos) {
    const auto flop = parse_flop(line.substr(0, last));
    const auto weight = parse_number(line.substr(last + 1), kWeightLimits);
    if (flop && weight) return FlopList{{*flop, *weight}};
  }
  // Cards that stand apart can only be one flop.
  const bool spaced_cards = std::ranges::any_of(
      words, [](std::string_view word) { return read_card_cell(word).has_value(); });
  FlopList flops;
  for (const std::string_view word : spaced_cards ? std::vector{line} : words) {
    const std::size_t colon = word.find(':');
    EXPLORER_TRY(const Flop flop, parse_flop(word.substr(0, colon)));
    EXPLORER_TRY(const double weight, colon == word.npos
                                          ? Result<double>(1)
                                          : parse_number(word.substr(colon + 1), kWeightLimits));
    flops.push_back({flop, weight});
  }
  return flops;
}

}  // namespace

Flop suit_class(const Flop& flop) {
  static const std::vector<SuitMap> renamings = SuitMap::all();
  const auto& [a, b, c] = flop.cards();
  Flop highest = flop;
  for (const SuitMap& renaming : renamings)
    highest = std::max(highest, Flop(renaming(a), renaming(b), renaming(c)));
  return highest;
}

FlopList all_flops() {
  std::map<Flop, double, std::greater<>> classes;
  for (int a = 0; a < kDeckSize; ++a) {
    for (int b = 0; b < a; ++b) {
      for (int c = 0; c < b; ++c) ++classes[suit_class({Card(a), Card(b), Card(c)})];
    }
  }
  FlopList flops;
  for (const auto& [flop, weight] : classes) flops.push_back({flop, weight});
  return flops;
}

// Sorted by texture and at random within it, evenly spaced picks are a proportional sample.
FlopList sample_flops(int count, std::uint32_t seed) {
  std::mt19937 random(seed);
  std::multimap<std::tuple<bool, int, bool, Rank, std::uint64_t>, WeightedFlop> by_texture;
  for (const WeightedFlop& entry : all_flops()) {
    const Flop& flop = entry.flop;
    by_texture.emplace(std::tuple(flop.is_paired(), flop.suit_count(), flop.allows_straight(),
                                  flop.top(), random()),
                       entry);
  }
  FlopList sample;
  std::size_t credit = random() % kFlopClassCount;
  for (const auto& [texture, entry] : by_texture) {
    credit += std::clamp(count, 0, kFlopClassCount);
    if (credit >= kFlopClassCount) sample.push_back(entry);
    credit %= kFlopClassCount;
  }
  return sample;
}

Result<FlopList> parse_flop_list(std::string_view bytes) {
  EXPLORER_CHECK(check_size(bytes.size(), kMostFlopListBytes));
  EXPLORER_TRY(const std::string text, decode_text(bytes).map(fold_width));
  FlopList flops;
  std::set<Flop> seen;
  CsvReader lines(text, '\0');
  while (const auto record = lines.next()) {
    const std::string_view line =
        trim(std::string_view(record->cells.front()).substr(0, record->cells.front().find('#')));
    if (flops.empty() && (lowercase(line).starts_with("flop") || line == "フロップ")) continue;
    const auto found = parse_list_line(line);
    if (!found) return fail("flops", at_line(record->line, found.error().cause));
    std::ranges::copy_if(*found, std::back_inserter(flops),
                         [&](const WeightedFlop& entry) { return seen.insert(entry.flop).second; });
  }
  if (flops.empty()) return fail("flops", Message("no-flops", "The list has no flops."));
  return flops;
}

FlopList shard_of(const FlopList& flops, int number, int count) {
  FlopList shard;
  for (std::size_t index = number - 1; index < flops.size(); index += count)
    shard.push_back(flops[index]);
  return shard;
}

}  // namespace explorer::holdem
