#include "ui/turn/cards_view.hpp"

#include "core/holdem/turns/verdict.hpp"
#include "ui/design/playing_cards.hpp"
#include "ui/design/theme.hpp"
#include "ui/page/bindings.hpp"
#include "ui/turn/tables.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

QString coloring_title(const CardListing::Coloring& coloring) {
  if (const Factor* factor = std::get_if<Factor>(&coloring))
    return CardsView::tr("Factor: %1").arg(TurnWords::factor(*factor).title);
  if (const Figure* figure = std::get_if<Figure>(&coloring))
    return CardsView::tr("%1, by turn card").arg(TurnWords::figure(*figure).name);
  return CardsView::tr("What each turn is worth");
}

QString filter_title(const CardListing::Filter& filter) {
  const Factor* factor = std::get_if<Factor>(&filter);
  return factor != nullptr ? CardsView::tr("Only: %1").arg(TurnWords::factor(*factor).title)
                           : CardsView::tr("All turn cards");
}

// An input has one value for all the user's factors, and its dropdown an item for each.
constexpr auto kOwnKey = "own";

template <typename T>
Choice* choice_with_own(ChoiceInput<T>& input, OwnFactorsInput& own) {
  auto* choice = new Choice(input.name());
  QObject::connect(choice, &Choice::chosen, &input, [&input, &own, choice] {
    const QString key = choice->key();
    if (key.startsWith(kOwnKey)) own.edit(key.section(':', 1).toUInt());
    input.choose(key.section(':', 0, 0));
  });
  return choice;
}

template <typename T>
void list_with_own(Choice& choice, const ChoiceInput<T>& input, QString (*title_of)(const T&),
                   const OwnFactorsInput& own, const QString& own_title) {
  const auto own_key = [](std::size_t place) { return kOwnKey + (':' + QString::number(place)); };
  Choice::Items items;
  for (const auto& [key, value] : input.options()) {
    if (key != kOwnKey) items.push_back({key, title_of(value)});
  }
  for (std::size_t place = 0; const OwnFactor& factor : own.factors())
    items.push_back({own_key(place++), own_title.arg(TurnWords::any_factor(factor).title)});
  choice.set_items(items);
  choice.show_key(input.key() != kOwnKey    ? input.key()
                  : own.edited() != nullptr ? own_key(own.edited_place())
                                            : items.front().key);
}

}  // namespace

CardsView::CardsView(TurnModel& model)
    : TurnsView(model),
      verdict_(Answer::sentence("verdict")),
      equity_(Answer::figure("mean-equity", TurnWords::measure(Measure::equity).meaning)),
      ev_(Answer::figure("mean-ev", TurnWords::figure(Figure::ev).meaning)),
      bet_(Answer::figure("mean-bet", TurnWords::figure(Figure::average_bet).meaning)),
      coloring_(choice_with_own(model.listing.coloring, model.own)),
      filter_(choice_with_own(model.listing.filter, model.own)),
      legend_(new Legend),
      grid_(new TableView("turn-grid", tr("Turn cards as a grid"), TableLook::tiles)),
      table_(new TableView("turn-table", tr("Turn cards and their factors"))),
      grid_panel_((new Panel(grid_))->titled(coloring_->as_title(tr("Colour by")), {legend_})) {
  grid_->fit_rows(30, 72);
  table_->fit_rows(22, 22);
  table_->allow_sorting();
  list_choices();
  Field* search = field_for(model.listing.search);
  search->setPlaceholderText(tr("rank or suit, such as A or h"));
  search->setAccessibleName(search->placeholderText());
  search->setFixedSize(210, tokens::kRowHeight);
  table_panel_ = (new Panel(table_))->titled(filter_->as_title(tr("Show")), {search});
  arrange({{verdict_, 49}, {equity_, 19}, {ev_, 16}, {bet_, 16}},
          column_of({{grid_panel_, 39}, {table_panel_, 61}}));
  follow(model.figures, {verdict_, equity_, ev_, bet_, grid_panel_},
         [this] { return TurnWords::subject(*model_.figures.value()); });
  follow(model.figures, {table_panel_}, [this] {
    return (listed_.size() < kTurnCount ? tr("%1 of the 49 turns").arg(listed_.size()) + " · "
                                        : QString()) +
           TurnWords::subject(*model_.figures.value());
  });

  connect(grid_, &TableView::opened, this,
          [this](int row, int column) { emit turn_picked(*DeckLayout().card_at(row, column)); });
  connect(table_, &TableView::opened, this, [this](int row, int column) {
    if (column == 0) emit turn_picked(listed_[row]);
  });
}

void CardsView::list_choices() {
  list_with_own(*coloring_, model_.listing.coloring, coloring_title, model_.own, tr("Factor: %1"));
  list_with_own(*filter_, model_.listing.filter, filter_title, model_.own, tr("Only: %1"));
}

