#include "ui/turn/practice/move_stage.hpp"

#include "core/holdem/game/tree.hpp"
#include "ui/design/layout.hpp"
#include "ui/design/playing_cards.hpp"
#include "ui/practice/reply_buttons.hpp"
#include "ui/turn/move_words.hpp"
#include "ui/turn/position_tables.hpp"

namespace explorer::ui {

using namespace holdem;

namespace {

// More than this take a second row of buttons, and may not all fit the table.
constexpr int kFewMoves = 5;

}  // namespace

MoveStage::MoveStage(TurnModel& model, std::function<void()> show_strategy)
    : Stage(model.practice.trainer),
      model_(model),
      show_strategy_(std::move(show_strategy)),
      hand_((new PlayingCards("asked-hand", tr("Your cards"), PlayingCards::Size::huge))
                ->only_to_look_at()),
      board_((new PlayingCards("asked-board", tr("The board"), PlayingCards::Size::large))
                 ->only_to_look_at()),
      stakes_(new Label(Tone::plain, tokens::kBodyText, "asked-pot")),
      history_(new Note(Tone::plain, "asked-history", " ")),
      replies_(new ReplyButtons("reply", GameTree::kMostBranches, kFewMoves)) {
  history_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
  history_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  QWidget* table = holder_of(column_of({board_, {}, stakes_}, 0));
  table->setFixedWidth(204);  // Five cards.
  setLayout(column_of({row_of({hand_, table, {history_, 1}}, tokens::kPadding), replies_}));
  connect(replies_, &ReplyButtons::chosen, this, [this](std::size_t choice) {
    if (is_asking()) give_choice(choice);
  });
}

bool MoveStage::shows(const practice::Question& question) const {
  return dynamic_cast<const MoveQuestion*>(&question) != nullptr;
}

// A line for each street.
QString MoveStage::history(const Position& position) const {
  QList<QStringList> streets(1);
  for (const Played& played : position.history) {
    if (std::holds_alternative<Card>(played.what)) {
      streets.emplace_back();
    } else {
      streets.back() << MoveWords::deed(played, model_.seats());
    }
  }
  if (streets.back().isEmpty()) streets.back() << tr("you are first");
  QStringList lines;
  for (auto street = static_cast<int>(street_of(position.board)) + 1 - streets.size();
       const QStringList& deeds : streets)
    lines << tr("%1: %2").arg(MoveWords::street(static_cast<Street>(street++)),
                              deeds.join(tr(", ")));
  return lines.join('\n');
}

void MoveStage::show_asked(const Asked& asked) {
  static_assert(GameTree::kMostBranches <= 13);
  const QString keys = "1234567890QWE";
  const auto& question = asked.as<MoveQuestion>();
  const Position& position = question.decision->position;
  hand_->set_faces(faces_of(std::array{question.hand.combo.high(), question.hand.combo.low()}));
  board_->set_faces(faces_of(position.board));
  stakes_->setText(tr("Pot %1, your stack %2")
                       .arg(MoveWords::chips(position.pot),
                            MoveWords::chips(actor_at(position) == kOop ? position.oop_stack
                                                                        : position.ip_stack)));
  history_->setText(history(position));
  std::vector<ReplyButtons::Reply> replies;
  replies.reserve(position.moves.size());
  for (int move = 0; move < std::ssize(position.moves); ++move)
    replies.push_back({keys.mid(move, 1), MoveWords::name(position.actions[move]), move});
  replies_->set_replies(replies, asked.given_place());
  replies_->setVisible(!asked.given || replies.size() <= kFewMoves);
}

QString MoveStage::prompt(const Asked& asked) const {
  return tr("You are %1. What do you do?")
      .arg(qt_text(model_.seats()[actor_at(asked.as<MoveQuestion>().decision->position)]));
}

QString MoveStage::keys(const Asked& /*asked*/) const {
  return tr("Press an answer's number, or click it.");
}

QString MoveStage::cost_sentence(const Asked& asked) const {
  const auto& question = asked.as<MoveQuestion>();
  const double lost = question.best_value() - asked.given->value;
  if (question.is_best(*asked.given)) return tr("It is the best move, and costs nothing.");
  if (asked.given->is_right) {
    return lost <= question.tolerance
               ? tr("It is within the solve's accuracy of %1 chips, and costs nothing.")
                     .arg(fixed(question.tolerance, 3))
               : tr("The solve mixes it in, so the gap of %1 chips is not counted.")
                     .arg(fixed(lost, 2));
  }
  const NumberInput& chip = model_.practice.chip;
  const QString share = percent(lost / question.decision->position.pot, 1);
  return chip.problem() || chip.value() == 1
             ? tr("It costs %1 chips, or %2 of the pot.").arg(fixed(lost, 2), share)
             : tr("It costs %1 chips, or %2 in money.")
                   .arg(fixed(lost, 2), fixed(lost * chip.value(), 2));
}

QString MoveStage::kind_line(const MoveQuestion& question) {
  const SolvedDecision& decision = *question.decision;
  const KindPlay& kind = *std::ranges::find(decision.kinds, question.kind, &KindPlay::kind);
  QStringList mix;
  for (std::size_t move = 0; move < kind.strategy.size(); ++move) {
    if (kind.strategy[move] >= MoveQuestion::kLeastMixedShare)
      mix << tr("%1 (%2)").arg(MoveWords::name(decision.position.actions[move]),
                               percent(kind.strategy[move], 0));
  }
  return tr("%1, as a whole, plays: %2.").arg(MoveWords::kind(question.kind), mix.join(tr(", ")));
}

Stage::Lesson MoveStage::lesson(const Asked& asked) const {
  const auto& question = asked.as<MoveQuestion>();
  const Position& position = question.decision->position;
  Table table{
      {{tr("Move")},
       {tr("EV (chips)"), tr("From here on, with the solved play after it. After a move that the "
                             "solve seldom makes with this hand, it is with your best play.")},
       {tr("Cost (chips)"), tr("Against the best move. A right one has none.")},
       {tr("Played %"), tr("How often the solve makes it with this hand.")},
       {}}};
  std::vector<std::size_t> order = teaching_order(asked);
  if (order.size() <= kFewMoves) std::ranges::sort(order);
  for (const std::size_t move : order) {
    auto& row = table.rows.emplace_back(choice_row({PositionTables::sized_name(position, move)},
                                                   asked, question.choices[move], 2, false));
    row.insert(row.end() - 1, percent_cell(question.hand.strategy[move], 0));
  }
  const auto best = &question.right_choice() - question.choices.data();
  return {tr("%1 is best").arg(MoveWords::name(position.actions[best])), cost_sentence(asked),
          table, std::ranges::find(order, asked.given_place().value()) - order.begin(),
          kind_line(question)};
}

Stage::Terms MoveStage::terms(const Asked& /*asked*/) const {
  const TurnPractice& practice = model_.practice;
  const double times = practice.times_an_hour.value();
  Terms terms{tr("What your play gives up, of the pot"), tr("Money that this costs you an hour"),
              tr("at %1 such spots an hour").arg(short_number(times))};
  if (!practice.chip.problem() && !practice.times_an_hour.problem())
    terms.amount = [an_hour = times * practice.chip.value()](double loss) {
      return fixed(loss * an_hour, 2);
    };
  return terms;
}

QString MoveStage::slip(const std::string& kind) {
  using enum Move::Kind;
  const std::map<std::string, QString> words{
      {to_string(check), tr("you checked")},
      {to_string(fold), tr("you folded")},
      {to_string(call), tr("you called")},
      {to_string(bet), tr("you bet")},
      {to_string(raise), tr("you raised")},
      {to_string(all_in), tr("you went all-in")},
      {std::string(kWrongSize), tr("you chose the wrong size")}};
  return words.contains(kind) ? words.at(kind) : qt_text(kind);
}

QString MoveStage::leak(const Asked& /*asked*/, const practice::Answer& example) const {
  const std::optional<MoveTopic> topic = parse_move_topic(example.topic);
  if (!topic) return qt_text(example.topic);
  return (topic->faces_bet ? tr("%1, %2, %3 facing a bet: %4") : tr("%1, %2, %3: %4"))
      .arg(qt_text(model_.seats()[topic->player]), MoveWords::street(topic->street).toLower(),
           MoveWords::kind(topic->kind).toLower(), slip(example.kind));
}

QString MoveStage::analyzer(const Asked& /*asked*/) const { return tr("Open in Strategy"); }

void MoveStage::open_analyzer(const Asked& asked) {
  const auto& question = asked.as<MoveQuestion>();
  model_.strategy.show_hand(question.decision->path, HandClass::of(question.hand.combo));
  show_strategy_();
}

}  // namespace explorer::ui
