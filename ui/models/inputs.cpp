#include "ui/models/inputs.hpp"

#include "core/common/try.hpp"
#include "ui/models/input.hpp"

namespace explorer::ui {
namespace {

constexpr auto kDraftPrefix = "typed-";

QString stored_name(const Input& input) {
  return input.keeping() == Keeping::draft ? kDraftPrefix + input.name() : input.name();
}

}  // namespace

QVariantMap Inputs::values() const {
  QVariantMap values;
  for (const Input* input : all_) {
    if (input->keeping() == Keeping::not_kept) continue;
    if (const QVariant value = input->stored(); value.isValid())
      values[stored_name(*input)] = value;
  }
  return values;
}

Result<void> Inputs::check(const QVariantMap& values) const {
  for (auto entry = values.begin(); entry != values.end(); ++entry) {
    const std::string name = entry.key().toStdString();
    const auto found = std::ranges::find_if(all_, [&](const Input* input) {
      return input->keeping() == Keeping::stored && input->name() == entry.key();
    });
    // Which drafts there are depends on the other inputs, such as the game.
    const bool is_known = found != all_.end();
    if (!is_known && !entry.key().startsWith(kDraftPrefix))
      return fail(name, Message("unknown-input", "There is no input of this name."));
    const bool is_flag = is_known && (*found)->stored().typeId() == QMetaType::Bool;
    if ((entry->typeId() == QMetaType::Bool) != is_flag) {
      const Message wanted =
          is_flag ? Message("type", "true or false") : Message("type", "text in quotation marks");
      return fail(name, Message("wrong-type", "%1 should be %2.")
                            .with(quote(entry->toString().toStdString()), wanted));
    }
    if (is_known) {
      EXPLORER_CHECK(in_field(name, (*found)->check(*entry)));
    }
  }
  return {};
}

void Inputs::restore(const QVariantMap& values) {
  if (values == this->values()) return;
  for (Input* input : all_) {
    const QVariant value = values.value(input->name());
    if (input->keeping() == Keeping::stored && value.isValid() && value != input->stored())
      input->restore(value);
  }
  emit drafts_outdated();
  for (Input* input : all_) {
    if (input->keeping() == Keeping::draft) input->restore(values.value(stored_name(*input)));
  }
  emit edited();
}

}  // namespace explorer::ui