void CardsView::refresh() {
  list_choices();
  if (!has_turns()) return;
  const TurnFigures& figures = *model_.figures.value();
  show_verdict(figures);
  show_means(figures);
  show_grid(figures);
  listed_ = model_.listing.listed(figures);
  table_->set_table(TurnTables::cards(figures, listed_));
  table_panel_->set_hint(TurnWords::origin(figures));
  table_->export_as(
      [figures, listed = listed_] { return TurnTables::cards_in_full(figures, listed); });
  grid_->export_as([figures] { return TurnTables::cards_in_full(figures, figures.flop.turns()); });
}

void CardsView::show_verdict(const TurnFigures& figures) {
  const QString line = TurnWords::situation(figures);
  const std::optional<Figure> leading = figures.leading();
  const auto verdict =
      leading ? judge_turns(*figures.table_of(*leading), measure_of(*leading)) : std::nullopt;
  if (!verdict) {
    verdict_->wait(line, leading ? tr("Every turn is worth the same")
                                 : tr("Equities need two ranges that can meet"));
    return;
  }
  const TurnWords::Style style = TurnWords::figure(*leading, figures);
  const auto named = [&](const TurnVerdict::Turn& turn) {
    return card_text(turn.card) + ' ' + style.delta(turn.delta).text;
  };
  const auto doubt = figures.solved ? figures.solved->solution.doubt() : figures.why_no_turns;
  verdict_->say(line,
                tr("On average %1 helps %2 most, and %3 least")
                    .arg(TurnWords::group(verdict->most.cards), figures.name_of(figures.player),
                         TurnWords::group(verdict->least.cards)),
                doubt ? translated(*doubt)
                      : tr("By %1: from %2 to %3 %4")
                            .arg(figures.is_rough() ? tr("rough %1").arg(style.name) : style.name,
                                 named(verdict->turns.front()), named(verdict->turns.back()),
                                 style.delta_unit));
}

void CardsView::show_means(const TurnFigures& figures) {
  const QString whose = figures.name_of(figures.player);
  const bool is_coming = model_.solve.status().kind == Status::Kind::working;
  const QString lacking = figures.why_no_turns ? tr("No hands")
                          : figures.source == TurnFigures::Source::none
                              ? (is_coming ? tr("Solving…") : tr("Not solved"))
                              : tr("Not given");
  const auto mean_of = [&](Figure figure) {
    const TurnTable* table = figures.table_of(figure);
    return TurnWords::figure(figure).value(table == nullptr ? std::nullopt
                                                            : table->mean()[measure_of(figure)]);
  };
  const auto show = [&](Answer* answer, Figure figure, const QString& caption, const QString& unit,
                        const QString& detail) {
    const Cell mean = mean_of(figure);
    if (!mean.number) {
      answer->wait(caption, figure == Figure::range_equity ? tr("No hands") : lacking);
      return;
    }
    answer->say(
        caption,
        (figures.is_rough() && figure != Figure::range_equity ? "≈ " : "") + mean.text + unit,
        detail, mean.number);
  };
  const Cell called = mean_of(Figure::equity);
  if (called.number && figures.source != TurnFigures::Source::solver) {
    // The window's own ranges may have nothing to do with these figures, so theirs leads.
    show(equity_, Figure::equity, tr("%1's equity").arg(whose), "%",
         figures.source == TurnFigures::Source::report ? tr("in the report")
                                                       : tr("vs callers, in the study"));
  } else {
    show(equity_, Figure::range_equity, tr("%1's equity vs range").arg(whose), "%",
         !called.number                 ? tr("mean of all turns")
         : figures.is_against_callers() ? tr("%1% vs callers").arg(called.text)
                                        : tr("%1% in this line").arg(called.text));
  }
  show(ev_, Figure::ev, tr("%1's EV").arg(whose), {},
       figures.is_rough() ? tr("chips, still rough") : tr("chips, from the turn on"));
  show(bet_, Figure::average_bet, tr("%1's average bet").arg(figures.name_of(figures.bettor)), "%",
       figures.is_rough() ? tr("of the pot, still rough") : tr("of the pot"));
}

void CardsView::show_grid(const TurnFigures& figures) {
  const CardListing::Coloring& coloring = model_.listing.coloring.value();
  if (const std::optional<AnyFactor> factor = model_.listing.factor_of(coloring)) {
    grid_->set_table(TurnTables::grid(figures, *factor));
    grid_panel_->set_hint(TurnWords::any_factor(*factor).tip);
    legend_->set_keys({{theme::tint(theme::Hue::teal), TurnWords::any_factor(*factor).title}});
    return;
  }
  const Figure* chosen = std::get_if<Figure>(&coloring);
  const Figure figure =
      chosen != nullptr ? *chosen : figures.leading().value_or(Figure::range_equity);
  const TurnWords::Style style = TurnWords::figure(figure, figures);
  grid_->set_table(TurnTables::grid(figures, figure));
  grid_panel_->set_hint(figures.table_of(figure) != nullptr
                            ? tr("%1 against its mean, in %2").arg(style.name, style.delta_unit)
                            : tr("This comes with a solve or a report."));
  if (figure == Figure::average_bet) {
    legend_->set_scale(tr("smaller"), tr("larger"));
  } else {
    legend_->set_scale(tr("worse for %1").arg(figures.name_of(figures.player)), tr("better"));
  }
}

}  // namespace explorer::ui
