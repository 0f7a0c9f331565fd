// The lengths that the dashboard is laid out with, in pixels at the present zoom.
//
// Drawing code takes a length from here, or derives it from text or from its box. A length that belongs to one thing
// alone is named at the top of that thing's file.
#pragma once

#include "gui/widgets/look.hpp"

namespace vedette::gui {

// Space between things, from the smallest step to the largest.
inline float hair_gap() { return px(2); }      // between lines of text
inline float tight_gap() { return px(4); }     // between the parts of one thing
inline float small_gap() { return px(6); }     // between a thing and its label
inline float gap() { return px(8); }           // between controls
inline float wide_gap() { return px(12); }     // between groups of controls
inline float padding() { return px(14); }      // inside a button, tile or pane
inline float margin() { return px(20); }       // between columns
inline float wide_margin() { return px(30); }  // before the banner's words, and between the columns of its lists

// Space in the window's frame. Changing either length changes the room that the banner and every panel have.
inline float pane_gap() { return px(10); }  // between panes, and around the banner
inline float rim() { return px(9); }        // above and below the contents of the window, the banner or a field

// Thicknesses of lines.
inline float thin_line() { return px(1); }
inline float medium_line() { return px(2); }  // icons, and the outline of what is hovered or active
inline float bold_line() { return px(3); }    // the outline of what is chosen
inline float heavy_line() { return px(4); }   // an outline that must show on a card or a map

// Radii of corners.
inline float small_radius() { return px(4); }   // tick boxes and bars
inline float corner_radius() { return px(7); }  // controls and panes
inline float large_radius() { return px(10); }  // the felt under cards

// Heights.
inline float meter_height() { return px(10); }
inline float text_row_height() { return px(26); }  // one line of a list
inline float small_control_height() { return px(28); }
inline float control_height() { return px(40); }
inline float tall_control_height() { return px(44); }    // tabs, and the banner's choices
inline float piece_height() { return px(52); }           // a die or card in a row of them
inline float least_drawing_height() { return px(100); }  // of a chart or anything else that shrinks with its panel
inline float least_canvas_height() { return px(240); }   // of a map, photo or list that is worked on
inline float tallest_chart() { return px(300); }

// Small marks.
inline float dot_radius() { return px(5); }
inline float badge_radius() { return px(14); }  // of a disc that holds a number or a sign
inline float icon_size() { return px(20); }

// Widths of text fields and popups.
inline float short_field_width() { return px(240); }
inline float field_width() { return px(300); }
inline float long_field_width() { return px(380); }
inline float narrow_popup_width() { return px(320); }
inline float popup_width() { return px(420); }
inline float wide_popup_width() { return px(600); }

// Widths at which layouts change.
inline float two_column_width() { return px(600); }    // a panel has room for two things side by side
inline float full_layout_width() { return px(1500); }  // the top bar, banner and first screen have all that they need

// How far the pointer moves before a click becomes a drag.
inline float drag_threshold() { return px(10); }

}  // namespace vedette::gui
