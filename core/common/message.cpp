#include "core/common/message.hpp"

#include "core/common/numbers.hpp"

namespace explorer {

Message::Message() = default;
Message::Message(const char* code, const char* pattern) : code_(code), pattern_(pattern) {}
Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

Message Message::verbatim(std::string text) {
  Message message;
  message.verbatim_ = std::move(text);
  return message;
}

void Message::add(const Message& message) { arguments_.push_back(message); }
void Message::add(std::string_view text) { add(verbatim(std::string(text))); }
void Message::add(double number) { add(format_number(number)); }

std::string Message::text(Translator translate) const {
  if (pattern_ == nullptr || (translate == nullptr && !verbatim_.empty())) return verbatim_;
  const std::string pattern = translate != nullptr ? translate(code_, pattern_) : pattern_;
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const auto argument = static_cast<std::size_t>(pattern[at + 1] - '1');
    if (pattern[at] == '%' && argument < arguments_.size()) {
      text += arguments_[argument].text(translate);
      ++at;
    } else {
      text += pattern[at];
    }
  }
  return text;
}

}  // namespace explorer
