#include "app/cli/range_options.hpp"

#include <fmt/format.h>

namespace explorer::cli {
namespace {

using holdem::RangeEntry;
using holdem::RangeReading;

// The closest kind of match wins, so that "BTN" is found beside "Old / BTN".
std::vector<const RangeEntry*> entries_named(const std::vector<RangeEntry>& entries,
                                             const std::string& wanted) {
  std::vector<const RangeEntry*> found;
  for (const bool ignores_case : {false, true}) {
    const auto plain = [&](const std::string& text) {
      return ignores_case ? lowercase(text) : text;
    };
    for (const bool ignores_folders : {false, true}) {
      for (const RangeEntry& entry : entries) {
        if (ignores_folders ? plain(entry.name).ends_with(plain(" / " + wanted))
                            : plain(entry.name) == plain(wanted))
          found.push_back(&entry);
      }
      if (!found.empty()) return found;
    }
  }
  return found;
}

Result<const RangeEntry*> pick_entry(const std::vector<RangeEntry>& entries,
                                     const std::string& typed, const std::string& wanted,
                                     const std::string& seat) {
  if (wanted.empty() && entries.size() == 1) return entries.data();
  const bool is_tree = names_both_players(entries);
  const bool is_unnamed = wanted.empty() && !is_tree;
  const auto found = entries_named(entries, wanted.empty() && is_tree ? seat : wanted);
  if (found.size() == 1 && !is_unnamed) return found.front();
  // Ranges that share a name, or have none, go by their place in the file.
  if (const auto place = parse_integer(wanted, 1, static_cast<int>(entries.size()));
      place && found.empty())
    return &entries[*place - 1];
  const RangeEntry& example = found.empty() ? entries[0] : *found[0];
  const bool has_own_name =
      !example.name.empty() && std::ranges::count(entries, example.name, &RangeEntry::name) == 1;
  return fail(Message::verbatim(
      fmt::format("{} fits {} ranges. Name one, as in @FILE#{}", quote(typed),
                  is_unnamed ? entries.size() : found.size(),
                  has_own_name ? example.name : std::to_string(&example - entries.data() + 1))));
}

Result<RangeReading> read_range_from_file(const Arguments& arguments, const std::string& typed,
                                          const std::string& seat) {
  const std::size_t mark = std::min(typed.find('#'), typed.size());
  const std::string path = typed.substr(1, mark - 1);
  EXPLORER_TRY(
      const auto entries,
      arguments.read_text(path, holdem::kMostRangeBytes).and_then(holdem::parse_range_entries));
  EXPLORER_TRY(const RangeEntry* chosen,
               pick_entry(entries, typed, typed.substr(std::min(mark + 1, typed.size())), seat));
  const auto problem = [](const RangeEntry& entry) {
    return quote(entry.name) + ": " + entry.reading.error().cause.text();
  };
  if (!chosen->reading) return fail(Message::verbatim(problem(*chosen)));
  const auto is_bad = [](const RangeEntry& entry) { return !entry.reading; };
  if (const auto bad = std::ranges::find_if(entries, is_bad); bad != entries.end()) {
    arguments.warn(path, Message::verbatim(
                             fmt::format("{} of the file's other ranges cannot be read, such as {}",
                                         std::ranges::count_if(entries, is_bad), problem(*bad))));
  }
  return chosen->reading;
}

}  // namespace

Options range_options(bool required) {
  return {{"--oop", "RANGE", "The range of the player who acts first, or @FILE[#NAME]", required},
          {"--ip", "RANGE", "The other player's", required},
          encoding_option()};
}

Result<holdem::Range> read_range(const Arguments& arguments, const std::string& flag,
                                 const std::string& fallback) {
  const std::string text = arguments.text(flag, fallback);
  EXPLORER_TRY(
      RangeReading reading,
      in_field(flag, text.starts_with('@') ? read_range_from_file(arguments, text, flag.substr(2))
                                           : holdem::parse_range_with_warnings(text)));
  for (const Message& warning : reading.warnings) arguments.warn(flag, warning);
  return std::move(reading.range);
}

}  // namespace explorer::cli
