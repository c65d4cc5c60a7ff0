#include "ui/models/blackjack/blackjack_practice.hpp"

#include "core/blackjack/practice/counted_drill.hpp"
#include "core/blackjack/practice/counting_drill.hpp"

namespace explorer::ui {
namespace {

using namespace blackjack;

Result<practice::DrillPointer> make_drill(const BlackjackPractice::Request& request,
                                          const std::stop_token& stop) {
  switch (request.kind) {
    case BlackjackPractice::Kind::hands:
      return plain_drill(*request.analysis, request.options, request.basic);
    case BlackjackPractice::Kind::counted_hands:
      return counted_drill(*request.counts, request.options, request.ramp, stop);
    default:
      return counting_drill(*request.counts, request.ramp, request.run_length);
  }
}

}  // namespace

BlackjackPractice::BlackjackPractice(TabModel& tab)
    : kind(tab.inputs(), "practice-drill",
           {{"hands", Kind::hands},
            {"hands-with-count", Kind::counted_hands},
            {"counting", Kind::counting}}),
      grading(tab.inputs(), "practice-grading",
              {{"card", Grading::card}, {"perfect", Grading::perfect}}),
      asks_insurance(tab.inputs(), "practice-insurance"),
      run_length(tab.inputs(), "practice-cards", {{"5", 5}, {"10", 10}, {"15", 15}, {"26", 26}}),
      pace(tab.inputs(), "practice-pace", {0.2, 10}, 1.5),
      drill(
          tab,
          [](const Request& request, const auto& run) { return make_drill(request, run.stop); },
          Start::when_watched),
      trainer(tab) {
  constexpr int kUsualRun = 10;
  run_length.show(kUsualRun);
}

void BlackjackPractice::follow(Work& solved, const Analysis* analysis, CardModel& card,
                               CountingModel& counting) {
  const bool is_plain = kind.value() == Kind::hands;
  Snapshot<CardModel::Card>& played = is_plain ? card.plain : card.counted;
  if (drill.needs(is_plain ? std::vector<const TextInput*>() : counting.ramp_inputs(),
                  {&solved, &played})) {
    Request request{kind.value(), played.value()->table};
    if (kind.value() == Kind::counting) {
      request.run_length = run_length.value();
    } else {
      request.options = {played.value()->strategy, grading.value(), asks_insurance.value()};
    }
    if (is_plain) {
      request.analysis = *analysis;
      request.basic = played.value()->basic;
    } else {
      request.ramp = counting.played_ramp();
      request.counts = {counting.counts.answer(), counting.counts.current()};
      request.counted = request.counts->table;
    }
    drill.want(std::move(request));
  }
  trainer.follow(drill, drill.current());
}

}  // namespace explorer::ui
