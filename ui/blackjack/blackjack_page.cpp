#include "ui/blackjack/blackjack_page.hpp"

#include <QTabWidget>

#include "ui/blackjack/card_sheet.hpp"
#include "ui/blackjack/counting_view.hpp"
#include "ui/blackjack/rules_panel.hpp"
#include "ui/blackjack/shoe_panel.hpp"
#include "ui/blackjack/words.hpp"
#include "ui/common/busy_overlay.hpp"
#include "ui/common/choice.hpp"
#include "ui/common/format.hpp"

namespace explorer::ui {
namespace {

using namespace blackjack;

Result<std::optional<Hand>> parse_optional_hand(const std::string& text) {
  if (trim(fold_width(text)).empty()) return std::nullopt;
  return parse_hand(text);
}

QString stored_shoe(const Shoe& shoe) { return shoe.infinite ? "inf" : qt_text(to_string(shoe)); }

Result<Shoe> parse_stored_shoe(const QVariant& stored) {
  return stored == "inf" ? Shoe::infinite_deck() : parse_shoe(stored.toString().toStdString());
}

}  // namespace

BlackjackPage::BlackjackPage(JobRunner& runner)
    : analysis_job_(new Job(runner, this)),
      effects_job_(new Job(runner, this)),
      preset_(new Choice),
      upcard_(new Choice),
      hand_(new ValueField<std::optional<Hand>>(parse_optional_hand, {})),
      problem_(new Note(Note::Tone::error)),
      upcard_problem_(new Note(Note::Tone::error)),
      rules_panel_(new RulesPanel),
      shoe_panel_(new ShoePanel(inputs())),
      overall_(new Figure("overall-ev", tr("Overall EV (your edge)"),
                          tr("The mean gain per round with best play, before any card is dealt."))),
      against_upcard_(new Figure(
          "upcard-ev", {},
          tr("The mean gain once the upcard is known, before your cards and any peek."))),
      insurance_(new Figure("insurance-ev", tr("Insurance EV"),
                            tr("Per unit of the insurance bet, which is offered against an ace and "
                               "pays 2:1. It is not part of the overall EV."))),
      play_(new PlayView),
      counting_(new CountingView(runner, inputs())) {
  arrange(make_panel(), {overall_, against_upcard_, insurance_});
  add_view(play_, tr("Play"));
  add_view(counting_, tr("Counting"));
  new BusyOverlay(*analysis_job_, results());
  bind_setup();
  inputs().add("upcard", upcard_);
  inputs().add("hand", hand_);
  hand_->set_needed(false);

  connect(preset_, &Choice::chosen, this, &BlackjackPage::load_preset);
  connect(rules_panel_, &RulesPanel::edited, this, &BlackjackPage::edit_rule);
  connect(shoe_panel_, &ShoePanel::edited, this, &BlackjackPage::recompute);
  connect(upcard_, &Choice::chosen, this, &BlackjackPage::show_results);
  connect(hand_, &Field::accepted, this, &BlackjackPage::show_results);
  connect(play_, &PlayView::upcard_picked, this,
          [this](Value upcard) { upcard_->choose(qt_text(to_string(upcard))); });
  connect(play_, &PlayView::row_picked, hand_, [this] { hand_->type_text({}); });
  connect(counting_, &CountingView::shoe_chosen, this, [this](const Shoe& shoe) {
    shoe_panel_->edit(shoe);
    views()->setCurrentWidget(play_);
  });
  load_preset();
}

QWidget* BlackjackPage::make_panel() {
  for (const Preset& preset : presets())
    preset_->addItem(BlackjackWords::preset(preset.id), qt_text(preset.id));
  for (const Value upcard : kUpcards)
    upcard_->addItem(qt_text(to_string(upcard)), qt_text(to_string(upcard)));
  preset_->setObjectName("preset");
  preset_->setPlaceholderText(tr("Your own table"));
  upcard_->choose("5");
  hand_->setPlaceholderText(tr("such as A,5,2"));
  problem_->setObjectName("table-problem");

  auto* details = new QTabWidget;
  details->setObjectName("table-details");
  details->setDocumentMode(true);
  details->addTab(rules_panel_, tr("Rules"));
  details->addTab(shoe_panel_, tr("Shoe"));
  auto* form = new Form;
  form->add(tr("Dealer's upcard"), upcard_, tr("T is any ten or face card."));
  form->add_wide(upcard_problem_);
  form->add(tr("Your hand"), hand_,
            tr("Type a hand of any length to see each action's EV and what each mistake costs."));
  form->add(tr("Table"), preset_,
            tr("Classic is the textbook model: an infinite deck, and only stand or hit."));
  form->add_wide(problem_);
  form->add_wide(details);
  return form;
}

void BlackjackPage::bind_setup() {
  for (const Setting setting : kSettings.values()) {
    if (setting == Setting::decks || setting == Setting::blackjack_pays) continue;
    inputs().add(qt_text(kSettings[setting]),
                 {[this, setting] { return qt_text(setting_value(setup(), setting)); },
                  [setting](const QVariant& value) {
                    return without_value(with_setting({}, setting, value.toString().toStdString()));
                  },
                  [this, setting](const QVariant& value) {
                    edit_rule(setting, value.toString().toStdString());
                  }});
  }
  Field* payout = rules_panel_->payout();
  const QString payout_name = qt_text(kSettings[Setting::blackjack_pays]);
  inputs().follow(payout_name, payout);
  inputs().add(payout_name,
               {[this, payout] {
                  return payout->is_bad()
                             ? payout->typed_text()
                             : qt_text(setting_value(setup(), Setting::blackjack_pays));
                },
                {},
                [this, payout](const QVariant& value) {
                  payout->drop_bad_text();
                  const QString text = value.toString();
                  payout->can_read(text) ? edit_rule(Setting::blackjack_pays, text.toStdString())
                                         : payout->type_text(text);
                }});
  const auto bind_shoe = [this](const QString& name, auto get, auto set) {
    inputs().add(name,
                 {[this, get] { return stored_shoe((shoe_panel_->*get)()); },
                  [](const QVariant& value) { return without_value(parse_stored_shoe(value)); },
                  [this, set](const QVariant& value) {
                    (shoe_panel_->*set)(*parse_stored_shoe(value));
                    recompute();
                  }});
  };
  bind_shoe("shuffled-shoe", &ShoePanel::shuffled_shoe, &ShoePanel::set_shuffled_shoe);
  bind_shoe("shoe", &ShoePanel::shoe, &ShoePanel::set_shoe);
}

void BlackjackPage::make_card(const CardUse& use) {
  if (solved_ && bad_field() == nullptr)
    use(BlackjackSheet::card(solved_->analysis, solved_->grid));
}

Setup BlackjackPage::setup() const { return {rules_, shoe_panel_->shoe()}; }

void BlackjackPage::load_preset() {
  const Setup preset = find_preset(preset_->key().toStdString()).value();
  rules_ = preset.rules;
  rules_panel_->payout()->drop_bad_text();
  shoe_panel_->set_shuffled_shoe(preset.shoe);
  recompute();
}

void BlackjackPage::edit_rule(Setting setting, const std::string& value) {
  const Setup changed = with_setting(setup(), setting, value).value();
  rules_ = changed.rules;
  if (setting == Setting::decks) shoe_panel_->set_shuffled_shoe(changed.shoe);
  recompute();
}

void BlackjackPage::recompute() {
  const auto preset =
      std::ranges::find(presets(), Setup{rules_, shoe_panel_->shuffled_shoe()}, &Preset::setup);
  preset_->show_key(preset == presets().end() ? QString() : qt_text(preset->id));
  rules_panel_->show_setup(setup());
  rules_panel_->fade_effects();
  effects_job_->abandon();
  if (!must_wait()) analyze_table();
  emit inputs().changed();
}

void BlackjackPage::analyze_table() {
  analysis_job_->run(
      [setup = setup(), before = solved_](std::stop_token stop) {
        return analyze(setup.rules, setup.shoe, stop).map([&](const Analysis& analysis) {
          SolvedTable solved{analysis, strategy_grid(analysis)};
          if (before) solved.flipped = flipped_cells(before->grid, solved.grid);
          return solved;
        });
      },
      [this](const Result<SolvedTable>& solved) { accept(solved); });
}

void BlackjackPage::accept(const Result<SolvedTable>& solved) {
  problem_->say(solved ? QString() : translated(solved.error().cause));
  if (!solved) return;
  solved_ = std::make_shared<const SolvedTable>(*solved);
  show_results();
  counting_->set_scene({setup(), shoe_panel_->shuffled_shoe()});
  compute_rule_effects();
}

void BlackjackPage::compute_rule_effects() {
  effects_job_->start(
      [this, setup = setup(), edge = solved_->analysis.overall_ev()](const JobContext& job) {
        for (const Setting setting : kSettings.values()) {
          const auto effects = rule_effects(setup, edge, setting, job.stop);
          if (job.stop.stop_requested()) return;
          job.deliver([this, setting, effects] { rules_panel_->show_effects(setting, effects); });
        }
      });
}

void BlackjackPage::show_results() {
  if (!solved_) return;
  const Analysis& analysis = solved_->analysis;
  const Value upcard = parse_value(upcard_->key().toStdString()).value();
  std::optional<Hand> hand = hand_->is_bad() ? std::nullopt : hand_->value();
  const Result<void> playable =
      hand ? without_value(analysis.decide(*hand, upcard)) : Result<void>();
  const Result<void> shown = analysis.check_upcard(upcard);
  upcard_problem_->say(shown ? QString() : translated(shown.error().cause));
  hand_->set_problem(playable || !shown ? QString() : translated(playable.error().cause));
  if (!playable) hand.reset();

  const auto show_ev = [](Figure* figure, double ev) {
    figure->set(signed_fixed(100 * ev, 3) + '%', ev);
  };
  show_ev(overall_, analysis.overall_ev());
  against_upcard_->set_caption(tr("EV against %1").arg(upcard_->key()));
  against_upcard_->set({});
  insurance_->set({});
  if (shown) {
    show_ev(against_upcard_, analysis.upcard_ev(upcard));
    if (upcard == Value::ace)
      show_ev(insurance_, analysis.insurance_ev(hand.value_or(Hand())).value());
  }
  play_->set_scene({solved_, upcard, hand});
}

}  // namespace explorer::ui
