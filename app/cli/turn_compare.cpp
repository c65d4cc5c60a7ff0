#include "app/cli/fit_options.hpp"

namespace explorer::cli {
namespace {

using namespace holdem;

// What sets one side apart from the other.
struct ComparedSide {
  std::vector<std::string> files;
  std::optional<CardRule> texture;

  Message name(bool files_differ) const {
    if (!texture) return Message::verbatim(files_differ ? join(files, ", ") : "all flops");
    return Message::verbatim(quote(texture->text()) + " flops" +
                             (files_differ ? " of " + join(files, ", ") : ""));
  }
};

Result<std::array<ComparedSide, 2>> read_sides(const Arguments& arguments) {
  const bool has_second_study = arguments.has("--against");
  if (!has_second_study && !arguments.has("--texture"))
    return fail(Message::verbatim("Give --texture RULE or --against FILE."));
  std::array<ComparedSide, 2> sides{
      {{arguments.texts("FILE")}, {arguments.texts(has_second_study ? "--against" : "FILE")}}};
  if (arguments.has("--texture")) {
    EXPLORER_TRY(sides[0].texture, arguments.parse("--texture", CardRule::parse_texture));
    if (!has_second_study) sides[1].texture = sides[0].texture->negated();
  }
  if (arguments.has("--against-texture")) {
    EXPLORER_TRY(sides[1].texture, arguments.parse("--against-texture", CardRule::parse_texture));
  }
  return sides;
}

Json differences_json(const Comparison& comparison, Measure measure) {
  Json terms = Json::array();
  for (const auto& [factor, size, margin] : comparison.differences[measure]) {
    Json row{{"name", factor_name(factor)}};
    for (const auto& [key, side] : {std::pair("first", 0), {"second", 1}}) {
      const Term& term = comparison.sides[side].fits[measure]->terms[terms.size() + 1];
      row[key] = json_or_null(term.estimate);
      row[key + std::string("_interval")] = interval_json(term.estimate, term.margin);
    }
    row["difference"] = json_or_null(size);
    row["interval"] = interval_json(size, margin);
    terms.push_back(std::move(row));
  }
  return terms;
}

Result<Output> run_compare(const Arguments& arguments) {
  EXPLORER_TRY(const Model model, read_model(arguments));
  EXPLORER_TRY(const auto sides, read_sides(arguments));
  const bool files_differ = sides[0].files != sides[1].files;
  Output output{.tables = {{"",
                            {{"measure"},
                             {"name"},
                             {"first"},
                             {"second"},
                             {"difference"},
                             Table::low_of("interval"),
                             Table::high_of("interval")}},
                           {"", {{"finding"}}}}};
  std::array<Regression, 2> fits;
  std::array<Message, 2> names;
  std::vector<StudyFlop> pool;
  for (std::size_t side = 0; side < sides.size(); ++side) {
    if (side == 0 || files_differ) {
      EXPLORER_TRY(pool, load_pool(arguments, sides[side].files, output));
    }
    Model narrowed = model;
    if (sides[side].texture) narrowed.filter.textures.push_back(*sides[side].texture);
    names[side] = sides[side].name(files_differ);
    EXPLORER_TRY(fits[side], in_field(names[side].text(), fit_pool(pool, narrowed, output)));
    output.json["sides"].emplace_back(subject_json(fits[side]))["name"] = names[side].text();
  }
  output.tables.push_back({"The first and the second",
                           {{"name"}, {"flops"}, {"player"}, {"bettor"}},
                           output.json["sides"]});
  const Comparison comparison = compare(fits[0], fits[1]);
  output.json["fits"] = Json::object();
  for (const Measure measure : kMeasures) {
    if (comparison.differences[measure].empty()) continue;
    const Json terms = differences_json(comparison, measure);
    for (const Json& row : terms)
      output.tables[0].rows.emplace_back(row)["measure"] = to_string(measure);
    output.json["fits"][to_string(measure)] = {
        {"terms", terms},
        {"findings", add_findings(findings(comparison, measure, names), output.tables[1])}};
  }
  return output;
}

}  // namespace

Command turn_compare() {
  return {"turn compare", "The factors' worth on two textures, or in two studies, side by side",
          Options{{"FILE", "PATH", "Reports and studies", true, true},
                  {"--texture", "RULE", "The first side's flops, such as flop-paired"},
                  {"--against", "PATH", "The second side's reports and studies (the same)", false,
                   true},
                  {"--against-texture", "RULE",
                   "The second side's flops (the rest, or all of another study)"}} +
              fit_options(),
          run_compare};
}

}  // namespace explorer::cli
