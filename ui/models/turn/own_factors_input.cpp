#include "ui/models/turn/own_factors_input.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include "core/common/try.hpp"
#include "ui/models/turn/optional_rule.hpp"

namespace explorer::ui {

using namespace holdem;

OwnFactorsInput::OwnFactorsInput(Inputs& inputs)
    : list_(inputs, "own-factors", {}, read_list, write_list),
      name(inputs, "own-name", std::bind_front(&OwnFactorsInput::parse_name, this),
           qt_text(unused_factor_name(factors())), Keeping::draft),
      rule(inputs, "own-rule", blank_or(CardRule::parse), {}, Keeping::draft) {
  name.on_edit([this] { take_drafts(); });
  rule.on_edit([this] {
    take_drafts();
    if (edited() != nullptr && on_rule_edit) on_rule_edit();
  });
  QObject::connect(&inputs, &Inputs::drafts_outdated, &list_, [this] { show_drafts(); });
}

const OwnFactor* OwnFactorsInput::edited() const {
  return edited_place() < factors().size() ? &factors()[edited_place()] : nullptr;
}

void OwnFactorsInput::edit(std::size_t place) {
  if (place == edited_place()) return;
  list_.set({factors(), std::min(place, factors().size())});
  show_drafts();
}

void OwnFactorsInput::remove_edited() {
  if (edited() == nullptr) return;
  List list = list_.value();
  list.factors.erase(list.factors.begin() + static_cast<std::ptrdiff_t>(list.edited));
  list.edited -= std::min<std::size_t>(list.edited, 1);
  list_.set(std::move(list));
  show_drafts();
}

void OwnFactorsInput::set_is_term(bool is_term) {
  if (edited() == nullptr) return;
  List list = list_.value();
  list.factors[list.edited].is_term = is_term;
  list_.set(std::move(list));
}

void OwnFactorsInput::append(Joint joint, const QString& term) {
  static const QRegularExpression has_or(R"((^|[\s)])or[\s(])",
                                         QRegularExpression::CaseInsensitiveOption);
  const bool is_and = joint == Joint::both || joint == Joint::but_not;
  const QString operand = joint == Joint::but_not || joint == Joint::or_not ? "not " + term : term;
  const QString so_far = rule.text().trimmed();
  // Only an "or" outside every parenthesis binds more loosely than the new "and".
  QString outside = so_far;
  for (static const QRegularExpression group(R"(\([^()]*\))"); outside.contains(group);)
    outside.replace(group, " x ");
  const QString left = is_and && outside.contains(has_or) ? '(' + so_far + ')' : so_far;
  rule.type(so_far.isEmpty() ? operand : left + (is_and ? " and " : " or ") + operand);
}

Result<OwnFactorsInput::List> OwnFactorsInput::read_list(const QVariant& stored) {
  List list;
  if (stored.toString().isEmpty()) return list;
  const QJsonObject json = QJsonDocument::fromJson(stored.toString().toUtf8()).object();
  const auto damaged = fail(Message(
      "bad-stored-factors", "This should hold a list of factors, each with a name and a rule."));
  const int edited = json["edited"].toInt(-1);
  if (!json["factors"].isArray() || edited < 0 || edited > json["factors"].toArray().size())
    return damaged;
  list.edited = edited;
  for (const QJsonValue entry : json["factors"].toArray()) {
    if (!entry["name"].isString() || !entry["rule"].isString() || !entry["term"].isBool())
      return damaged;
    EXPLORER_CHECK(add_factor(list.factors, entry["name"].toString().toStdString(),
                              entry["rule"].toString().toStdString()));
    list.factors.back().is_term = entry["term"].toBool();
  }
  return list;
}

QVariant OwnFactorsInput::write_list(const List& list) {
  if (list.factors.empty()) return QString("");
  QJsonArray entries;
  for (const auto& [its_name, its_rule, is_term] : list.factors)
    entries.append(QJsonObject{
        {"name", qt_text(its_name)}, {"rule", qt_text(its_rule.text())}, {"term", is_term}});
  const QJsonObject json{{"edited", static_cast<int>(list.edited)}, {"factors", entries}};
  return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

Result<std::string> OwnFactorsInput::parse_name(const std::string& text) const {
  OwnFactors others = factors();
  if (edited() != nullptr)
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(edited_place()));
  return parse_factor_name(text, others);
}

void OwnFactorsInput::take_drafts() {
  List list = list_.value();
  if (edited() != nullptr) {
    OwnFactor& factor = list.factors[list.edited];
    if (name.is_readable()) factor.name = name.value();
    if (rule.is_readable()) factor.rule = rule.value().value_or(factor.rule);
  } else if (name.is_readable() && rule.is_readable() && rule.value()) {
    list.factors.push_back({name.value(), *rule.value()});
  }
  list_.show(std::move(list));
}

void OwnFactorsInput::show_drafts() {
  name.show(qt_text(edited() != nullptr ? edited()->name : unused_factor_name(factors())));
  rule.show(edited() != nullptr ? qt_text(edited()->rule.text()) : QString());
}

}  // namespace explorer::ui
