#include "core/holdem/situations/pio_tree.hpp"

#include <map>
#include <set>

#include "core/common/files.hpp"
#include "core/common/try.hpp"
#include "core/holdem/equity.hpp"

namespace explorer::holdem {
namespace {

// A configuration's lines by key. Those that nobody takes are listed in the end.
class PioKeys {
 public:
  static Result<PioKeys> of(std::string_view text) {
    PioKeys keys;
    for (const std::string_view line : split(text, "\r\n")) {
      const std::size_t end = line.starts_with('#') ? line.find('#', 1) : line.npos;
      if (end == line.npos) {
        keys.other_lines_.push_back(line);
        continue;
      }
      const Entry entry{line, trim(line.substr(end + 1))};
      const std::string_view key = trim(line.substr(1, end - 1));
      const auto [known, is_new] = keys.entries_.emplace(lowercase(key), entry);
      if (!is_new && known->second.value != entry.value)
        return fail(
            Message("pio-key-twice", "%1 is given twice, with different values.").with(quote(key)));
    }
    if (keys.entries_.empty())
      return fail(
          Message("not-a-pio-tree",
                  "This is no PioSOLVER tree configuration: it has no line such as #Pot#55."));
    return keys;
  }

  // Blank if it is not there.
  std::string_view take(const std::string& key) {
    const auto node = entries_.extract(lowercase(key));
    return node ? node.mapped().value : std::string_view();
  }

  Result<bool> take_flag(const std::string& key) {
    constexpr Names<bool, 2> kFlags{{"false", "true"}};
    const std::string_view value = take(key);
    return value.empty() ? false : in_field(key, kFlags.parse(value));
  }

  Result<double> take_number(const std::string& key, Limits limits) {
    const std::string_view value = take(key);
    if (value.empty()) return fail(key, Message("missing-field", "This field is missing."));
    return in_field(key, parse_number(value, limits));
  }

  void list_the_rest(std::vector<Message>& notes) const {
    for (const auto& [key, entry] : entries_) {
      if (!entry.value.empty())
        notes.push_back(Message("pio-unused", "%1 is not used.").with(quote(entry.line)));
    }
    if (!other_lines_.empty())
      notes.push_back(
          Message("pio-script", "Lines that are no settings, such as %1, are not used: %2 in all.")
              .with(quote(other_lines_.front()), other_lines_.size()));
  }

 private:
  struct Entry {
    std::string_view line;
    std::string_view value;
  };

