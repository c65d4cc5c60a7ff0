#include "ui/common/inputs.hpp"

#include <QAbstractButton>
#include <QPointer>

#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "ui/common/choice.hpp"
#include "ui/common/field.hpp"

namespace explorer::ui {
namespace {

constexpr auto kDraftPrefix = "typed-";

}  // namespace

void Inputs::add(const QString& name, Binding binding) {
  bindings_.emplace_back(name, std::move(binding));
}

void Inputs::follow(const QString& name, Field* field) const {
  field->setObjectName(name);
  field->problem()->setObjectName(name + "-problem");
  field->leave_undo_to_window();
  connect(field, &Field::typed, this, &Inputs::changed);
}

void Inputs::add(const QString& name, Field* field) {
  follow(name, field);
  fields_[name] = field;
  add(name, {[field] { return field->typed_text(); },
             {},
             [field](const QVariant& value) { field->type_text(value.toString()); }});
}

void Inputs::add_draft(const QString& name, Draft draft) {
  drafts_[kDraftPrefix + name] = std::move(draft);
}

void Inputs::add_draft(const QString& name, Field* field) {
  follow(name, field);
  const QPointer<Field> alive(field);
  add_draft(name, {[alive] {
                     return alive && alive->is_bad() ? std::optional(alive->typed_text())
                                                     : std::nullopt;
                   },
                   [alive](const std::optional<QString>& text) {
                     if (alive) text ? alive->type_text(*text) : alive->drop_bad_text();
                   }});
}

void Inputs::add(const QString& name, Choice* choice) {
  choice->setObjectName(name);
  connect(choice, &Choice::chosen, this, &Inputs::changed);
  const auto check = [choice](const QVariant& value) -> Result<void> {
    std::vector<std::string> keys(choice->count());
    for (int item = 0; item < choice->count(); ++item)
      keys[item] = choice->itemData(item).toString().toStdString();
    if (choice->findData(value) >= 0) return {};
    return fail(Message("unknown-choice", "%1 is not one of: %2.")
                    .with(quote(value.toString().toStdString()), join(keys, ", ")));
  };
  add(name, {[choice] { return choice->key(); }, check,
             [choice](const QVariant& value) { choice->choose(value.toString()); }});
}

void Inputs::add(const QString& name, QAbstractButton* button) {
  button->setObjectName(name);
  connect(button, &QAbstractButton::toggled, this, &Inputs::changed);
  add(name, {[button] { return button->isChecked(); },
             {},
             [button](const QVariant& value) { button->setChecked(value.toBool()); }});
}

QVariantMap Inputs::values() const {
  QVariantMap values;
  for (const auto& [name, binding] : bindings_) values[name] = binding.get();
  for (const auto& [name, draft] : drafts_) {
    if (const auto text = draft.get()) values[name] = *text;
  }
  return values;
}

Result<void> Inputs::check(const QVariantMap& values) const {
  for (const auto& [name, value] : values.asKeyValueRange()) {
    const auto bound = std::ranges::find(bindings_, name, &std::pair<QString, Binding>::first);
    const bool is_bound = bound != bindings_.end();
    if (!is_bound && !name.startsWith(kDraftPrefix))
      return fail(name.toStdString(), Message("unknown-input", "There is no input of this name."));
    const bool is_flag = is_bound && bound->second.get().typeId() == QMetaType::Bool;
    if ((value.typeId() == QMetaType::Bool) != is_flag) {
      const Message wanted =
          is_flag ? Message("type", "true or false") : Message("type", "text in quotation marks");
      return fail(name.toStdString(), Message("wrong-type", "%1 should be %2.")
                                          .with(quote(value.toString().toStdString()), wanted));
    }
    if (!is_bound || !bound->second.check) continue;
    EXPLORER_CHECK(in_field(name.toStdString(), bound->second.check(value)));
  }
  return {};
}

void Inputs::restore(const QVariantMap& values) {
  if (values == this->values()) return;
  for (const auto& [name, draft] : drafts_) draft.set(std::nullopt);
  for (const auto& [name, binding] : bindings_) {
    if (values.contains(name) && values[name] != binding.get()) binding.set(values[name]);
  }
  // A later input may have shown a value of its own in a field.
  for (const auto& [name, field] : fields_) {
    const QString text = values.value(name, field->typed_text()).toString();
    if (text != field->typed_text() && !field->can_read(text)) field->type_text(text);
  }
  for (const auto& [name, draft] : drafts_) {
    if (values.contains(name)) draft.set(values[name].toString());
  }
}

}  // namespace explorer::ui
