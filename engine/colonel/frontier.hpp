// The stations whose costs a search has yet to pass on to their neighbours.
#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace vedette::colonel {

// Stations come out roughly cheapest first, by buckets, which is far quicker than a heap. One that comes out too soon
// is pushed again when its cost falls, so the search still ends with the true costs.
class Frontier {
 public:
  // `bucket_width` should be about the cost of a short link.
  explicit Frontier(float bucket_width) : buckets_a_unit_(1 / bucket_width) {
    first_.fill(none);
    items_.reserve(1024);
  }

  void push(float cost, int station) {
    const auto bucket = std::max(static_cast<int>(std::min(cost * buckets_a_unit_, buckets - 1.0F)), lowest_);
    const int place = static_cast<int>(items_.size());
    items_.push_back({cost, station, none});
    if (first_[bucket] == none) {
      first_[bucket] = place;
    } else {
      items_[last_[bucket]].next = place;
    }
    last_[bucket] = place;
    highest_ = std::max(highest_, bucket);
  }

  [[nodiscard]] bool empty() {
    while (lowest_ < highest_ && first_[lowest_] == none) ++lowest_;
    return first_[lowest_] == none;
  }

  // A cost and its station. `empty` must have just been false.
  std::pair<float, int> pop() {
    const Item item = items_[first_[lowest_]];
    first_[lowest_] = item.next;
    return {item.cost, item.station};
  }

 private:
  struct Item {
    float cost;
    int station;
    int next;  // in its bucket
  };

  static constexpr int buckets = 512;
  static constexpr int none = -1;

  float buckets_a_unit_;
  std::array<int, buckets> first_, last_;
  std::vector<Item> items_;
  int lowest_ = 0, highest_ = 0;
};

}  // namespace vedette::colonel
