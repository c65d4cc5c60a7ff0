// What a game gives the trainer: questions, and the value of each answer. docs/practice.md gives
// the method.
#pragma once

#include <memory>
#include <random>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/result.hpp"

namespace explorer::practice {

using Random = std::mt19937_64;

// What a history is kept by: one drill, at one table, machine or spot.
struct Subject {
  std::string drill;  // "blackjack"
  std::string key;    // Equal for questions whose answers may be pooled.
  std::string title;
  std::string unit;  // Of values and costs: "bets".
  double base = 1;   // What a loss is a share of, in that unit: the bet or the pot.

  bool operator==(const Subject&) const = default;
};

// One way to answer a question.
struct Choice {
  std::string text;  // "Ah Kh"
  std::string kind;  // What it has in common with answers to other questions: "2 to a royal".
  double value = 0;
  bool is_right = false;  // By the standard that the user chose, which need not be perfect play.
};

// Each game derives its own, with what it takes to show it.
struct Question {
  Question() = default;
  Question(const Question&) = default;
  Question(Question&&) = default;
  Question& operator=(const Question&) = default;
  Question& operator=(Question&&) = default;
  virtual ~Question() = default;

  double best_value() const;
  bool is_best(const Choice& choice) const;
  const Choice& right_choice() const;       // The best of them.
  double cost(const Choice& choice) const;  // Against perfect play.
  double stake() const;                     // The cost of the cheapest mistake that has one.
  // These make right every choice that is worth at least this, or just this.
  void accept_from(double value);
  void accept_equals(double value);

  std::string text;   // "A,5 v 5". Its drill can make it again from this.
  std::string topic;  // Shared by the questions that a player learns as one: "soft 16 v 5".
  std::vector<Choice> choices;
  bool is_tricky = false;  // It is often missed, however little that costs.
  bool is_exact = true;  // If not, the values cannot tell right answers apart, and none has a cost.
};

using QuestionPointer = std::shared_ptr<const Question>;

struct Sampled {
  QuestionPointer question;
  double frequency = 0;  // The times a round that it stands for.
  double exposure = 1;   // What is bet on it, against the mean bet.
};

// It may be used from any thread.
class Drill {
 public:
  virtual ~Drill() = default;

  const Subject& subject() const { return subject_; }
  // Questions as the game deals them. On average, the sum over a sample of frequency times exposure
  // times cost is the cost of a round.
  virtual Result<std::vector<Sampled>> sample(Random& random, std::stop_token stop) const = 0;
  // Null if the drill, as it is set now, does not ask it.
  virtual QuestionPointer recall(std::string_view text, std::stop_token stop) const = 0;

 protected:
  explicit Drill(Subject subject) : subject_(std::move(subject)) {}

 private:
  Subject subject_;
};

using DrillPointer = std::shared_ptr<const Drill>;

bool is_equal_value(double one, double other);  // But for rounding.
// A place among weights, by its share of their sum, which must be above 0.
std::size_t pick_by_weight(const std::vector<double>& weights, Random& random);

}  // namespace explorer::practice
