#include "core/holdem/situations/library.hpp"

#include <nlohmann/json.hpp>

#include "core/common/files.hpp"
#include "core/common/json_reader.hpp"
#include "core/common/try.hpp"

namespace explorer::holdem {
namespace {

constexpr auto kLibraryFormat = "strategy-explorer-library";
constexpr int kLibraryVersion = 1;

template <typename Parse>
auto parse_text_at(const JsonReader& entry, const std::string& key, Parse parse) {
  return in_field(entry.path(key), entry.text(key).and_then(parse));
}

Result<void> read_stored_settings(const JsonReader& settings, Spot& spot) {
  SolveSetup setup{spot};
  for (const std::string& key : settings.keys()) {
    EXPLORER_TRY(const auto setting, in_field(settings.path(key), kSolveSettings.parse(key)));
    if (std::ranges::count(kSituationSettings, setting) == 0)
      return fail(settings.path(key), Message("unknown-input", "There is no input of this name."));
  }
  for (const SolveSetting setting : kSituationSettings) {
    EXPLORER_CHECK(parse_text_at(settings, kSolveSettings[setting], [&](const std::string& text) {
      return assign(setup, setting, text);
    }));
  }
  spot = std::move(setup.spot);
  return {};
}

Result<Situation> read_stored_situation(const JsonReader& entry) {
  EXPLORER_CHECK(entry.allow_only({"name", "oop-seat", "ip-seat", "oop-range", "ip-range",
                                   "flop-play", "flop-line", "settings"}));
  const auto parse_play = [](const std::string& text) { return kFlopPlays.parse(text); };
  Situation situation;
  EXPLORER_TRY(situation.name, parse_text_at(entry, "name", parse_entry_name));
  EXPLORER_TRY(situation.seats[kOop], parse_text_at(entry, "oop-seat", parse_seat));
  EXPLORER_TRY(situation.seats[kIp], parse_text_at(entry, "ip-seat", parse_seat));
  EXPLORER_TRY(situation.spot.oop, parse_text_at(entry, "oop-range", parse_range));
  EXPLORER_TRY(situation.spot.ip, parse_text_at(entry, "ip-range", parse_range));
  EXPLORER_TRY(situation.flop_play, parse_text_at(entry, "flop-play", parse_play));
  EXPLORER_TRY(situation.spot.flop_line, parse_text_at(entry, "flop-line", parse_actions));
  EXPLORER_TRY(const JsonReader settings, entry.object("settings"));
  EXPLORER_CHECK(read_stored_settings(settings, situation.spot));
  return situation;
}

nlohmann::ordered_json stored_situation(const std::string& name, const Situation& situation) {
  const SolveSetup setup{situation.spot};
  nlohmann::ordered_json settings;
  for (const SolveSetting setting : kSituationSettings)
    settings[kSolveSettings[setting]] = setting_value(setup, setting);
  return {{"name", name},
          {"oop-seat", situation.seats[kOop]},
          {"ip-seat", situation.seats[kIp]},
          {"oop-range", to_string(situation.spot.oop)},
          {"ip-range", to_string(situation.spot.ip)},
          {"flop-play", to_string(situation.flop_play)},
          {"flop-line", to_string(situation.spot.flop_line)},
          {"settings", settings}};
}

// Else the next save would drop one of the two.
tl::unexpected<Error> name_repeats(const JsonReader& entry, const std::string& name) {
  return fail(entry.path("name"),
              Message("name-twice", "The name %1 is used twice.").with(quote(name)));
}

}  // namespace

Result<Library> parse_library(std::string_view text) {
  EXPLORER_TRY(const nlohmann::json document,
               parse_document(text, kLibraryFormat, kLibraryVersion));
  const JsonReader reader(document, "");
  EXPLORER_CHECK(reader.allow_only({"format", "version", "situations", "ranges"}));
  Library library;
  EXPLORER_TRY(const auto situations, reader.objects("situations"));
  for (const JsonReader& entry : situations) {
    EXPLORER_TRY(const Situation situation, read_stored_situation(entry));
    if (!library.situations.emplace(situation.name, situation).second)
      return name_repeats(entry, situation.name);
  }
  EXPLORER_TRY(const auto ranges, reader.objects("ranges"));
  for (const JsonReader& entry : ranges) {
    EXPLORER_CHECK(entry.allow_only({"name", "range"}));
    EXPLORER_TRY(const std::string name, parse_text_at(entry, "name", parse_entry_name));
    EXPLORER_TRY(const Range range, parse_text_at(entry, "range", parse_range));
    if (!library.ranges.emplace(name, range).second) return name_repeats(entry, name);
  }
  return library;
}

Result<std::string> library_to_json(const Library& library) {
  using Json = nlohmann::ordered_json;
  Json document{{"format", kLibraryFormat},
                {"version", kLibraryVersion},
                {"situations", Json::array()},
                {"ranges", Json::array()}};
  for (const auto& [name, situation] : library.situations)
    document["situations"].push_back(stored_situation(name, situation));
  for (const auto& [name, range] : library.ranges)
    document["ranges"].push_back({{"name", name}, {"range", to_string(range)}});
  std::string text = document.dump(2) + '\n';
  // A file that could not be opened again must not replace one that can.
  EXPLORER_CHECK(check_size(text.size(), kMostLibraryBytes));
  return text;
}

}  // namespace explorer::holdem
