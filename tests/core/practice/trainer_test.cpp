#include "tests/support/practising.hpp"

namespace explorer::test::training {

using namespace practice;

// A hundred questions "0" to "99", as likely as each other. Missing number n costs (n + 1) / 400.
class NumberDrill : public Drill {
 public:
  NumberDrill() : Drill({"numbers"}) {
    for (int number = 0; number < 100; ++number) {
      auto question = std::make_shared<Question>();
      question->text = question->topic = std::to_string(number);
      question->choices = {{"yes", "yes", 0, true}, {"no", "no", -(number + 1) / 400.0}};
      all_.push_back({question, 0.01});
    }
  }
  Result<std::vector<Sampled>> sample(Random& /*random*/, std::stop_token /*stop*/) const override {
    return all_;
  }
  QuestionPointer recall(std::string_view text, std::stop_token /*stop*/) const override {
    return all_.at(std::stoi(std::string(text))).question;
  }

 private:
  std::vector<Sampled> all_;
};

std::vector<int> reviews_in(const std::vector<Answer>& answers) {
  std::vector<int> places;
  for (int place = 0; place < std::ssize(answers); ++place) {
    if (answers[place].is_review()) places.push_back(place);
  }
  return places;
}

TEST(Trainer, AMissComesBackAtGrowingIntervalsAndThenNoMore) {
  int asked = 0;
  const auto misses_the_first = [&](const Question& question) {
    return question.choices[asked++ == 0 ? 1 : 0];
  };
  const std::vector<Answer> answers =
      practise(NumberDrill(), Dealing::leaning, 400, misses_the_first);
  EXPECT_THAT(reviews_in(answers), testing::ElementsAre(3, 11, 31, 81, 201));
  for (const int place : reviews_in(answers))
    EXPECT_EQ(answers[place].question, answers[0].question);

  asked = 0;
  EXPECT_THAT(reviews_in(practise(NumberDrill(), Dealing::as_the_game, 100, misses_the_first)),
              testing::IsEmpty());
}

TEST(Trainer, MissingItAgainStartsTheIntervalsAgain) {
  int asked = 0;
  const auto pupil = [&](const Question& question) {
    const int place = asked++;
    return question.choices[place == 0 || place == 11 ? 1 : 0];
  };
  EXPECT_THAT(reviews_in(practise(NumberDrill(), Dealing::leaning, 45, pupil)),
              testing::ElementsAre(3, 11, 14, 22, 42));
}

TEST(Trainer, ABeginnerStillMeetsNewHands) {
  const auto answers = practise(NumberDrill(), Dealing::leaning, 200,
                                [](const Question& question) { return question.choices[1]; });
  const std::vector<int> reviews = reviews_in(answers);
  EXPECT_GT(reviews.size(), 90U);
  EXPECT_EQ(std::ranges::adjacent_find(reviews, [](int one, int next) { return next == one + 1; }),
            reviews.end());
}

TEST(Trainer, DealingAheadCountsTheQuestionInHandAndNeverRepeatsItAsAReview) {
  const NumberDrill drill;
  Random random(1);
  const Dealt missed{drill.recall("5", {}), 1};
  const Dealt other{drill.recall("6", {}), 1};
  const Schedule schedule(std::vector{score(missed, missed.question->choices[1], {}),
                                      score(other, other.question->choices[0], {})});
  EXPECT_FALSE(good(deal(drill, schedule, Dealing::leaning, random)).is_review());
  EXPECT_EQ(good(deal(drill, schedule, Dealing::leaning, random, &other)).question,
            missed.question);
  EXPECT_FALSE(good(deal(drill, schedule, Dealing::leaning, random, &missed)).is_review());
}

TEST(Trainer, LeaningDealsMoreOfWhatCostsMuchAndOfWhatWasMissed) {
  const auto times = [](Dealing dealing, const Pupil& pupil, int from, int to) {
    return static_cast<double>(std::ranges::count_if(
        practise(NumberDrill(), dealing, 4000, pupil), [&](const Answer& answer) {
          return !answer.is_review() && std::stoi(answer.question) >= from &&
                 std::stoi(answer.question) <= to;
        }));
  };
  EXPECT_NEAR(times(Dealing::as_the_game, best_choice, 0, 9), 400, 60);
  EXPECT_GT(times(Dealing::leaning, best_choice, 90, 99),
            2 * times(Dealing::leaning, best_choice, 0, 9));
  const auto misses_fifty = [](const Question& question) {
    return question.choices[question.text == "50" ? 1 : 0];
  };
  EXPECT_GT(times(Dealing::leaning, misses_fifty, 50, 50),
            5 * times(Dealing::leaning, best_choice, 50, 50));
}

TEST(Trainer, TheLossIsUnbiasedAndItsIntervalHoldsUnderBothKindsOfDealing) {
  constexpr int kPlayers = 200;
  constexpr double kExact = 0.01 * (10 + 20 + 30 + 40 + 50 + 60 + 70 + 80 + 90 + 100) / 400;
  const auto misses_nines = [](const Question& question) {
    return question.choices[question.text.ends_with('9') ? 1 : 0];
  };
  for (const Dealing dealing : kDealings) {
    double mean = 0;
    int held = 0;
    for (int seed = 0; seed < kPlayers; ++seed) {
      const Loss loss = *summarize(practise(NumberDrill(), dealing, 150, misses_nines, seed)).loss;
      mean += loss.value / kPlayers;
      held += loss.low < kExact && kExact < loss.high ? 1 : 0;
    }
    EXPECT_NEAR(mean, kExact, 0.06 * kExact);
    EXPECT_GE(held, 0.93 * kPlayers);
  }
}

Answer answered(const std::string& topic, double cost, double weight = 1) {
  return {.topic = topic,
          .kind = "no",
          .is_right = cost == 0,
          .cost = cost,
          .stake = 1,
          .weight = weight};
}

TEST(Summary, WithEqualMistakesItsIntervalIsThePoissonOne) {
  std::vector<Answer> answers(100, answered("a", 0));
  EXPECT_NEAR(summarize(answers).loss->high, -std::log(0.025) / 100, 1e-9);
  // Half the chi-squared quantiles: 3.247 at 2.5% with 10 degrees, and 23.337 at 97.5% with 12.
  std::fill_n(answers.begin(), 5, answered("a", 1));
  const Loss loss = *summarize(answers).loss;
  EXPECT_DOUBLE_EQ(loss.value, 0.05);
  EXPECT_NEAR(loss.low, 3.247 / 200, 1e-5);
  EXPECT_NEAR(loss.high, 23.337 / 200, 1e-5);
  EXPECT_EQ(summarize(answers, 95).loss->value, 0);
}

TEST(Summary, NamesTheThreeLeaksThatCostMostInPlayAndLeavesReviewsOut) {
  const Summary summary = summarize(std::vector{
      answered("dear but rare", 1, 0.1), answered("common", 0.2, 2), answered("twice", 0.15),
      answered("twice", 0.15), answered("least", 0.05), answered("least", 0.05, 0)});
  EXPECT_EQ(summary.fresh, 5);
  EXPECT_DOUBLE_EQ(summary.loss->value, 0.85 / 5);
  ASSERT_EQ(summary.leaks.size(), 3U);
  EXPECT_EQ(summary.leaks[0].example.topic, "common");
  EXPECT_EQ(summary.leaks[1].times, 2);
  EXPECT_DOUBLE_EQ(summary.leaks[2].loss, 0.1 / 5);
  EXPECT_FALSE(summarize({}).loss);
}

TEST(Summary, ProgressShowsAPlayerLearning) {
  std::vector<Answer> answers(50, answered("a", 0.5));
  answers.resize(123, answered("a", 0));
  const Progress progress = progress_of(answers);
  EXPECT_DOUBLE_EQ(progress.points.front().loss, 0.5);
  EXPECT_EQ(progress.points[14].answers, 75);
  EXPECT_DOUBLE_EQ(progress.points[14].share_right, 0.5);
  EXPECT_EQ(progress.points.back().answers, 123);
  EXPECT_EQ(progress.points.back().loss, 0);
}

}  // namespace explorer::test::training
