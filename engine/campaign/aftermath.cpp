// How an army recovers from a battle: its wounded, recruits, remnants, officers and grades.
#include <algorithm>
#include <tuple>
#include <utility>

#include "engine/campaign/steps.hpp"
#include "engine/campaign/words.hpp"

namespace vedette {
namespace {

class Recovery {
 public:
  Recovery(const CampaignPlay& play, Side side)
      : play_(play), side_(side), rules_(play.rules.campaign.aftermath), army_(play.campaign.armies[side]) {}

  Figures regain_wounded() {
    const Round& round = play_.campaign.round();
    Percent share = is_winner() ? rules_.winner_regains : rules_.loser_regains;
    if (round.raids[side_] && round.raids[side_]->wagons_home) share += play_.rules.campaign.raids.wagons_restore;
    const std::vector<Figures> wounded = share_of_hurt(share);
    Figures regained;
    for (UnitId id; army_.knows(id); ++id.number) {
      army_.unit(id).hurt -= wounded[id.index()];
      regained += restore_men(army_, id, wounded[id.index()]);
    }
    const std::vector<Figures> missing = share_of_hurt(rules_.missing);
    for (UnitId id; army_.knows(id); ++id.number) {
      CampaignUnit& unit = army_.unit(id);
      unit.missing = std::min(unit.missing + missing[id.index()], army_.room_in(id));
      unit.hurt = {};
    }
    return regained;
  }

  Figures recruit() {
    const Round& round = play_.campaign.round();
    if (is_winner() || round.won(opponent(side_), MissionKind::railway)) return {};
    const int from_home =
        side_ == Side::red ? round.town.number - first_town.number : last_town.number - round.town.number;
    return add_recruits(army_, part_of(army_.ledger.mustered, rules_.recruits.at(from_home)));
  }

  // Whatever has been cut, the depots keep an army in the field.
  Figures draft_to_the_least() {
    Figures drafted = add_recruits(army_, std::max(Figures{}, least() - army_.present()));
    if (army_.fit_to_fight().empty()) drafted += add_recruits(army_, Figures{1});
    return drafted;
  }

  void merge_remnants() {
    for (const UnitId id : army_.regiments()) {
      const Strength full = army_.listed(id).strength;
      if (army_.unit(id).present.figures * 100 >= full.figures * rules_.remnant.value) continue;
      if (full_ranks() - full.figures < least()) continue;
      if (const std::optional<UnitId> host = host_for(id)) merge(id, *host);
    }
  }

  void replace_commanders() {
    std::erase_if(army_.fallen, [&](CommanderId id) { return replace_commander(id); });
  }

  // Each place is filled from the rank below, but the ranks can spare only so many men at a time.
  void promote_officers(UnitId id) {
    CampaignUnit& unit = army_.unit(id);
    Officers& officers = unit.present.officers;
    for (int commissions = 0; commissions < rules_.commissions; ++commissions) {
      if (army_.vacancies_in(id) == Officers{} || unit.present.figures <= Figures{1}) break;
      unit.present.figures -= Figures{1};
      ++officers[OfficerRank::minor];
      fill_from_below(id);
    }
    fill_from_below(id);
    unit.recruits = std::min(unit.recruits, unit.present.figures);
  }

  void review_grade(UnitId id, bool stood) {
    CampaignUnit& unit = army_.unit(id);
    const Quality quality = army_.listed(id).quality;
    const bool diluted = unit.recruits * 100 > unit.present.figures * rules_.mostly_recruits.value;
    if (diluted) {
      unit.recruits = {};
      if (quality != Quality::green)
        regrade(id, quality == Quality::elite ? Quality::seasoned : Quality::green, Service::sank);
    } else if (quality == Quality::green && stood) {
      regrade(id, Quality::seasoned, Service::rose);
    } else if (quality == Quality::seasoned &&
               count_of(unit.honours) - unit.honours_spent >= rules_.honours_for_elite) {
      regrade(id, Quality::elite, Service::rose);
    }
  }

 private:
  [[nodiscard]] bool is_winner() const { return play_.campaign.round().battle.value().winner() == side_; }
  [[nodiscard]] Figures least() const { return part_of(army_.ledger.mustered, rules_.least_army); }

  [[nodiscard]] Figures full_ranks() const {
    Figures sum;
    for (const UnitId id : army_.regiments()) sum += army_.listed(id).strength.figures;
    return sum;
  }

  [[nodiscard]] std::vector<Figures> share_of_hurt(Percent share) const {
    std::vector<Figures> hurt;
    Figures sum;
    for (const CampaignUnit& unit : army_.units) sum += hurt.emplace_back(unit.hurt);
    return apportion(part_of(sum, share), hurt);
  }