  std::map<std::string, Entry> entries_;
  std::vector<std::string_view> other_lines_;
};

Result<void> read_pio_ranges(PioKeys& keys, PioTree& tree) {
  for (const auto& [key, range] :
       {std::pair("Range0", &tree.situation.spot.oop), {"Range1", &tree.situation.spot.ip}}) {
    const std::string_view text = keys.take(key);
    if (text.empty()) return fail(key, Message("missing-field", "This field is missing."));
    EXPLORER_TRY(const RangeReading reading, in_field(key, parse_range_with_warnings(text)));
    *range = reading.range;
    tree.notes.insert(tree.notes.end(), reading.warnings.begin(), reading.warnings.end());
  }
  return {};
}

Result<Rake> read_pio_rake(PioKeys& keys) {
  EXPLORER_TRY(const bool is_enabled, keys.take_flag("Rake.Enabled"));
  if (!is_enabled) return Rake();
  EXPLORER_TRY(const double fraction, keys.take_number("Rake.Fraction", {0, 1}));
  EXPLORER_TRY(const auto cap, in_field("Rake.Cap", parse_optional_number(keys.take("Rake.Cap"),
                                                                          Rake::kCapLimits)));
  // Through text, so that 0.07 gives 7 and not 7.000000000000001.
  return Rake{read_decimal(format_number(100 * fraction)).value(), cap};
}

std::vector<double> read_pio_bets(PioKeys& keys, const std::string& key,
                                  std::vector<Message>& notes) {
  std::vector<double> bets;
  for (const std::string_view word : split(keys.take(key), ",; \t")) {
    const auto size = parse_bet_percents(word);
    if (size && size->size() == 1 && bets.size() < BetSizing::kMostSizes) {
      if (std::ranges::count(bets, size->front()) == 0) bets.push_back(size->front());
      continue;
    }
    notes.push_back(
        Message("pio-bet",
                "%1: %2 is not used. Bets here are up to %3 sizes in percent of the pot.")
            .with(key, quote(word), BetSizing::kMostSizes));
  }
  return bets;
}

Result<Raises> read_pio_raises(PioKeys& keys, const std::string& config,
                               std::vector<Message>& notes) {
  Raises raises;
  EXPLORER_TRY(raises.all_in, keys.take_flag(config + ".AddAllin"));
  if (raises.all_in)
    notes.push_back(Message("pio-all-in", "%1 adds all-in as a raise, but not as a first bet.")
                        .with(config + ".AddAllin"));
  for (const std::string_view word : split(keys.take(config + ".RaiseSize"), ",; \t")) {
    if (const auto one = parse_raises(lowercase(word) == "a" ? "allin" : word)) {
      raises.all_in = raises.all_in || one->all_in;
      raises.multiples.insert(raises.multiples.end(), one->multiples.begin(), one->multiples.end());
    } else {
      notes.push_back(Message("pio-raise",
                              "%1: %2 is not used. A raise here is all-in, or a multiple of the "
                              "bet such as 2.5x.")
                          .with(config + ".RaiseSize", quote(word)));
    }
  }
  return raises;
}

// PioSOLVER has raises for each player and street, and we have one list.
Raises pool_pio_raises(const std::vector<Raises>& each, std::vector<Message>& notes) {
  std::set<double> multiples;
  for (const Raises& raises : each)
    multiples.insert(raises.multiples.begin(), raises.multiples.end());
  const Raises pooled{std::ranges::any_of(each, &Raises::all_in),
                      {multiples.begin(), multiples.end()}};
  if (!pooled.all_in && multiples.empty()) {
    notes.emplace_back(Message("pio-no-raises", "No raise could be taken, so nobody raises."));
  } else if (std::ranges::adjacent_find(each, std::not_equal_to()) != each.end()) {
    notes.push_back(
        Message("pio-raises-pooled", "Both players have the same raises on every street here: %1.")
            .with(to_string(pooled)));
  }
  return pooled;
}

Result<void> read_pio_sizing(PioKeys& keys, PioTree& tree) {
  BetSizing& sizing = tree.situation.spot.sizing;
  const std::array<std::pair<std::string, std::vector<double>*>, 6> configs{
      {{"FlopConfig", &sizing.oop_flop},
       {"FlopConfigIP", &sizing.ip_flop},
       {"TurnConfig", &sizing.oop_turn},
       {"TurnConfigIP", &sizing.ip_turn},
       {"RiverConfig", &sizing.oop_river},
       {"RiverConfigIP", &sizing.ip_river}}};
  std::vector<Raises> raises;
  for (const auto& [config, bets] : configs) {
    *bets = read_pio_bets(keys, config + ".BetSize", tree.notes);
    if (bets->empty())
      tree.notes.push_back(
          Message("pio-no-bets", "%1 has no bet size, so %2 never bets first on that street.")
              .with(config, config.ends_with("IP") ? "IP" : "OOP"));
    EXPLORER_TRY(raises.emplace_back(), read_pio_raises(keys, config, tree.notes));
  }
  sizing.raises = pool_pio_raises(raises, tree.notes);
  if ((!sizing.ip_flop.empty() && !sizing.oop_turn.empty()) ||
      (!sizing.ip_turn.empty() && !sizing.oop_river.empty()))
    tree.notes.emplace_back(Message(
        "pio-donk", "After calling a bet, OOP may lead the next street with its usual sizes."));
  return {};
}

}  // namespace

bool is_pio_tree(std::string_view text) {
  const std::string lower = lowercase(text);
  return has_text(lower, "#range0#") &&
         (has_text(lower, "#pot#") || has_text(lower, "#effectivestacks#"));
}

Result<PioTree> read_pio_tree(std::string_view text) {
  EXPLORER_CHECK(check_size(text.size(), kMostRangeBytes));
  const std::string folded = fold_width(text);
  EXPLORER_TRY(PioKeys keys, PioKeys::of(folded));
  if (const std::string_view type = keys.take("Type");
      !type.empty() && lowercase(type) != "nolimit")
    return fail("Type", Message("pio-type", "%1 is not no-limit hold'em.").with(quote(type)));
  PioTree tree{.situation = {.flop_play = FlopPlay::free}};
  Spot& spot = tree.situation.spot;
  EXPLORER_CHECK(read_pio_ranges(keys, tree));
  EXPLORER_TRY(spot.pot, keys.take_number("Pot", kChipLimits));
  EXPLORER_TRY(spot.stack, keys.take_number("EffectiveStacks", kChipLimits));
  EXPLORER_TRY(spot.rake, read_pio_rake(keys));
  if (const std::string_view board = keys.take("Board"); !board.empty()) {
    EXPLORER_TRY(tree.board, in_field("Board", parse_board(board)));
  }
  EXPLORER_CHECK(read_pio_sizing(keys, tree));
  keys.list_the_rest(tree.notes);
  return tree;
}

}  // namespace explorer::holdem
