#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace explorer {

// Words for a person, kept apart from their arguments so that the window can translate them.
//
//   Message("repeated-card", "The card %1 appears twice.").with("As")
//
// The code is stable, for programs. The translation build finds the two literals in the source.
class Message {
 public:
  Message() = default;
  Message(const char* code, const char* pattern) : code_(code), pattern_(pattern) {}

  // Text that is never translated, such as a card or what the user typed.
  static Message verbatim(std::string text);

  // Fills %1 to %9 with text, numbers or other messages.
  template <typename... Arguments>
  Message with(const Arguments&... arguments) && {
    (add(arguments), ...);
    return std::move(*this);
  }

  std::string_view code() const { return code_; }

  using Translator = std::string (*)(const char* code, const char* pattern);
  // In English, unless a translator is given.
  std::string text(Translator translate = nullptr) const;

 private:
  void add(const Message& message) { arguments_.push_back(message); }
  void add(std::string_view text) { add(verbatim(std::string(text))); }
  void add(double number);
  void add(std::integral auto number) { add(verbatim(std::to_string(number))); }

  const char* code_ = "";
  const char* pattern_ = nullptr;
  std::string verbatim_;
  std::vector<Message> arguments_;
};

}  // namespace explorer
