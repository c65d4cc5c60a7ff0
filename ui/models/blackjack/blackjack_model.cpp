#include "ui/models/blackjack/blackjack_model.hpp"

#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <ranges>

#include "core/blackjack/practice/counted_drill.hpp"
#include "core/common/try.hpp"

namespace explorer::ui {
namespace {

using namespace blackjack;

Result<std::optional<Hand>> parse_optional_hand(const std::string& text) {
  if (trim(fold_width(text)).empty()) return std::nullopt;
  const Result<Hand> cards = parse_hand(text);
  // A total by its name stands for a hand that makes it.
  static const QRegularExpression total(R"(^\s*(?:(soft|ソフト)|hard|ハード)?\s*(\d\d?)\s*$)",
                                        QRegularExpression::CaseInsensitiveOption);
  const QRegularExpressionMatch named = total.match(qt_text(fold_width(text)));
  const Row row{named.hasCaptured(1) ? Row::Kind::soft : Row::Kind::hard,
                named.captured(2).toInt()};
  if (!cards && std::ranges::count(grid_rows({}), row) > 0) return example_hand(row);
  return cards;
}

Result<SolvedTable> solve_table(const Setup& setup, const Task<Setup, SolvedTable>::Run& run) {
  EXPLORER_TRY(const Analysis analysis, analyze(setup.rules, setup.shoe, run.stop));
  SolvedTable solved{analysis, strategy_grid(analysis), edge_table(analysis)};
  solved.basic = basic_strategy(solved.grid);
  if (run.earlier != nullptr) solved.flipped = flipped_cells(run.earlier->grid, solved.grid);
  return solved;
}

Result<BlackjackModel::RuleEffects> all_rule_effects(const Setup& setup, std::stop_token stop) {
  EXPLORER_TRY(const Analysis analysis, analyze(setup.rules, setup.shoe, stop));
  BlackjackModel::RuleEffects effects;
  for (const Setting setting : kSettings.values())
    effects[setting] = rule_effects(setup, analysis.overall_ev(), setting, stop);
  return effects;
}

}  // namespace

BlackjackModel::BlackjackModel(JobRunner& runner)
    : TabModel(runner),
      table(inputs()),
      upcard(inputs(), "upcard", named_options(kUpcards)),
      hand(inputs(), "hand", parse_optional_hand),
      explained(inputs(), "explained",
                {{"hit", Explained::hit},
                 {"double", Explained::double_down},
                 {"actions", Explained::actions}},
                Keeping::not_kept),
      published(
          inputs(), "published-table",
          {{"dealer", Published::dealer}, {"hands", Published::hands}, {"edge", Published::edge}},
          Keeping::not_kept),
      solved(*this, solve_table),
      effects(
          *this,
          [](const Setup& setup, const auto& run) { return all_rule_effects(setup, run.stop); },
          Start::when_watched),
      counting(*this),
      card(*this, counting),
      betting(*this),
      practice(*this) {
  upcard.show(Value::five);
  connect(&hand, &Input::changed, this, [this, text = QString()]() mutable {
    if (std::exchange(text, hand.text()) != hand.text()) row_was_picked_last_ = false;
  });
  update();
}

// Here, or every user of the model would compile all of its tasks again.
BlackjackModel::~BlackjackModel() = default;

void BlackjackModel::pick_row(Row row) {
  row_ = row;
  row_was_picked_last_ = !hand.value() || row_of(*hand.value(), table.setup().rules) != row;
  update();
}

void BlackjackModel::change_card(int place, std::optional<Value> value) {
  if (!in_play.value()) return;
  std::vector<Value> cards = cards_of(in_play.value()->cards());
  if (place < std::ssize(cards)) cards.erase(cards.begin() + place);
  if (value) cards.push_back(*value);
  Hand changed;
  for (const Value each : cards) changed = changed.with(each);
  row_was_picked_last_ = false;
  hand.type(qt_text(to_string(changed)));
  update();
}

void BlackjackModel::show_asked(const AskedHand& asked) {
  if (asked.count) table.borrow_shoe(shoe_at_count(counting.counts.answer()->value.table, asked));
  row_was_picked_last_ = false;
  upcard.show(asked.upcard);
  hand.show(qt_text(to_string(asked.hand)));
  emit inputs().edited();
}

void BlackjackModel::follow_inputs() {
  if (solved.needs(table.typed_inputs())) solved.want(table.setup());
  counting.follow(table, solved);
  card.follow(table, solved, solved.current() != nullptr ? &solved.current()->basic : nullptr);
  betting.follow(counting, card);
  practice.follow(solved, solved.current() != nullptr ? &solved.current()->analysis : nullptr, card,
                  counting);
  // The rules' effects lie in closed lists, so they give way to what is being waited for.
  std::vector<Work*> first{&solved};
  if (counting.counts.is_running()) first.push_back(&counting.counts);
  if (betting.simulation.is_running()) first.push_back(&betting.simulation);
  if (effects.needs({}, first)) effects.want(table.setup());
  std::vector<const TextInput*> printed;
  if (card.shows_counted()) printed = {&counting.ramp, &counting.sit_out_below, &betting.unit};
  paper.needs(printed, {&card.shown});
  if (const auto& answer = solved.answer()) {
    follow_hand(answer->request, answer->value);
  } else {
    in_play.needs({}, {&solved});
  }
}

void BlackjackModel::follow_hand(const Setup& setup, const SolvedTable& result) {
  const Analysis& analysis = result.analysis;
  const bool has_upcard = analysis.check_upcard(upcard.value()).has_value();
  hand.object_unless(hand.value() && has_upcard
                         ? without_value(analysis.decide(*hand.value(), upcard.value()))
                         : Result<void>());

  // Against the last analysis even while that is stale, so that the upcard always follows.
  const bool is_typed = !row_was_picked_last_ && !hand.text().isEmpty();
  in_play.needs(is_typed ? std::vector<const TextInput*>{&hand} : std::vector<const TextInput*>(),
                {&solved});
  if (is_typed && hand.problem()) return;

  HandInPlay play{setup, upcard.value(), row_, is_typed ? hand.value() : std::nullopt};
  if (const std::vector<Row> rows = grid_rows(setup.rules); std::ranges::count(rows, row_) == 0)
    play.row = row_of(example_hand(row_), setup.rules);
  if (play.typed) play.row = row_of(*play.typed, setup.rules);
  if (play.typed && has_upcard) {
    play.play = GridCell{play.row, *analysis.decide(*play.typed, play.upcard),
                         *analysis.explain(*play.typed, play.upcard)};
  } else if (const GridCell* cell = find_cell(result.grid[play.upcard], play.row)) {
    play.play = *cell;
  }
  if (has_upcard) {
    play.is_peeked = setup.rules.hole == Hole::peek && analysis.dealer(play.upcard).blackjack > 0;
    if (play.upcard == Value::ace)
      play.insurance_ev = analysis.insurance_ev(play.typed.value_or(Hand())).value();
  }
  in_play.set(std::move(play));
}

std::vector<Value> cards_of(const Hand& hand) {
  std::vector<Value> cards;
  for (const Value card : std::views::reverse(kUpcards))
    cards.insert(cards.end(), hand.count(card), card);
  return cards;
}

}  // namespace explorer::ui
