#include "ui/page/bindings.hpp"

#include "ui/design/labels.hpp"
#include "ui/design/layout.hpp"

namespace explorer::ui {

Field* field_for(TextInput& input) {
  auto* field = new Field(input.name());
  const auto show = [&input, field] {
    field->show_text(input.text());
    field->show_problem(input.problem() ? translated(*input.problem()) : QString());
  };
  show();
  QObject::connect(&input, &Input::changed, field, show);
  QObject::connect(field, &Field::typed, &input,
                   [&input, field] { input.type(field->typed_text()); });
  return field;
}

QLayout* labelled_field(TextInput& input, const QString& label, int width, const QString& tip) {
  Field* field = field_for(input)->for_number(width);
  return row_of({label_for(field, label, tip, Tone::quiet), field}, tokens::kTight);
}

QCheckBox* box_for(Flag& input, const QString& text, const QString& tip) {
  auto* box = new QCheckBox(text);
  box->setObjectName(input.name());
  box->setToolTip(tooltip(tip));
  box->setChecked(input.value());
  QObject::connect(&input, &Input::changed, box, [&input, box] { box->setChecked(input.value()); });
  QObject::connect(box, &QCheckBox::toggled, &input, [&input](bool is_on) { input.set(is_on); });
  return box;
}

Choice* choice_of(KeyInput& input, const Choice::Items& items) {
  auto* choice = new Choice(input.name(), items);
  choice->show_key(input.key());
  QObject::connect(&input, &Input::changed, choice,
                   [&input, choice] { choice->show_key(input.key()); });
  QObject::connect(choice, &Choice::chosen, &input,
                   [&input, choice] { input.choose(choice->key()); });
  return choice;
}

}  // namespace explorer::ui
