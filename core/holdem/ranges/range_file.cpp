// Files that hold ranges by name: Equilab's, and PioSOLVER's charts and tree configurations.

#include "core/common/encoding.hpp"
#include "core/common/files.hpp"
#include "core/common/numbers.hpp"
#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/ranges/hands.hpp"
#include "core/holdem/ranges/notation.hpp"
#include "core/holdem/ranges/weight_lists.hpp"

namespace explorer::holdem {
namespace {

using Lines = std::vector<std::string_view>;

struct NamedText {
  std::string name;
  std::string text;
};

constexpr std::size_t kMostRanges = 5000;

std::vector<NamedText> after_keys(const Lines& lines, std::string_view oop, std::string_view ip) {
  std::vector<NamedText> found;
  for (const std::string_view line : lines) {
    for (const auto& [key, name] : {std::pair(oop, "OOP"), {ip, "IP"}}) {
      if (lowercase(line.substr(0, key.size())) == key)
        found.push_back({name, std::string(line.substr(key.size()))});
    }
  }
  return found;
}

// A script repeats its configuration's ranges as commands, or has only those.
std::vector<NamedText> pio_tree_ranges(const Lines& lines) {
  const auto configured = after_keys(lines, "#range0#", "#range1#");
  return configured.empty() ? after_keys(lines, "set_range oop ", "set_range ip ") : configured;
}

// Under the heading come a base list, and then "True" or "False" and a line of colour, name and
// weights for each range.
std::vector<RangeEntry> pio_chart_ranges(std::span<const std::string_view> lines) {
  std::vector<RangeEntry> entries;
  for (const std::string_view line : lines.subspan(1)) {
    if (const std::string flag = lowercase(line); flag == "true" || flag == "false") continue;
    const std::size_t mark = std::min(line.find_first_not_of("-0123456789"), line.size() - 1);
    const std::size_t end = std::min(line.find(line[mark], mark + 1), line.size());
    entries.push_back({std::string(trim(line.substr(mark + 1, end - mark - 1))),
                       parse_pio_weights(line.substr(end)).map([](const Range& range) {
                         return RangeReading{range};
                       })});
  }
  const auto base = parse_range_with_warnings(lines.front());
  if (base && base->range.combo_count() == Combo::kCount && !entries.empty()) return entries;
  for (RangeEntry& entry : entries) {
    if (entry.reading) {
      entry.reading->warnings.push_back(
          Message("chart-base",
                  "The chart has a base range of its own. These weights are taken as they stand, "
                  "not as shares of it."));
    }
  }
  entries.push_back({"Base", base});
  return entries;
}

// A name may hold braces too, as ボタン does when it is read in a Western encoding.
std::size_t find_opening_brace(std::string_view line) {
  for (std::size_t at = 0; (at = line.find('{', at)) != line.npos; ++at) {
    if (at == 0 || static_cast<unsigned char>(line[at - 1]) < 0x80 ||
        (at + 1 < line.size() && is_digit(line[at + 1])))
      return at;
  }
  return line.ends_with('}') ? line.find('{') : line.npos;
}

// "...Name {range°colour groups}{note}", where the dots give the depth in a tree of folders.
std::vector<NamedText> equilab_ranges(const Lines& lines) {
  constexpr std::size_t kDeepest = 32;
  constexpr std::size_t kLongestName = 1000;
  std::vector<NamedText> found;
  std::vector<std::pair<std::size_t, std::string>> folders;
  bool in_note = false;
  for (const std::string_view line : lines) {
    const std::size_t depth = std::min(line.find_first_not_of('.'), line.size());
    if (in_note && depth == 0) {
      in_note = !has_text(line, "}");
      continue;
    }
    const std::size_t brace = std::min(find_opening_brace(line), line.size());
    const std::size_t level = std::clamp<std::size_t>(depth, 1, kDeepest);
    while (!folders.empty() && folders.back().first >= level) folders.pop_back();
    std::string name = folders.empty() ? "" : folders.back().second + " / ";
    name += trim(line.substr(depth, brace - depth));
    folders.emplace_back(level, name.substr(0, kLongestName));
    in_note = false;
    if (brace == line.size()) continue;
    const std::size_t end = std::min(line.find('}', brace), line.size() - 1) + 1;
    const bool has_note = !name.empty() && trim(line.substr(end)).starts_with('{');
    in_note = has_note && !line.ends_with('}');
    found.push_back({name, std::string(line.substr(brace, has_note ? end - brace : line.npos))});
    if (found.size() > kMostRanges) break;
  }
  return found;
}

// It has words that no range could, and no hand.
bool is_range_title(std::string_view line) {
  const std::string lower = lowercase(fold_width(line));
  const auto is_foreign = [](char c) {
    return static_cast<unsigned char>(c) >= 0x80 ||
           (is_letter(c) && !has_text("akqjtsohdcex", {&c, 1}));
  };
  const auto is_hand = [](std::string_view word) {
    return !read_decimal(word) && read_hands(word).has_value();
  };
  return lower.starts_with('#') || (std::ranges::count_if(lower, is_foreign) >= 2 &&
                                    std::ranges::none_of(split(lower, " \t,;:[]\""), is_hand));
}

std::optional<RangeReading> read_under_titles(std::string_view text, const Lines& lines) {
  const auto first = std::ranges::find_if_not(lines, is_range_title);
  if (first == lines.begin() || first == lines.end()) return std::nullopt;
  auto reading = parse_range_with_warnings(text.substr(first->data() - text.data()));
  if (!reading) return std::nullopt;
  const std::string_view titles = text.substr(0, first->data() - text.data());
  reading->warnings.push_back(
      Message("range-title", "%1 was passed over as a title.").with(quote(trim(titles))));
  return std::move(*reading);
}

Result<void> check_range_count(std::size_t count) {
  if (count <= kMostRanges) return {};
  return fail(Message("too-many-ranges", "The file has more than %1 ranges.").with(kMostRanges));
}

}  // namespace

Result<std::vector<RangeEntry>> parse_range_entries(std::string_view text) {
  EXPLORER_CHECK(check_size(text.size(), kMostRangeBytes));
  const Lines lines = split(text, "\r\n");
  const auto chart = std::ranges::find(lines, "preflopcharts", lowercase);
  if (lines.end() - chart > 1) {
    EXPLORER_CHECK(check_range_count(lines.end() - chart));
    return pio_chart_ranges({chart + 1, lines.end()});
  }
  std::vector<NamedText> texts = pio_tree_ranges(lines);
  if (texts.empty()) {
    const auto whole = parse_range_with_warnings(text);
    if (!whole || std::ranges::count(text, '{') > 1) texts = equilab_ranges(lines);
    if (texts.empty()) {
      const auto titled = whole ? std::nullopt : read_under_titles(text, lines);
      EXPLORER_TRY(const RangeReading one, titled ? *titled : whole);
      return std::vector<RangeEntry>{{"", one}};
    }
  }
  EXPLORER_CHECK(check_range_count(texts.size()));
  std::vector<RangeEntry> entries;
  entries.reserve(texts.size());
  for (const auto& [name, range] : texts)
    entries.push_back({name, parse_range_with_warnings(range)});
  return entries;
}

bool names_both_players(const std::vector<RangeEntry>& entries) {
  return entries.size() == 2 && entries[0].name == "OOP" && entries[1].name == "IP";
}

Result<std::vector<NamedRange>> read_range_file(std::string_view bytes) {
  EXPLORER_CHECK(check_size(bytes.size(), kMostRangeBytes));
  EXPLORER_TRY(const DecodedText decoded, decode_text(bytes));
  EXPLORER_TRY(const auto entries, parse_range_entries(decoded.text));
  std::vector<NamedRange> ranges;
  for (const auto& [name, reading] : entries) {
    EXPLORER_CHECK(in_field(name, reading));
    ranges.push_back({name, reading->range});
  }
  return ranges;
}

}  // namespace explorer::holdem
