#include "ui/blackjack/practice/count_stage.hpp"

#include "ui/blackjack/count_words.hpp"
#include "ui/blackjack/practice/hourly.hpp"
#include "ui/blackjack/value_faces.hpp"
#include "ui/design/buttons.hpp"
#include "ui/design/field.hpp"
#include "ui/design/layout.hpp"
#include "ui/design/theme.hpp"

namespace explorer::ui {
namespace {

using namespace blackjack;

constexpr int kPlaces = 3;  // Each card takes the next, so that two alike are seen as two.
constexpr int kCardsInARow = 13;

QString reply_text(const CountReply& reply, CountPart part) {
  return part == CountPart::running_count ? CountWords::count(reply.running)
         : part == CountPart::true_count  ? CountWords::count(reply.true_count.value())
                                          : short_number(reply.bet);
}

}  // namespace

CountStage::CountStage(BlackjackModel& model, std::function<void()> show_counting)
    : Stage(model.practice.trainer),
      model_(model),
      show_counting_(std::move(show_counting)),
      cards_(
          (new PlayingCards("passing-cards", tr("The cards that go by"), PlayingCards::Size::huge))
              ->only_to_look_at()),
      start_(caption({}, Tone::heading)),
      decks_(caption({}, Tone::heading)),
      go_(button("count-go", {}, this, [this] { confirm(); })) {
  const auto figure = [](QLabel* label, const QString& id, const QString& name) {
    label->setObjectName(id);
    label->setFont(theme::font(tokens::kFigureText, QFont::Bold));
    QWidget* whole = holder_of(column_of({{}, caption(name), label, {}}, 0));
    whole->setFixedSize(80, 80);
    return whole;
  };
  QBoxLayout* typed = row_of({});
  for (const CountPart part : kCountParts.values()) {
    Field* field = fields_[part] =
        (new Field("given-" + qt_text(kCountParts[part])))->for_number(52);
    field_rows_[part] = holder_of(
        row_of({label_for(field, part_name(part), {}, Tone::quiet), field}, tokens::kTight));
    typed->addWidget(field_rows_[part]);
    connect(field, &Field::returnPressed, this, [this, part] { leave_field(part); });
    // Space goes on here too.
    connect(field, &Field::typed, this, [this, field, part] {
      field->show_problem({});
      const QString text = field->typed_text();
      if (text.isEmpty() || !text.back().isSpace()) return;
      field->show_text(text.trimmed());
      if (!text.trimmed().isEmpty()) leave_field(part);
    });
  }
  go_->setFocusPolicy(Qt::TabFocus);
  keep_room_when_hidden(*go_);
  add_part(*typed, {});
  typed->addWidget(go_);
  setLayout(column_of({row_of({figure(start_, "asked-start", tr("Count before")),
                               {},
                               cards_,
                               {},
                               figure(decks_, "asked-decks", tr("Decks left"))},
                              0),
                       typed}));
  beat_.setTimerType(Qt::PreciseTimer);
  beat_.callOnTimeout(this, &CountStage::show_next_card);
}

bool CountStage::shows(const practice::Question& question) const {
  return dynamic_cast<const CountQuestion*>(&question) != nullptr;
}

QString CountStage::part_name(CountPart part) {
  return EnumArray<CountPart, QString, 3>{
      {tr("Running count"), tr("True count"), tr("Bet (units)")}}[part];
}

void CountStage::show_asked(const Asked& asked) {
  if (std::exchange(number_, asked.number) != asked.number) {
    beat_.stop();
    phase_ = Phase::ready;
    for (Field* field : fields_) {
      field->show_text({});
      field->show_problem({});
    }
    if (std::exchange(starts_at_once_, false) && hasFocus()) start_run();
  }
  show_phase();
}

void CountStage::show_phase() {
  const Asked& asked = asked_now();
  const auto& question = asked.as<CountQuestion>();
  const bool is_typing = phase_ == Phase::typing && !asked.given;
  start_->setText(CountWords::count(question.start));
  decks_->setText(short_number(std::round(100 * question.decks_left()) / 100));
  for (Field* field : fields_) field->setEnabled(is_typing);
  field_rows_[CountPart::true_count]->setVisible(question.right.true_count.has_value());
  go_->setText(is_typing ? tr("Answer") : tr("Deal (Space)"));
  go_->setVisible(!asked.given && phase_ != Phase::running);

  const std::vector<Face> all = table_faces(question.cards, asked.number);
  cards_->set_size(asked.given ? PlayingCards::Size::small : PlayingCards::Size::huge);
  if (asked.given) {
    cards_->set_faces(all, std::min(kCardsInARow, static_cast<int>(all.size())));
    return;
  }
  std::vector<Face> places(kPlaces, {" ", {}, Face::State::open});
  if (phase_ == Phase::running && cards_seen_ > 0)
    places[(cards_seen_ - 1) % kPlaces] = all[cards_seen_ - 1];
  cards_->set_faces(places);
}

// The first beat shows no card, to give time to read the count.
void CountStage::start_run() {
  constexpr int kLeadInMs = 900;
  if (model_.practice.pace.problem()) return;
  phase_ = Phase::running;
  cards_seen_ = 0;
  beat_.start(kLeadInMs);
}

void CountStage::show_next_card() {
  if (!is_asking() || asked_now().number != number_) {
    beat_.stop();
    phase_ = Phase::ready;
    return;
  }
  beat_.start(qRound(1000 / model_.practice.pace.value()));
  if (++cards_seen_ > std::ssize(asked_now().as<CountQuestion>().cards)) {
    beat_.stop();
    phase_ = Phase::typing;
  }
  show_phase();
  if (phase_ == Phase::typing && hasFocus()) take_keyboard();
}

// A run that was not watched to its end starts again.
void CountStage::hideEvent(QHideEvent* /*event*/) {
  beat_.stop();
  starts_at_once_ = false;
  if (phase_ == Phase::running) phase_ = Phase::ready;
}

void CountStage::take_keyboard() {
  Field* first = fields_[CountPart::running_count];
  first->isEnabled() ? first->setFocus(Qt::TabFocusReason) : setFocus();
}

void CountStage::confirm() {
  if (!is_asking()) return;
  if (phase_ == Phase::typing) {
    leave_field(CountPart::bet);
  } else if (phase_ == Phase::ready) {
    setFocus();
    start_run();
    show_phase();
  }
}

Result<double> CountStage::read(CountPart part) {
  constexpr double kMostCounted = 100'000;
  const Limits limits = part == CountPart::bet
                            ? Limits{0, Ramp::kMostBet}
                            : Limits{-kMostCounted, kMostCounted, part == CountPart::true_count};
  Result<double> number = parse_number(fields_[part]->typed_text().toStdString(), limits);
  fields_[part]->show_problem(number ? QString() : translated(number.error().cause));
  if (!number) {
    fields_[part]->setFocus();
    fields_[part]->selectAll();
  }
  return number;
}

void CountStage::leave_field(CountPart part) {
  if (!is_asking()) return;
  const auto& question = asked_now().as<CountQuestion>();
  const bool has_true_count = question.right.true_count.has_value();
  if (part != CountPart::bet) {
    const bool is_true_next = part == CountPart::running_count && has_true_count;
    if (read(part))
      fields_[is_true_next ? CountPart::true_count : CountPart::bet]->setFocus(Qt::TabFocusReason);
    return;
  }

  EnumArray<CountPart, double, 3> given;
  for (const CountPart each : question.parts()) {
    const Result<double> number = read(each);
    if (!number) return;
    given[each] = *number;
  }
  CountReply reply{given[CountPart::running_count], {}, given[CountPart::bet]};
  if (has_true_count) reply.true_count = static_cast<int>(given[CountPart::true_count]);
  starts_at_once_ = true;
  give(question.choice_of(reply));
}

QString CountStage::prompt(const Asked& /*asked*/) const {
  return tr("Keep the count by %1, and bet").arg(CountWords::system(model_.counting.tags()));
}

QString CountStage::keys(const Asked& asked) const {
  return asked.as<CountQuestion>().right.true_count
             ? tr("Space deals the cards. Then type each number, and press Enter or Space.\nThe "
                  "true count is the running count over the decks left, rounded down.")
             : tr("Space deals the cards. Then type each number, and press Enter or Space.");
}

Stage::Lesson CountStage::lesson(const Asked& asked) const {
  const auto& question = asked.as<CountQuestion>();
  const CountReply given = parse_count_reply(asked.given->text).value();
  Lesson lesson{.values = {{{}, {tr("Yours")}, {tr("Right answer")}}}};
  for (const CountPart part : question.parts()) {
    const bool is_right = question.is_right(given, part);
    lesson.values.rows.push_back(
        {{part_name(part)},
         {.text = (is_right ? "" : "✗ ") + reply_text(given, part),
          .bold = !is_right,
          .centered = true},
         {.text = reply_text(question.right, part), .best = true, .centered = true}});
    if (is_right || lesson.own_row) continue;
    lesson.own_row = lesson.values.rows.size() - 1;
    lesson.correction =
        EnumArray<CountPart, QString, 3>{
            {tr("the running count is %1"), tr("the true count is %1"), tr("the bet is %1")}}[part]
            .arg(reply_text(question.right, part));
  }

  const double cost = question.cost(*asked.given);
  const NumberInput& unit = model_.betting.unit;
  lesson.cost = given.bet == question.right.bet ? tr("That is your ramp's bet, and costs nothing.")
                : cost == 0                     ? (question.edge > 0
                                                       ? tr("That bet costs no EV, but risks more than your ramp does.")
                                                       : tr("That bet costs no EV, but it is not your ramp's."))
                : unit.problem()                ? tr("That bet costs %1 units.").arg(fixed(cost, 4))
                                                : tr("That bet costs %1 units, or %2 in money.")
                                       .arg(fixed(cost, 4), fixed(cost * unit.value(), 2));
  const double running = question.right.running;
  lesson.rule = tr("The cards add %1.").arg(CountWords::count(running - question.start)) + ' ';
  if (question.right.true_count) {
    lesson.rule += tr("True count: %1 ÷ %2 = %3.")
                       .arg(CountWords::count(running), decks_->text(),
                            signed_fixed(running / question.decks_left(), 2).replace('-', "−")) +
                   ' ';
  }
  lesson.rule += tr("Your ramp bets %1 there, at an edge of %2%.")
                     .arg(short_number(question.right.bet),
                          signed_fixed(100 * question.edge, 2).replace('-', "−"));
  return lesson;
}

Stage::Terms CountStage::terms(const Asked& /*asked*/) const {
  return Hourly::terms(tr("What your bets give up, of a unit a round"), model_.betting, 1);
}

QString CountStage::leak(const Asked& /*asked*/, const practice::Answer& example) const {
  const Result<CountPart> part = kCountParts.parse(example.kind);
  if (!part) return qt_text(example.kind);
  return EnumArray<CountPart, QString, 3>{{tr("Keeping the running count"),
                                           tr("Turning it into the true count"),
                                           tr("Betting by the ramp")}}[*part];
}

QString CountStage::analyzer(const Asked& /*asked*/) const { return tr("Open in Counting"); }

void CountStage::open_analyzer(const Asked& asked) {
  const CountReply& right = asked.as<CountQuestion>().right;
  model_.counting.set_count(right.true_count.value_or(qRound(right.running)));
  show_counting_();
}

}  // namespace explorer::ui
