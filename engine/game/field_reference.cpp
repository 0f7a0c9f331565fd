// The rules of scenarios and of the field, in words.
#include "engine/game/clauses.hpp"

namespace vedette::wording_rules {
namespace {

Clauses scenario_clauses(const FieldRules& field) {
  return {
      {ours, say("An objective belongs to the last side to have a steady unit within {} of it, and no enemy as near. "
                 "Half an army gone ends the battle. Otherwise, after the last sequence or at nightfall, more "
                 "objectives win.",
                 on_tape(field.objective, field))},
      {ours,
       say("A convoy moves as each sequence ends, if its owner holds it and no steady enemy is within {}. It wins "
           "the battle by getting through, and otherwise counts against him.",
           on_tape(field.convoy_halts, field))},
      {ours, "Arrivals come on as their sequence begins. Until then they count in the army, but not as lost."},
      {ours, say("The supplied scenarios are drawn for {} a side. The field grows for a larger army, and a pack stands "
                 "for fewer minutes, since a sequence takes more cards.",
                 Counted{field.usual_army, "unit"})}};
}

Clauses ground_clauses(const FieldRules& field) {
  return {
      {ours, say("A wood is crossed at {}% speed, or at full by light infantry, and a marsh at {}%. Horse and guns "
                 "enter neither, nor a farm or village, except in column on a way. A building holds one unit.",
                 field.wood, field.marsh)},
      {ours, say("A wall or hedge costs {}. A river is crossed only at a bridge or ford, in column. A column on a way "
                 "goes at {}% speed.",
                 on_tape(field.wall, field), field.way)},
      {ours, say("A unit on a hill has {} in a melee with one that is not, or that charged it from below.",
                 with_sign(field.hill))}};
}

Clauses move_clauses(const FieldRules& field) {
  const Basing& basing = field.basing;
  return {
      {ours, say("A move goes in a straight line, and is measured by the corner that goes furthest. The ground under "
                 "the unit's middle sets its pace. Sideways or back costs {}%, except in giving ground.",
                 field.awkward)},
      {ours,
       say("A change of formation, with any turn, costs {}% of a move and the unit's fire. So much does facing about.",
           field.reforming)},
      {ours, say("A unit may pass through friends but not end on one, and stays {} from the enemy unless it charges. "
                 "A charge ends flush against its target, and strikes flank or rear if it starts behind the target's "
                 "front line.",
                 on_tape(field.keep_off, field))},
      {ours,
       say("A figure is {} wide. Line infantry stand in {}, and others in {}. A column is {} wide, does not fire, and "
           "is a flank all round, even when it charges. Losses come off the rear, so a unit keeps its size.",
           inches(basing.figure), Counted{basing.line_ranks, "rank"}, basing.other_ranks,
           Counted{basing.column_files, "file"})},
      {ours, "The table has the last word: any unit can be dragged anywhere as a correction."}};
}

Clauses sight_clauses(const FieldRules& field) {
  return {{ours,
           say("A unit fires within {}° of its front, from the middle of its front to the nearest point of the target "
               "that it can see. A square fires all round.",
               field.arc)},
          {article, "Canister goes straight ahead."},
          {ours, say("Sight is blocked by over {} of wood, by a building, by the crest of a hill, and by other units. "
                     "A unit on a hill "
                     "sees over units, and is seen over those that are neither on a hill nor close to the firer.",
                     on_tape(field.wood_sight, field))},
          {ours, say("A unit has cover with its middle in a wood or building, or within {} behind a wall or hedge.",
                     on_tape(field.lining, field))},
          {ours, "Any range, cover or template can be overruled."}};
}

Clauses general_clauses(const FieldRules& field) {
  return {{article, "His cards say whether a unit advances, holds or withdraws, and they bind him."},
          {ours,
           "He weighs each move by the harm that it does, the danger that it runs, the friends that it masks and "
           "the ground that it gains. He has no better dice, and does not know of your secret arrivals."},
          {ours, say("He weighs danger and every target this often, and otherwise goes for what is nearest: {}.",
                     table_of(field.takes_best, "%"))},
          {ours, "Your own highlighted choice is the advice of an average C.O."}};
}

}  // namespace

Clauses field_clauses(Rule rule, const FieldRules& rules) {
  switch (rule) {
    case Rule::scenarios: return scenario_clauses(rules);
    case Rule::field_ground: return ground_clauses(rules);
    case Rule::field_moves: return move_clauses(rules);
    case Rule::field_fire: return sight_clauses(rules);
    default: return general_clauses(rules);
  }
}

}  // namespace vedette::wording_rules