  void note(UnitId id, Annal annal) {
    annal.round = play_.campaign.round_id();
    army_.unit(id).annals.push_back(annal);
    play_.log.add(Rule::aftermath, Weight::story, "{} ({}) {}.", army_.listed(id).name, side_,
                  service_in_words(army_, annal));
  }

  // The weakest other regiment of its type, if that has room for every man of it.
  [[nodiscard]] std::optional<UnitId> host_for(UnitId remnant) const {
    std::vector<UnitId> hosts = army_.regiments();
    std::erase_if(hosts, [&](UnitId id) {
      return id == remnant || army_.listed(id).type != army_.listed(remnant).type ||
             army_.room_in(id) < army_.unit(remnant).present.everyone() ||
             army_.unit(id).present.figures < army_.unit(remnant).present.figures;
    });
    if (hosts.empty()) return std::nullopt;
    return std::ranges::max(hosts, {}, [&](UnitId id) { return army_.room_in(id); });
  }

  // Officers for whom there is no vacancy serve in the ranks.
  void merge(UnitId id, UnitId host_id) {
    CampaignUnit& remnant = army_.unit(id);
    CampaignUnit& host = army_.unit(host_id);
    const Officers vacant = army_.vacancies_in(host_id);
    for (const OfficerRank rank : every<OfficerRank>()) {
      const int posted = std::min(vacant[rank], remnant.present.officers[rank]);
      host.present.officers[rank] += posted;
      remnant.present.officers[rank] -= posted;
    }
    host.present.figures += std::exchange(remnant.present, {}).everyone();
    host.recruits += std::exchange(remnant.recruits, {});
    host.missing = std::min(host.missing + std::exchange(remnant.missing, {}), army_.room_in(host_id));
    remnant.merged = true;
    note(id, {.service = Service::merged, .other = host_id});
    host.annals.push_back({.round = play_.campaign.round_id(), .service = Service::took_in, .other = id});
  }

  // The best regiment that has an officer gives up its most senior. Returns whether one could.
  bool replace_commander(CommanderId id) {
    std::vector<UnitId> regiments = army_.regiments();
    std::erase_if(regiments, [&](UnitId unit) { return army_.unit(unit).present.officer_count() == 0; });
    if (regiments.empty()) return false;
    const UnitId best = std::ranges::max(regiments, {}, [&](UnitId unit) {
      return std::tuple{army_.listed(unit).quality, army_.unit(unit).honours.size(), army_.unit(unit).present.figures};
    });
    Officers& officers = army_.unit(best).present.officers;
    const OfficerRank senior =
        *std::ranges::find_if(campaign_steps::ranks_from_senior, [&](OfficerRank rank) { return officers[rank] > 0; });
    --officers[senior];
    std::string& name = army_.army.commanders.at(id.index()).name;
    if (!is_formation(name)) name = campaign_steps::new_generals_name(play_.campaign);
    note(best, {.service = Service::gave_commander, .commander = id});
    return true;
  }

  void fill_from_below(UnitId id) {
    Officers& officers = army_.unit(id).present.officers;
    int left = army_.unit(id).present.officer_count();
    for (const OfficerRank rank : campaign_steps::ranks_from_senior) {
      officers[rank] = std::min(left, army_.listed(id).strength.officers[rank]);
      left -= officers[rank];
    }
  }

  void regrade(UnitId id, Quality quality, Service service) {
    CampaignUnit& unit = army_.unit(id);
    // The honours that a green regiment has won still count towards elite.
    if (quality == Quality::elite || service == Service::sank) unit.honours_spent = count_of(unit.honours);
    army_.listed(id).quality = quality;
    note(id, {.service = service, .quality = quality});
  }

  const CampaignPlay& play_;
  Side side_;
  const AftermathRules& rules_;
  CampaignArmy& army_;
};

}  // namespace

void campaign_steps::recover(const CampaignPlay& play, Side side, const std::vector<UnitId>& stood) {
  Recovery recovery(play, side);
  BattleToll& toll = play.campaign.round().battle.value().tolls[side];
  toll.regained = recovery.regain_wounded();
  recovery.merge_remnants();
  toll.recruited = recovery.recruit();
  toll.recruited += recovery.draft_to_the_least();
  play.log.add(Rule::aftermath, Weight::story, "{}", recovery_in_words(play.campaign, play.campaign.round(), side));
  recovery.replace_commanders();
  for (const UnitId id : play.campaign.armies[side].regiments()) {
    recovery.promote_officers(id);
    recovery.review_grade(id, std::ranges::count(stood, id) > 0);
  }
}

}  // namespace vedette
