// The maps in the report of a battle on the field, and its GIF.
#pragma once

#include "engine/report/markup.hpp"
#include "engine/report/story.hpp"

namespace vedette {

// Each ground is drawn once, and every picture of it refers to that.
class FieldAtlas {
 public:
  Html picture_of(const Battlefield& ground, const Html& over_it, std::string_view caption);
  // To go once in the page.
  [[nodiscard]] Html definitions() const;

 private:
  std::vector<Battlefield> grounds_;
  Html drawings_;
};

// The field as the chapter ends, with an arrow for each unit that has moved since the step before it.
Html chapter_map(FieldAtlas& atlas, const History& history, Step before, const Chapter& chapter);
// Each plan of the general's that has been told, as arrows from where his wings then stood. It may be empty.
Html plan_maps(FieldAtlas& atlas, const History& history, const Story& story);

// field_film.cpp
std::string battle_gif(const History& history, const Story& story);

}  // namespace vedette
