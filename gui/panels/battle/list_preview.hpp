#pragma once

#include "engine/lists/army_list.hpp"
#include "gui/desk/view_state.hpp"

namespace vedette::gui {

// A pasted or dropped list beside what each of its lines became, to be mended before it is used.
class ListPreview {
 public:
  ListPreview(const ListToImport& source, const Establishments& establishments);

  enum class Decision : std::uint8_t { undecided, use, discard };
  Decision draw();
  [[nodiscard]] Army army() const;

 private:
  void read(std::string_view bytes);
  void draw_lines() const;

  std::string name_, text_, failure_;
  Establishments establishments_;
  ArmyList list_;
};

}  // namespace vedette::gui
