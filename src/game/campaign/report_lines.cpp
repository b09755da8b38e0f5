#include "game/campaign/report_lines.hpp"

#include "city/government/ratings.hpp"
#include "city/houses/sentiment.hpp"
#include "city/view/advice.hpp"
#include "empire/borders/culture.hpp"
#include "game/campaign/report.hpp"

namespace limes::game {
namespace {

/// Effects and causes come from last year's report, and advice from the streets of today.
class Reporter {
 public:
  Reporter(const Game& game, const Town& town)
      : game_(game),
        terms_(game.rules.campaign.report),
        city_(game.empire->cities[town.city]),
        streets_(town.streets),
        figures_(town.report->figures),
        boon_(town.report->boon) {}

  std::vector<ReportLine> lines() const {
    std::vector<ReportLine> all{gold(), culture(),    science(), shields(),
                                mood(), corruption(), growth()};
    if (!figures_.bankrupt) return all;
    for (ReportLine& line : all) {
      if (line.amount == 0 && line.subject != Subject::growth) {
        line.cause = Message("game-cause-bankrupt");
      }
    }
    return all;
  }

 private:
  static ReportLine line_of(Subject subject, std::string_view effect, int amount, Message cause) {
    return {subject, amount, Message(effect).number("amount", amount), std::move(cause)};
  }

  ReportLine gold() const {
    ReportLine line = line_of(Subject::gold, "game-effect-gold", boon_.gold,
                              Message("game-cause-tribute")
                                  .number("tribute", figures_.tribute)
                                  .number("price", terms_.denarii_per_gold));
    if (const int loan = streets_.finance.loan; loan > 0) {
      line.advice.push_back(Message("game-advice-repay").number("sum", loan));
    } else if (boon_.gold >= city_.size()) {
      line.advice.emplace_back("game-advice-grow-for-gold");
    } else {
      line.advice.emplace_back("game-advice-profit");
    }
    return line;
  }

  ReportLine culture() const {
    const int from_buildings =
        empire::culture_from_buildings(game_.rules.empire, city_, game_.empire->turn + 1);
    ReportLine line =
        line_of(Subject::culture, "game-effect-culture", boon_.culture,
                Message("game-cause-culture")
                    .number("rating", figures_.culture)
                    .number("percent", scaled(figures_.culture, terms_.culture_percent, 100))
                    .number("buildings", from_buildings));
    if (from_buildings == 0) line.advice.emplace_back("game-advice-cultured-building");
    if (const int covered = city::temple_coverage(game_.rules.city, streets_); covered < 100) {
      line.advice.push_back(Message("game-advice-temples").number("percent", covered));
    }
    advise_on_coverage(std::nullopt, line);
    return line;
  }

  ReportLine science() const {
    ReportLine line =
        line_of(Subject::science, "game-effect-science", boon_.science_percent,
                Message("game-cause-schooling").number("percent", figures_.schooling));
    if (schooling_of(game_.rules, streets_) == 100) return line;
    advise_on_coverage(city::Need::education, line);
    if (line.advice.empty()) line.advice.emplace_back("game-advice-open-schools");
    return line;
  }

  ReportLine shields() const {
    ReportLine line = line_of(Subject::shields, "game-effect-shields",
                              boon_.wonder_shields + boon_.soldier_shields,
                              Message("game-cause-requests")
                                  .number("wonder", figures_.loads_for_wonders)
                                  .number("war", figures_.loads_for_war));
    for (const city::OpenRequest& request : streets_.career.requests) {
      if (request.arrives || !request.terms.good) continue;
      line.advice.push_back(Message("game-advice-send")
                                .number("loads", request.terms.amount)
                                .term("good", game_.rules.city.goods[*request.terms.good].key)
                                .number("shields", request.terms.amount * terms_.shields_per_load));
    }
    if (line.advice.empty()) line.advice.emplace_back("game-advice-await-request");
    return line;
  }

  ReportLine mood() const {
    ReportLine line =
        line_of(Subject::mood, "game-effect-mood", boon_.calm,
                figures_.sentiment
                    ? Message("game-cause-sentiment").number("sentiment", *figures_.sentiment)
                    : Message("game-cause-nobody"));
    if (city::city_sentiment(game_.rules.city, streets_) < terms_.content_from) {
      line.advice.push_back(Message("game-advice-sentiment").number("wanted", terms_.content_from));
    }
    return line;
  }

  ReportLine corruption() const {
    constexpr int thousandths_in_a_percent = 10;
    ReportLine line = line_of(Subject::corruption, "game-effect-corruption",
                              divide_nearest(boon_.corruption_relief, thousandths_in_a_percent),
                              Message("game-cause-favour").number("favour", figures_.favour));
    if (streets_.ratings.favour < 100) {
      line.advice.push_back(Message("game-advice-favour").number("above", terms_.favour_above));
    }
    return line;
  }

  ReportLine growth() const {
    if (!boon_.stunted) {
      return {Subject::growth, 0, Message("game-effect-growing"), Message("game-cause-healthy")};
    }
    ReportLine line{Subject::growth, -1, Message("game-effect-stunted"),
                    Message(figures_.plague ? "game-cause-plague" : "game-cause-famine")};
    if (figures_.plague) line.advice.emplace_back("game-advice-clinics");
    if (figures_.famine) line.advice.emplace_back("game-advice-food");
    return line;
  }

  void advise_on_coverage(std::optional<city::Need> only, ReportLine& line) const {
    std::vector<city::Warning> advice;
    city::advise_on_coverage(game_.rules.city, streets_, only, advice);
    for (city::Warning& piece : advice) line.advice.push_back(std::move(piece.message));
  }

  const Game& game_;
  const ReportRules& terms_;
  const empire::City& city_;
  const city::State& streets_;
  const YearFigures& figures_;
  const empire::Boon& boon_;
};

}  // namespace

std::vector<ReportLine> report_lines(const Game& game, const Town& town) {
  return town.report ? Reporter(game, town).lines() : std::vector<ReportLine>{};
}

}  // namespace limes::game
