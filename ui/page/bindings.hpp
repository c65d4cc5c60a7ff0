#pragma once

#include <QCheckBox>
#include <map>

#include "ui/design/choice.hpp"
#include "ui/design/field.hpp"
#include "ui/models/text_input.hpp"

class QCheckBox;

namespace explorer::ui {

// Controls that show an input and pass edits to it. Each takes the input's name as its own.

Field* field_for(TextInput& input);
QLayout* labelled_field(TextInput& input, const QString& label, int width,
                        const QString& tip = {});  // For a number.
QCheckBox* box_for(Flag& input, const QString& text, const QString& tip = {});
Choice* choice_of(KeyInput& input, const Choice::Items& items);

// `label_of` takes each of the input's values.
template <typename T, typename Labeller>
Choice* choice_for(ChoiceInput<T>& input, const Labeller& label_of) {
  Choice::Items items;
  for (const auto& [key, value] : input.options()) items.push_back({key, label_of(value)});
  return choice_of(input, items);
}

// For `choice_for`, where there are only a few values.
template <typename T>
auto labels(std::map<T, QString> by_value) {
  return [by_value = std::move(by_value)](const T& value) { return by_value.at(value); };
}

}  // namespace explorer::ui
