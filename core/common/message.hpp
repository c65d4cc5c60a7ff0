#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace explorer {

// What kind of failure a message tells of, for a caller that treats some apart.
enum class Fault : std::uint8_t {
  bad_input,
  cancelled,
  unavailable,  // The input is sound, and the machine or another program is at fault.
  encoding,     // Another encoding may read the file.
  needs_flop,   // The file does not say which flop it is about.
  no_hands,     // The ranges cannot meet on this board.
  unlike,       // Results of other settings, which the user may pool all the same.
};

// Words for a person, kept apart from their arguments so that the window can translate them.
//
//   Message("repeated-card", "The card %1 appears twice.").with("As")
//
// The code is stable, for programs. The translation build finds the two literals in the source.
class Message {
 public:
  // Out of line, since nearly every function can fail, and would carry copies of these.
  Message();
  Message(const char* code, const char* pattern);
  Message(const Message& other);
  Message(Message&& other) noexcept;
  Message& operator=(const Message& other);
  Message& operator=(Message&& other) noexcept;
  ~Message();

  // Text that is never translated, such as a card or what the user typed.
  static Message verbatim(std::string text);

  // Fills %1 to %9 with text, numbers or other messages.
  template <typename... Arguments>
  Message with(const Arguments&... arguments) && {
    (add(arguments), ...);
    return std::move(*this);
  }

  Message as(Fault fault) && {
    fault_ = fault;
    return std::move(*this);
  }

  // Stands for the words where there is no translator, since scripts read the command line.
  Message spelled(std::string text) && {
    verbatim_ = std::move(text);
    return std::move(*this);
  }

  std::string_view code() const { return code_; }
  Fault fault() const { return fault_; }

  using Translator = std::string (*)(const char* code, const char* pattern);
  // In English, unless a translator is given.
  std::string text(Translator translate = nullptr) const;

 private:
  void add(const Message& message);
  void add(std::string_view text);
  void add(double number);
  void add(std::integral auto number) { add(std::to_string(number)); }

  const char* code_ = "";
  const char* pattern_ = nullptr;
  Fault fault_ = Fault::bad_input;
  std::string verbatim_;
  std::vector<Message> arguments_;
};

}  // namespace explorer
