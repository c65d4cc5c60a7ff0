#include "ui/models/turn/range_input.hpp"

#include <cmath>

namespace explorer::ui {
namespace {

using namespace holdem;

QString example_range(Player player) {
  return qt_text(player == kOop ? default_oop_range() : default_ip_range());
}

Result<RangeReading> parse_typed_range(const std::string& text) {
  auto reading = parse_range_with_warnings(text);
  if (reading || parse_range_entries(text).value_or(std::vector<RangeEntry>()).size() < 2)
    return reading;
  return fail(
      Message("pasted-range-file", "This is a file of several ranges. Use Open to pick one."));
}

}  // namespace

RangeInput::RangeInput(TabModel& tab, Player player)
    : text(tab.inputs(), qt_text(to_string(player)) + "-range", parse_typed_range,
           example_range(player)),
      brush(tab.inputs(), qt_text(to_string(player)) + "-weight", {0, 100}, 100, Keeping::not_kept),
      tab_(tab),
      player_(player),
      example_(range()) {
  text.on_edit([this] { file_problem_.reset(); });
}

void RangeInput::show(const Range& range) {
  if (!text.is_readable() || range != this->range()) text.show(qt_text(to_string(range)));
  file_problem_.reset();
}

void RangeInput::use_example() { text.type(qt_text(to_string(example_))); }

void RangeInput::paint(HandClass hand, bool starts_stroke) {
  // Painting would write the last good range over what was typed.
  if (!brush.is_readable() || !text.is_readable()) return;
  const double weight = brush.value() / 100;
  if (starts_stroke) stroke_weight_ = std::abs(range().weight(hand) - weight) < 1e-12 ? 0 : weight;
  Range painted = range();
  painted.set(hand, stroke_weight_);
  text.type(qt_text(to_string(painted)));
}

void RangeInput::open(const QString& path, const std::string& encoding) {
  const std::string earlier = entries_.empty() ? "" : entries_[entry_].name;
  const auto decoded = read_text(path, kMostRangeBytes, encoding);
  const auto read =
      decoded.and_then([](const DecodedText& file) { return parse_range_entries(file.text); });
  file_ = TextFile::read_as(path, encoding, decoded);
  entries_ = read.value_or(std::vector<RangeEntry>());
  entry_ = 0;
  if (!read) {
    file_problem_ = Error{{}, read.error().cause};
    tab_.update();
    return;
  }
  auto wanted = names_both_players(entries_)
                    ? entries_.begin() + (player_ == kOop ? 0 : 1)
                    : std::ranges::find(entries_, earlier, &RangeEntry::name);
  if (wanted == entries_.end())
    wanted = std::ranges::find_if(entries_,
                                  [](const RangeEntry& each) { return each.reading.has_value(); });
  take_entry(wanted == entries_.end() ? 0 : static_cast<int>(wanted - entries_.begin()));
}

void RangeInput::take_entry(int index) {
  const auto& [name, reading] = entries_[entry_ = index];
  if (reading) text.type(qt_text(to_string(reading->range)));
  const auto unread =
      std::ranges::count_if(entries_, [](const RangeEntry& each) { return !each.reading; });
  file_problem_.reset();
  if (!reading) {
    file_problem_ = Error{name, reading.error().cause};
  } else if (unread > 0) {
    file_problem_ =
        Error{{},
              Message("unread-ranges",
                      "Other ranges in the file that cannot be read: %1. Choose one to see why.")
                  .with(unread)};
  }
  tab_.update();
}

const std::vector<Message>& RangeInput::warnings() const {
  const bool is_from_file =
      !entries_.empty() && entries_[entry_].reading && entries_[entry_].reading->range == range();
  return is_from_file && text.value().warnings.empty() ? entries_[entry_].reading->warnings
                                                       : text.value().warnings;
}

}  // namespace explorer::ui
