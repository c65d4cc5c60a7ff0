#include "ui/common/inputs.hpp"

#include <QAbstractButton>

#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "ui/common/choice.hpp"
#include "ui/common/field.hpp"

namespace explorer::ui {

void Inputs::add(const QString& name, Binding binding) {
  bindings_.emplace_back(name, std::move(binding));
}

void Inputs::add(const QString& name, Field* field) {
  field->setObjectName(name);
  field->problem()->setObjectName(name + "-problem");
  connect(field, &Field::accepted, this, &Inputs::changed);
  add(name, {[field] { return field->good_text(); },
             [field](const QVariant& value) { return field->check(value.toString()); },
             [field](const QVariant& value) { field->setText(value.toString()); }});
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
  add(name,
      {[button] { return button->isChecked(); }, [](const QVariant&) { return Result<void>(); },
       [button](const QVariant& value) { button->setChecked(value.toBool()); }});
}

QVariantMap Inputs::values() const {
  QVariantMap values;
  for (const auto& [name, binding] : bindings_) values[name] = binding.get();
  return values;
}

Result<void> Inputs::check(const QVariantMap& values) const {
  for (const QString& name : values.keys()) {
    if (std::ranges::count(bindings_, name, &std::pair<QString, Binding>::first) == 0)
      return fail(name.toStdString(), Message("unknown-input", "There is no input of this name."));
  }
  for (const auto& [name, binding] : bindings_) {
    if (!values.contains(name)) continue;
    if (const QVariant now = binding.get(); values[name].typeId() != now.typeId()) {
      const Message wanted = now.typeId() == QMetaType::Bool
                                 ? Message("type", "true or false")
                                 : Message("type", "text in quotation marks");
      return fail(name.toStdString(),
                  Message("wrong-type", "%1 should be %2.")
                      .with(quote(values[name].toString().toStdString()), wanted));
    }
    EXPLORER_CHECK(in_field(name.toStdString(), binding.check(values[name])));
  }
  return {};
}

void Inputs::restore(const QVariantMap& values) {
  for (const auto& [name, binding] : bindings_) {
    if (values.contains(name) && values[name] != binding.get()) binding.set(values[name]);
  }
}

}  // namespace explorer::ui
