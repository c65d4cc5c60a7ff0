#pragma once

#include "core/holdem/turns/own_factors.hpp"
#include "ui/models/text_input.hpp"

namespace explorer::ui {

// The user's own factors, one of which is being edited. Each edit that can be read counts at once.
class OwnFactorsInput {
 public:
  enum class Joint : std::uint8_t { both, but_not, either, or_not };

  explicit OwnFactorsInput(Inputs& inputs);

  const holdem::OwnFactors& factors() const { return list_.value().factors; }
  // One past the last is a new factor, which joins them once it has a rule.
  std::size_t edited_place() const { return list_.value().edited; }
  const holdem::OwnFactor* edited() const;  // Null for a new one.

  void edit(std::size_t place);
  void remove_edited();
  void set_is_term(bool is_term);
  // Joins a term to all of the rule so far.
  void append(Joint joint, const QString& term);

  std::function<void()> on_rule_edit;

 private:
  struct List {
    holdem::OwnFactors factors;
    std::size_t edited = 0;

    bool operator==(const List&) const = default;
  };

  static Result<List> read_list(const QVariant& stored);
  static QVariant write_list(const List& list);
  Result<std::string> parse_name(const std::string& text) const;
  void take_drafts();
  void show_drafts();

  ValueInput<List> list_;

 public:
  // After the list, by which they are read.
  Typed<std::string> name;
  Typed<std::optional<holdem::CardRule>> rule;  // Blank leaves the factor as it is.
};

}  // namespace explorer::ui
