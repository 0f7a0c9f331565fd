// The phone's views, as the page reads them. assets/page/types.d.ts has the same shapes.
#pragma once

#include "engine/remote/mailbox.hpp"
#include "engine/remote/sheets/touch_map.hpp"

namespace vedette::remote {

// Tells one game from another, also after a restart.
std::uint32_t identity_of(const History& history);

// `ground_since` is the revision at which the map's ground last changed.
std::string view_json(const Scene& scene, Revision revision, const std::optional<TouchMap>& map, Revision ground_since);
// For when a bug has stopped the view from being made.
std::string failed_view_json(Step step, Revision revision, const std::string& reason);
std::string ground_json(const MapShapes& shapes, Revision since);
std::string sheet_json(const Sheet& sheet, Revision revision);
// The answer to a tap that was taken.
std::string tapped_json(Step step, Revision revision, const std::string& remark);

}  // namespace vedette::remote
