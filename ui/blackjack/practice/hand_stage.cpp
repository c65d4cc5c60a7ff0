#include "ui/blackjack/practice/hand_stage.hpp"

#include <random>

#include "core/blackjack/practice/counted_drill.hpp"
#include "ui/blackjack/count_words.hpp"
#include "ui/blackjack/practice/hourly.hpp"
#include "ui/blackjack/value_faces.hpp"
#include "ui/blackjack/words.hpp"
#include "ui/design/layout.hpp"
#include "ui/design/theme.hpp"
#include "ui/practice/reply_buttons.hpp"

namespace explorer::ui {

using namespace blackjack;

HandStage::HandStage(BlackjackModel& model, std::function<void()> show_grid)
    : Stage(model.practice.trainer),
      model_(model),
      show_grid_(std::move(show_grid)),
      hand_((new PlayingCards("asked-hand", tr("Your cards"), PlayingCards::Size::huge))
                ->only_to_look_at()),
      upcard_((new PlayingCards("asked-upcard", tr("The dealer's card"), PlayingCards::Size::huge))
                  ->only_to_look_at()),
      count_name_(caption({})),
      count_(caption({}, Tone::heading)),
      replies_(new ReplyButtons("reply", kActions.size(), kActions.size())) {
  count_->setObjectName("asked-count");
  count_->setFont(theme::font(tokens::kFigureText, QFont::Bold));
  // The hand grows to the left, so that the upcard stays where the eye is.
  setLayout(column_of({row_of({{},
                               hand_,
                               caption(tr("against")),
                               upcard_,
                               column_of({{}, count_name_, count_, {}}, 0)},
                              tokens::kPadding),
                       replies_}));
  count_name_->setFixedWidth(136);
  connect(replies_, &ReplyButtons::chosen, this, [this](std::size_t choice) {
    if (is_asking()) give_choice(choice);
  });
}

bool HandStage::shows(const practice::Question& question) const {
  return dynamic_cast<const HandQuestion*>(&question) != nullptr;
}

QString HandStage::choice_name(const std::string& text) {
  const auto action =
      std::ranges::find(kActions, text, [](Action each) { return to_string(each); });
  return action != kActions.end() ? BlackjackWords::action(*action)
         : text == kInsureAnswer  ? tr("Insure")
                                  : tr("No insurance");
}

void HandStage::show_asked(const Asked& asked) {
  const auto& question = asked.as<HandQuestion>();
  // In no fixed order, as at a table, but the same at each refresh.
  std::vector<Value> cards = cards_of(question.asked.hand);
  std::ranges::shuffle(cards, std::mt19937(asked.number));
  constexpr std::size_t kMostHuge = 4;
  hand_->set_size(cards.size() > kMostHuge ? PlayingCards::Size::small : PlayingCards::Size::huge);
  hand_->set_faces(table_faces(cards, asked.number));
  upcard_->set_faces(table_faces({&question.asked.upcard, 1}, asked.number + 3));
  const std::optional<int> count = question.asked.count;
  count_name_->setText(count ? CountWords::kind(model_.counting.tags()) : QString());
  count_->setText(count ? CountWords::count(*count) : QString());

  std::vector<ReplyButtons::Reply> replies;
  if (question.asked.is_insurance) {
    replies = {{"I", tr("Insure"), 0}, {"N", tr("No insurance"), 1}};
  } else {
    // Those that the rules have keep their places from hand to hand.
    const Allowed ever = allowed_unsplit(model_.table.setup().rules, {Value::five, Value::five});
    using enum Action;
    for (const Action action : {hit, stand, double_down, split, surrender}) {
      const auto place = std::ranges::find(question.actions, action);
      const bool is_allowed = place != question.actions.end();
      if (!is_allowed && !ever.has(action)) continue;
      replies.push_back({BlackjackWords::letter(action), BlackjackWords::action(action)});
      if (is_allowed) replies.back().choice = place - question.actions.begin();
    }
  }
  replies_->set_replies(replies, asked.given_place());
}

QString HandStage::prompt(const Asked& asked) const {
  const AskedHand& hand = asked.as<HandQuestion>().asked;
  QString question = hand.is_insurance ? tr("Do you insure?") : tr("How do you play it?");
  const Setup table = model_.table.setup();
  if (hand.count || table == model_.table.shuffled_setup()) return question;
  return tr("%1 cards are left in your shoe. %2").arg(table.shoe.size()).arg(question);
}

QString HandStage::keys(const Asked& /*asked*/) const {
  return tr("Press an answer's letter, or click it.");
}

QString HandStage::cost_sentence(const Asked& asked) const {
  const auto& question = asked.as<HandQuestion>();
  const double cost = question.cost(*asked.given);
  if (cost == 0) {
    return asked.given->is_right ? tr("It is the best play, and costs nothing.")
                                 : tr("It costs nothing here, but it is not your card's play.");
  }
  QString amount = tr("%1 of a bet").arg(fixed(cost, 4));
  if (const NumberInput& unit = model_.betting.unit; !unit.problem()) {
    const double bet = question.bet * unit.value();
    amount =
        tr("%1, or %2 on a bet of %3").arg(amount, fixed(cost * bet, 2), CountWords::money(bet));
  }
  if (asked.given->is_right) return tr("Your card gives up %1.").arg(amount);
  return (question.is_best(question.right_choice()) ? tr("It costs %1.")
                                                    : tr("It costs %1, against perfect play."))
      .arg(amount);
}

// A cell's two indices each tell only what they decide, or they would seem to disagree.
QString HandStage::index_line(const IndexPlay& play, const CardSays& card) {
  const QString cell = CountWords::cell(play.cell);
  const QString index = CountWords::count(play.index);
  const bool is_one_of_two = std::ranges::count(card.index_plays, play.cell, &IndexPlay::cell) == 2;
  if (is_one_of_two && play.decides_surrender()) {
    return (play.at_or_above.surrenders ? tr("%1: from %2, surrender if allowed")
                                        : tr("%1: below %2, surrender if allowed"))
        .arg(cell, index);
  }
  const auto words = [is_one_of_two](Play each) {
    return CountWords::play(is_one_of_two ? each.taking(Action::surrender, false) : each).toLower();
  };
  return tr("%1: from %2, %3; below it, %4")
      .arg(is_one_of_two ? tr("Otherwise") : cell, index, words(play.at_or_above),
           words(play.below));
}

QString HandStage::card_line(const HandQuestion& question) {
  const CardSays& card = question.card;
  if (question.asked.is_insurance) {
    return card.insurance_index ? tr("Your card insures from a count of %1.")
                                      .arg(CountWords::count(*card.insurance_index))
                                : tr("Your card never insures.");
  }
  QStringList lines;
  if (card.unsplit_pair &&
      std::ranges::count(card.index_plays, *card.unsplit_pair, &IndexPlay::cell) == 0)
    lines << tr("%1: do not split").arg(CountWords::cell(*card.unsplit_pair));
  for (const IndexPlay& play : card.index_plays) lines << index_line(play, card);
  if (std::ranges::count(card.index_plays, card.cell, &IndexPlay::cell) == 0)
    lines << tr("%1: %2").arg(CountWords::cell(card.cell), CountWords::play(card.play).toLower());
  return tr("Your card, %1.").arg(lines.join(tr(". ")));
}

Stage::Lesson HandStage::lesson(const Asked& asked) const {
  const auto& question = asked.as<HandQuestion>();
  Table table{{{tr("Action")},
               {tr("EV"), tr("EV: the mean gain, per unit of the first bet.")},
               {tr("Cost"), tr("What this action loses against the best one, in bets.")},
               {}}};
  for (const practice::Choice& choice : question.choices)
    table.rows.push_back(choice_row({choice_name(choice.text)}, asked, choice, 4));
  return {tr("%1 is right").arg(choice_name(question.right_choice().text)), cost_sentence(asked),
          table, asked.given_place(), card_line(question)};
}

Stage::Terms HandStage::terms(const Asked& asked) const {
  const BlackjackPractice::Request& request = model_.practice.drill.answer()->request;
  const bool is_counted = asked.as<HandQuestion>().asked.count && request.counted;
  return Hourly::terms(tr("Edge that your play gives up"), model_.betting,
                       is_counted ? mean_bet(*request.counted, request.ramp) : 1);
}

QString HandStage::leak(const Asked& /*asked*/, const practice::Answer& example) const {
  const std::optional<AskedHand> hand = parse_asked_hand(example.question);
  if (!hand) return qt_text(example.topic);
  const QString what =
      hand->is_insurance
          ? tr("Against an ace")
          : CountWords::cell({row_of(hand->hand, model_.table.setup().rules), hand->upcard});
  return tr("%1: you chose %2").arg(what, choice_name(example.kind));
}

QString HandStage::analyzer(const Asked& asked) const {
  return asked.as<HandQuestion>().asked.count ? tr("Open with a shoe of this count")
                                              : tr("Open in the EV grid");
}

void HandStage::open_analyzer(const Asked& asked) {
  model_.show_asked(asked.as<HandQuestion>().asked);
  show_grid_();
}

}  // namespace explorer::ui
