#pragma once

#include <string>
#include <tl/expected.hpp>
#include <utility>

#include "core/common/message.hpp"

namespace explorer {

// Bad input: which field holds it, and why it was refused.
struct Error {
  std::string field;  // Empty where the caller knows better, as with a lone number.
  Message cause;

  bool is(Fault fault) const { return cause.fault() == fault; }
  std::string text() const { return field.empty() ? cause.text() : field + ": " + cause.text(); }
};

template <typename T>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(std::string field, Message cause) {
  return tl::unexpected(Error{std::move(field), std::move(cause)});
}

inline tl::unexpected<Error> fail(Message cause) { return fail({}, std::move(cause)); }

inline tl::unexpected<Error> cancelled() {
  return fail(Message("cancelled", "Cancelled.").as(Fault::cancelled));
}

// For a caller that only asks whether the input is good.
template <typename T>
Result<void> without_value(const Result<T>& result) {
  if (!result) return tl::unexpected(result.error());
  return {};
}

// Says which field an error came from.
template <typename T>
Result<T> in_field(const std::string& field, Result<T> result) {
  if (!result) result.error().field = field;
  return result;
}

}  // namespace explorer
