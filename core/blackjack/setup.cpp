#include "core/blackjack/setup.hpp"

#include "core/common/numbers.hpp"
#include "core/common/try.hpp"

namespace explorer::blackjack {
namespace {

constexpr Names<bool, 2> kSwitch{{"no", "yes"}};
constexpr Names<Soft17, 2> kSoft17{{"stand", "hit"}};
constexpr Names<Doubling, 4> kDoubling{{"any", "9-11", "10-11", "none"}};
constexpr Names<Surrender, 3> kSurrender{{"none", "late", "early"}};
constexpr Names<Hole, 3> kHole{{"peek", "none", "obo"}};
constexpr Names<SplitStrategy, 3> kSplitStrategy{{"cdz", "cdp1", "cdp"}};

// Calls `visit(names, field)` for a setting that is one of a few words.
template <typename SomeRules, typename Visitor>
auto visit_choice(SomeRules& rules, Setting setting, Visitor visit) {
  switch (setting) {
    case Setting::soft17:
      return visit(kSoft17, rules.soft17);
    case Setting::doubling:
      return visit(kDoubling, rules.doubling);
    case Setting::das:
      return visit(kSwitch, rules.double_after_split);
    case Setting::resplit_aces:
      return visit(kSwitch, rules.resplit_aces);
    case Setting::hit_split_aces:
      return visit(kSwitch, rules.hit_split_aces);
    case Setting::surrender:
      return visit(kSurrender, rules.surrender);
    case Setting::hole:
      return visit(kHole, rules.hole);
    default:
      return visit(kSplitStrategy, rules.split_strategy);
  }
}

// "1.5", or odds as the felt shows them: "3:2".
Result<double> parse_payout(std::string_view text) {
  constexpr Limits kPayout{0, Rules::kMostBlackjackPays};
  const std::string folded = fold_width(text);
  const std::size_t colon = folded.find(':');
  if (colon == std::string::npos) return parse_number(folded, kPayout);
  EXPLORER_TRY(const double win, parse_number(folded.substr(0, colon), {0, 1000}));
  EXPLORER_TRY(const double stake, parse_number(folded.substr(colon + 1), {1, 1000}));
  return check_limits(win / stake, kPayout);
}

Result<int> parse_charlie(std::string_view text) {
  if (lowercase(trim(fold_width(text))) == "none") return 0;
  return parse_integer(text, Rules::kFewestCharlieCards, Rules::kMostCharlieCards);
}

Result<void> assign(Setup& setup, Setting setting, std::string_view value) {
  const auto into = [](auto& field, auto parsed) {
    return parsed.map([&](const auto& good) { field = good; });
  };
  switch (setting) {
    case Setting::decks:
      return into(setup.shoe, parse_decks(value));
    case Setting::split_hands:
      return into(setup.rules.split_hands, parse_integer(value, 1, Rules::kMostSplitHands));
    case Setting::blackjack_pays:
      return into(setup.rules.blackjack_pays, parse_payout(value));
    case Setting::charlie:
      return into(setup.rules.charlie, parse_charlie(value));
    default:
      return visit_choice(setup.rules, setting, [&](const auto& names, auto& field) {
        return into(field, names.parse(value));
      });
  }
}

std::vector<Preset> read_presets() {
  constexpr std::array kFiles = {
#include "blackjack_presets.inc"
  };
  std::vector<Preset> all;
  for (const std::string_view line : split(kFiles.front(), "\n")) {
    if (line.starts_with('#')) continue;
    const auto words = split(line, " =");
    Setup setup;
    for (std::size_t at = 1; at + 1 < words.size(); at += 2) {
      setup = with_setting(setup, kSettings.parse(words[at]).value(), words[at + 1]).value();
    }
    all.push_back({std::string(words.front()), setup});
  }
  return all;
}

}  // namespace

Result<Setup> with_setting(Setup setup, Setting setting, std::string_view value) {
  EXPLORER_CHECK(in_field(kSettings[setting], assign(setup, setting, value)));
  return setup;
}

std::string setting_value(const Setup& setup, Setting setting) {
  switch (setting) {
    case Setting::decks: {
      if (setup.shoe.infinite) return "inf";
      const int decks = setup.shoe.counts[Value::ace] / 4;
      return setup.shoe == Shoe::of_decks(decks) ? std::to_string(decks) : "";
    }
    case Setting::split_hands:
      return std::to_string(setup.rules.split_hands);
    case Setting::blackjack_pays:
      return format_number(setup.rules.blackjack_pays);
    case Setting::charlie:
      return setup.rules.charlie == 0 ? "none" : std::to_string(setup.rules.charlie);
    default:
      return visit_choice(setup.rules, setting,
                          [](const auto& names, auto field) { return names[field]; });
  }
}

std::vector<std::string> usual_values(Setting setting) {
  switch (setting) {
    case Setting::decks:
      return {"1", "2", "3", "4", "5", "6", "7", "8", "inf"};
    case Setting::split_hands:
      return {"1", "2", "3", "4"};
    case Setting::blackjack_pays:
      return {"1.5", "1.2", "1", "2"};
    case Setting::charlie:
      return {"none", "5", "6", "7"};
    default: {
      const Rules any;
      return visit_choice(any, setting, [](const auto& names, auto) {
        return std::vector<std::string>(names.words.begin(), names.words.end());
      });
    }
  }
}

const std::vector<Preset>& presets() {
  static const std::vector<Preset> all = read_presets();
  return all;
}

Result<Setup> find_preset(std::string_view id) {
  std::vector<std::string> ids;
  for (const Preset& preset : presets()) {
    if (preset.id == lowercase(id)) return preset.setup;
    ids.push_back(preset.id);
  }
  return fail("preset",
              Message("unknown-choice", "%1 is not one of: %2.").with(quote(id), join(ids, ", ")));
}

}  // namespace explorer::blackjack
