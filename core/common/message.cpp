#include "core/common/message.hpp"

#include "core/common/numbers.hpp"

namespace explorer {

Message Message::verbatim(std::string text) {
  Message message;
  message.verbatim_ = std::move(text);
  return message;
}

void Message::add(double number) { add(verbatim(format_number(number))); }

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
