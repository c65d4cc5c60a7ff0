#include "core/video_poker/advice/card_plan.hpp"

#include <nlohmann/json.hpp>

#include "core/common/json_reader.hpp"
#include "core/common/try.hpp"
#include "core/video_poker/machine/conditions.hpp"

namespace explorer::video_poker {
namespace {

constexpr Names<HoldKind::Family, 12> kHolds{
    {"dealt", "set", "set-and-kicker", "two-pair", "royal-draw", "straight-flush-draw",
     "flush-draw", "straight-draw", "high-cards", "one-card", "only-wilds", "other"}};

std::string line_names(const Game& game) {
  std::vector<std::string> names(game.lines.size());
  std::ranges::transform(game.lines, names.begin(), &PayLine::name);
  std::ranges::sort(names);
  return join(names, " ");
}

Result<HoldKind::Group> read_group(const JsonReader& line) {
  HoldKind::Group group;
  EXPLORER_TRY(const std::string hold, line.text("hold"));
  EXPLORER_TRY(group.family, kHolds.parse(hold));
  EXPLORER_TRY(group.size, line.integer("size", 0, 5));
  EXPLORER_TRY(group.wilds, line.integer("wilds", 0, 5));
  EXPLORER_TRY(group.suit_clear, line.boolean("suit_clear"));
  EXPLORER_TRY(group.ranks_clear, line.integer("ranks_clear", 0, kRankCount));
  return group;
}

Result<HoldKind> read_detail(const JsonReader& detail, HoldKind::Group group, const Game& game) {
  if (group.size == 5) {
    EXPLORER_TRY(const std::string name, detail.text("line"));
    group.line =
        static_cast<int>(std::ranges::find(game.lines, name, &PayLine::name) - game.lines.begin());
  }
  const auto ranks = [&](const std::string& key) {
    return detail.has(key) ? detail.text(key).and_then(parse_ranks) : Result<RankMask>(0U);
  };
  HoldKind kind{group};
  EXPLORER_TRY(kind.ranks, ranks("ranks"));
  EXPLORER_TRY(kind.kicker, ranks("kicker"));
  EXPLORER_TRY(kind.gaps, detail.integer("gaps", 0, 5));
  EXPLORER_TRY(kind.high, detail.integer("high", 0, 5));
  return kind;
}

Result<CardPlan::Line> read_plan_line(const JsonReader& reader, const Game& game) {
  EXPLORER_TRY(const HoldKind::Group group, read_group(reader));
  EXPLORER_TRY(const auto details, reader.objects("details"));
  if (details.empty()) return fail(plan_misfit());
  CardPlan::Line line;
  for (const JsonReader& detail : details) {
    EXPLORER_TRY(line.emplace_back(), read_detail(detail, group, game));
  }
  return line;
}

nlohmann::ordered_json plan_line_json(const CardPlan::Line& line, const Game& game) {
  const HoldKind::Group& group = line.front().group;
  nlohmann::ordered_json json{{"hold", kHolds[group.family]},
                              {"size", group.size},
                              {"wilds", group.wilds},
                              {"suit_clear", group.suit_clear},
                              {"ranks_clear", group.ranks_clear}};
  for (const HoldKind& kind : line) {
    auto& detail = json["details"].emplace_back(
        nlohmann::ordered_json{{"gaps", kind.gaps}, {"high", kind.high}});
    if (group.size == 5)
      detail["line"] =
          kind.group.line < std::ssize(game.lines) ? game.lines[kind.group.line].name : "nothing";
    if (kind.ranks != 0) detail["ranks"] = rank_list(kind.ranks);
    if (kind.kicker != 0) detail["kicker"] = rank_list(kind.kicker);
  }
  return json;
}

}  // namespace

Message plan_misfit() {
  return Message("card-misfit", "Your own card was made for another deck or other pay lines.");
}

Result<CardPlan> with_lines(CardPlan plan, int wilds, const std::vector<int>& numbers) {
  EXPLORER_CHECK(check_limits(wilds, {0, static_cast<double>(plan.sections.size()) - 1}));
  CardPlan::Section kept;
  for (const int number : numbers) {
    EXPLORER_CHECK(check_limits(number, {1, static_cast<double>(plan.sections[wilds].size())}));
    if (std::ranges::count(numbers, number) > 1)
      return fail(Message("line-twice", "Line %1 is listed twice.").with(number));
    kept.push_back(plan.sections[wilds][number - 1]);
  }
  plan.sections[wilds] = std::move(kept);
  return plan;
}

std::string write_plan(const CardPlan& plan, const Game& game) {
  nlohmann::ordered_json json{{"pay_lines", line_names(game)}};
  for (const CardPlan::Section& section : plan.sections) {
    auto& lines = json["sections"].emplace_back()["lines"] = nlohmann::ordered_json::array();
    for (const CardPlan::Line& line : section) lines.push_back(plan_line_json(line, game));
  }
  return json.dump();
}

Result<CardPlan> read_plan(std::string_view text, const Game& game) {
  EXPLORER_TRY(const nlohmann::json json, parse_json(text));
  EXPLORER_TRY(const auto sections, JsonReader(json, "").objects("sections"));
  if (JsonReader(json, "").text("pay_lines") != line_names(game)) return fail(plan_misfit());
  CardPlan plan;
  for (const JsonReader& section : sections) {
    EXPLORER_TRY(const auto lines, section.objects("lines"));
    plan.sections.emplace_back();
    for (const JsonReader& line : lines) {
      EXPLORER_TRY(plan.sections.back().emplace_back(), read_plan_line(line, game));
    }
  }
  return plan;
}

}  // namespace explorer::video_poker
