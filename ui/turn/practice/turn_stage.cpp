#include "ui/turn/practice/turn_stage.hpp"

#include "ui/design/layout.hpp"
#include "ui/design/playing_cards.hpp"
#include "ui/practice/reply_buttons.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

using namespace holdem;

TurnStage::TurnStage(TurnModel& model, std::function<void()> show_strategy,
                     std::function<void()> show_cards)
    : Stage(model.practice.trainer),
      model_(model),
      show_strategy_(std::move(show_strategy)),
      show_cards_(std::move(show_cards)),
      flop_((new PlayingCards("asked-flop", tr("The flop"), PlayingCards::Size::huge))
                ->only_to_look_at()),
      turn_((new PlayingCards("asked-turn", tr("The turn"), PlayingCards::Size::huge))
                ->only_to_look_at()),
      replies_(new ReplyButtons("claim", 4, 2)) {
  setLayout(
      column_of({row_of({{}, flop_, caption(tr("then")), turn_, {}}, tokens::kPadding), replies_}));
  connect(replies_, &ReplyButtons::chosen, this, [this](std::size_t choice) {
    if (is_asking()) give_choice(choice);
  });
}

bool TurnStage::shows(const practice::Question& question) const {
  return dynamic_cast<const TurnQuestion*>(&question) != nullptr;
}

QString TurnStage::claims_text(const std::vector<TurnClaim>& claims) {
  const EnumArray<TurnClaim, QString, 4> words{
      {tr("it helps"), tr("it hurts"), tr("the bet grows"), tr("the bet shrinks")}};
  QStringList said;
  for (const TurnClaim claim : claims) said << words[claim];
  return said.join(tr(", and "));
}

QString TurnStage::factors_text(FactorSet factors) {
  QStringList names;
  for (const Factor factor : kFactors) {
    if (factors.has(factor)) names << TurnWords::factor(factor).title.simplified();
  }
  return names.join(" + ");
}

QString TurnStage::bettor() const {
  const TurnFigures& figures = *model_.figures.value();
  return figures.name_of(figures.bettor);
}

bool TurnStage::has_strategy() const {
  return model_.figures.value()->source == TurnFigures::Source::solver;
}

void TurnStage::show_asked(const Asked& asked) {
  const auto& question = asked.as<TurnQuestion>();
  flop_->set_faces(faces_of(question.flop.cards()));
  turn_->set_faces({Face::of(question.turn, Face::State::chosen)});
  std::vector<ReplyButtons::Reply> replies;
  replies.reserve(question.claims.size());
  for (const std::vector<TurnClaim>& claims : question.claims)
    replies.push_back(
        {QString::number(replies.size() + 1), capitalized(claims_text(claims)), replies.size()});
  replies_->set_replies(replies, asked.given_place());
}

QString TurnStage::prompt(const Asked& /*asked*/) const {
  return tr("What does this turn do for %1?").arg(bettor());
}

QString TurnStage::keys(const Asked& /*asked*/) const {
  return tr("Judge it against this flop's other turns. Press an answer's number, or click it.");
}

std::vector<Cell> TurnStage::change_row(const TurnQuestion::Change& change, TurnClaim more,
                                        TurnClaim given) {
  const TurnWords::Style style = TurnWords::measure(change.measure);
  const auto less = static_cast<TurnClaim>(static_cast<int>(more) + 1);
  const bool is_wrong = change.contradicts(given == more);
  return {{tr("%1 (%2)").arg(style.name, style.unit)},
          style.value(change.mean + change.delta),
          style.value(change.mean),
          style.delta(change.delta),
          {.text = change.is_clear ? claims_text({change.chips > 0 ? more : less}) : tr("either"),
           .best = change.is_clear},
          {.text = (is_wrong ? "✗ " : "") + claims_text({given}), .bold = is_wrong}};
}

QString TurnStage::factors_line(const TurnQuestion& question) const {
  const auto* setup = std::get_if<TurnDrillSetup>(&model_.practice.drill.answer()->request);
  if (setup == nullptr || setup->table.flop != question.flop) return {};
  QStringList lines;
  for (const FactorSummary& summary : summarize_by_factor(setup->table, setup->rules)) {
    if (!question.factors.has(summary.factor)) continue;
    QStringList deltas;
    for (const Measure measure : {question.help.measure, Measure::average_bet}) {
      const TurnWords::Style style = TurnWords::measure(measure);
      if (summary.delta[measure])
        deltas << style.name + ' ' + style.delta(summary.delta[measure]).text.replace('-', "−");
    }
    lines << tr("%1 (%2)").arg(factors_text({summary.factor}), deltas.join(tr(", ")));
  }
  return tr("Its factors, on this flop: %1.").arg(lines.join(tr(", ")));
}

Stage::Lesson TurnStage::lesson(const Asked& asked) const {
  const auto& question = asked.as<TurnQuestion>();
  const std::vector<TurnClaim>& given = question.claims[asked.given_place().value()];
  Table table{{{}, {tr("This turn")}, {tr("Mean")}, {"Δ"}, {tr("Right answer")}, {tr("Yours")}}};
  table.rows.push_back(change_row(question.help, TurnClaim::helps, given.front()));
  if (question.bet) table.rows.push_back(change_row(*question.bet, TurnClaim::grows, given.back()));

  std::vector<TurnClaim> right;
  if (question.help.is_clear)
    right.push_back(question.help.chips > 0 ? TurnClaim::helps : TurnClaim::hurts);
  if (question.bet && question.bet->is_clear)
    right.push_back(question.bet->chips > 0 ? TurnClaim::grows : TurnClaim::shrinks);
  const QString cost =
      !asked.given->is_right
          ? tr("The changes marked ✗ come to %1 chips.").arg(fixed(question.cost(*asked.given), 2))
      : right.size() < given.size()
          ? tr("Where a change is too small to tell, either answer is right.")
          : tr("You judged it as the figures do.");
  return {tr("in fact %1").arg(claims_text(right)), cost, table, {}, factors_line(question)};
}

Stage::Terms TurnStage::terms(const Asked& /*asked*/) const {
  return {tr("How far you misjudge a turn, of the pot"), tr("The same in chips"),
          tr("which is no loss of money"), [](double chips) { return fixed(chips, 2); },
          tr("%1 chips")};
}

QString TurnStage::leak(const Asked& /*asked*/, const practice::Answer& example) const {
  const Result<FactorSet> factors = parse_factors(example.topic);
  std::vector<TurnClaim> claims;
  for (const std::string_view word : split(example.kind, ",")) {
    if (const Result<TurnClaim> claim = kTurnClaims.parse(word)) claims.push_back(*claim);
  }
  return tr("%1: you said that %2")
      .arg(factors ? factors_text(*factors) : qt_text(example.topic), claims_text(claims));
}

QString TurnStage::analyzer(const Asked& /*asked*/) const {
  return has_strategy() ? tr("Open in Strategy") : tr("Open in Turn cards");
}

void TurnStage::open_analyzer(const Asked& asked) {
  if (!has_strategy()) {
    show_cards_();
    return;
  }
  model_.strategy.start_at(asked.as<TurnQuestion>().turn);
  show_strategy_();
}

}  // namespace explorer::ui
