#include "ui/video_poker/practice/hold_stage.hpp"

#include "ui/design/buttons.hpp"
#include "ui/design/layout.hpp"
#include "ui/design/playing_cards.hpp"
#include "ui/practice/reply_buttons.hpp"
#include "ui/video_poker/money/money_words.hpp"
#include "ui/video_poker/tables.hpp"

namespace explorer::ui {

using namespace video_poker;

HoldStage::HoldStage(VideoPokerModel& model, std::function<void()> show_hand)
    : Stage(model.practice.trainer),
      model_(model),
      show_hand_(std::move(show_hand)),
      cards_(new PlayingCards("asked-cards", tr("Your cards"), PlayingCards::Size::huge)),
      draw_(button("draw", tr("Draw (Space)"), this, [this] { confirm(); })) {
  QBoxLayout* marks = row_of({}, 0);
  for (int place = 0; QLabel * &mark : marks_) {
    mark = caption({});
    mark->setAlignment(Qt::AlignCenter);
    mark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    marks->addWidget(mark, 1);
    drill_key(this, {QKeySequence(QString::number(place + 1))}, [this, place] { toggle(place); });
    ++place;
  }
  cards_->setFocusPolicy(Qt::NoFocus);  // Each card has a key, and Space draws.
  draw_->setFocusPolicy(Qt::TabFocus);
  keep_room_when_hidden(*draw_);
  setLayout(row_of({{}, column_of({cards_, marks}, 2), {}, draw_}));
  connect(cards_, &PlayingCards::picked, this, &HoldStage::toggle);
}

void HoldStage::show_asked(const Asked& asked) {
  if (std::exchange(number_, asked.number) != asked.number || asked.given)
    held_ = static_cast<Hold>(asked.given_place().value_or(0));
  std::vector<Face> faces = faces_of(asked.as<HoldQuestion>().cards);
  for (std::size_t place = 0; place < faces.size(); ++place) {
    const bool is_held = (held_ >> place & 1U) != 0;
    if (is_held) faces[place].state = Face::State::chosen;
    marks_[place]->setText(is_held ? tr("HELD") : QString::number(place + 1));
    marks_[place]->setForegroundRole(is_held ? QPalette::WindowText : QPalette::PlaceholderText);
  }
  cards_->set_faces(faces);
  draw_->setVisible(!asked.given);
}

void HoldStage::toggle(int place) {
  if (!is_asking() || asked_now().number != number_) return;
  setFocus();
  held_ ^= 1U << place;
  show_asked(asked_now());
}

void HoldStage::confirm() {
  if (is_asking() && asked_now().number == number_) give_choice(held_);
}

QString HoldStage::prompt(const Asked& /*asked*/) const { return tr("Which cards do you hold?"); }

QString HoldStage::keys(const Asked& /*asked*/) const {
  return tr("Hold cards with the keys 1 to 5, or click them, and then draw.");
}

QString HoldStage::cost_sentence(const Asked& asked) const {
  const practice::Question& question = *asked.dealt.question;
  const double cost = question.cost(*asked.given);
  if (cost == 0) {
    return asked.given->is_right ? tr("It is the best hold, and costs nothing.")
                                 : tr("It costs nothing here, but it is not your strategy's hold.");
  }
  const auto& account = model_.money.account;
  const MoneyUnit unit = account.is_stale() ? MoneyUnit::coins : account.value()->unit;
  QString amount =
      (unit == MoneyUnit::medals ? tr("%1 medals") : tr("%1 coins")).arg(fixed(cost, 4));
  if (is_currency(unit))
    amount =
        tr("%1, or %2").arg(amount, MoneyWords::amount(unit, cost * account.value()->pace.coin));
  if (asked.given->is_right) return tr("Your strategy gives up %1.").arg(amount);
  return (question.is_best(question.right_choice()) ? tr("It costs %1.")
                                                    : tr("It costs %1, against perfect play."))
      .arg(amount);
}

QString HoldStage::card_line(const HoldQuestion& question) const {
  const auto& played = model_.card.played;
  if (played.current() == nullptr ||
      played.answer()->request.play.game() != question.kinds->game()) {
    return played.status().kind == Status::Kind::failed ? translated(played.status().cause)
                                                        : tr("Your card is being worked out.");
  }
  const StrategyCard& card = *played.current();
  const auto [wilds, line, holds] = card_advice(*question.kinds, card, question.cards);
  const QString words = translated(card.sections[wilds].lines.at(line).text());
  QString sentence =
      card.sections.size() == 1 ? tr("Your card, line %1: %2.").arg(line + 1).arg(words)
      : wilds == 0 ? tr("Your card with no wild card, line %1: %2.").arg(line + 1).arg(words)
                   : tr("Your card with %1 wild, line %2: %3.").arg(wilds).arg(line + 1).arg(words);
  if (std::ranges::none_of(holds, [&](Hold hold) { return question.choices[hold].is_right; }))
    sentence += ' ' + tr("This hand is an exception to it.");
  return sentence;
}

Stage::Lesson HoldStage::lesson(const Asked& asked) const {
  const auto& question = asked.as<HoldQuestion>();
  const std::vector<std::size_t> order = teaching_order(asked);
  Table table{{{tr("Hold")},
               {tr("EV (coins)"), tr("The mean pay, with the royal at what the machine pays.")},
               {tr("Cost (coins)"), tr("Against the hold that is really worth most.")},
               {}}};
  for (const std::size_t hold : order)
    table.rows.push_back(choice_row(PokerTables::hold_cell(question.cards, static_cast<Hold>(hold)),
                                    asked, question.choices[hold], 4, false));
  const auto right = static_cast<Hold>(&question.right_choice() - question.choices.data());
  return {right == 0 ? tr("discarding all is right")
                     : tr("holding %1 is right").arg(cards_text(held_cards(question.cards, right))),
          cost_sentence(asked), table,
          std::ranges::find(order, asked.given_place().value()) - order.begin(),
          card_line(question)};
}

Stage::Terms HoldStage::terms(const Asked& /*asked*/) const {
  Terms terms{tr("Payout that your holds give up"), tr("What that costs you an hour")};
  if (!model_.money.account.value()) return terms;
  const MoneyModel::Account& account = *model_.money.account.value();
  terms.basis = tr("at %1").arg(MoneyWords::pace(account));
  if (model_.money.account.status().kind == Status::Kind::held) return terms;
  terms.amount = [unit = account.unit,
                  an_hour = account.money.bet_an_hour / account.play.game().bet](double loss) {
    return MoneyWords::amount(unit, loss * an_hour);
  };
  return terms;
}

QString HoldStage::leak(const Asked& asked, const practice::Answer& example) const {
  const auto& drill = dynamic_cast<const HoldDrill&>(*asked.drill);
  const QString best = translated(drill.title(example.topic));
  return example.kind == example.topic
             ? tr("Best: %1. Yours: another of that kind").arg(best)
             : tr("Best: %1. Yours: %2").arg(best, translated(drill.title(example.kind)));
}

QString HoldStage::analyzer(const Asked& /*asked*/) const { return tr("Open in Hand"); }

void HoldStage::open_analyzer(const Asked& asked) {
  model_.deal(asked.as<HoldQuestion>().cards);
  show_hand_();
}

}  // namespace explorer::ui
