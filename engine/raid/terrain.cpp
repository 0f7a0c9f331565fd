#include "engine/raid/terrain.hpp"

#include <mutex>
#include <unordered_map>
#include <utility>

#include "engine/chance/generator.hpp"
#include "engine/raid/seen.hpp"

namespace vedette {
namespace {

// Raids on one map ask for the same few thousand routes again and again.
constexpr std::size_t routes_remembered = 20'000;
// With terrain hidden, each set of explored squares gives its own view of the map, and each view needs few routes.
constexpr std::size_t views_remembered = 1000;
constexpr std::size_t routes_remembered_of_a_view = 200;

}  // namespace

struct TripHash {
  std::size_t operator()(const Trip& trip) const noexcept {
    std::uint64_t mixed = trip.avoid.bits;
    for (const Point point : {trip.from, trip.to, trip.keep_from.value_or(Point{})}) {
      mixed = (mixed * 8191 + point.x.value) * 8191 + point.y.value;
    }
    return Generator{mixed + trip.speeds[Going::road].value + static_cast<unsigned>(trip.goal)}.next();
  }
};

struct Terrain::Core {
  explicit Core(Map drawn) : map(std::move(drawn)) {}

  const Map map;
  std::once_flag built;
  std::optional<Network> network;
  std::mutex mutex;
  std::unordered_map<Trip, std::shared_ptr<const Route>, TripHash> routes;
  std::size_t most_routes = routes_remembered;
  std::unordered_map<int, Terrain> views;  // by the bits of the squares seen
};

Terrain::Terrain(Map map) : core_(std::make_shared<Core>(std::move(map))) {}

const Map& Terrain::operator*() const { return core_->map; }

const Network& Terrain::network() const {
  std::call_once(core_->built, [&] { core_->network.emplace(core_->map); });
  return core_->network.value();
}

std::shared_ptr<const Route> Terrain::quickest(const Trip& trip) const {
  const std::scoped_lock lock(core_->mutex);
  if (const auto known = core_->routes.find(trip); known != core_->routes.end()) return known->second;
  if (core_->routes.size() >= core_->most_routes) core_->routes.clear();
  std::shared_ptr<const Route> shared;
  if (auto route = network().quickest(trip)) shared = std::make_shared<const Route>(std::move(*route));
  return core_->routes[trip] = std::move(shared);
}

Terrain Terrain::as_seen_from(SquareSet squares) const {
  const std::scoped_lock lock(core_->mutex);
  if (const auto known = core_->views.find(squares.bits); known != core_->views.end()) return known->second;
  if (core_->views.size() >= views_remembered) core_->views.clear();
  SeenMap seen = seen_from(core_->map, squares);
  Terrain view(std::move(seen.map));
  Core& core = *view.core_;
  core.most_routes = routes_remembered_of_a_view;
  std::call_once(core.built, [&] { core.network.emplace(core.map, seen.rivers); });
  core_->views.emplace(squares.bits, view);
  return view;
}

}  // namespace vedette
