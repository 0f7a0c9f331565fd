// What saved structs are built from: the range of a loaded number, and a value that copies of a state share.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <utility>

namespace vedette {

// A struct that is saved lists its members once, under the names that files use:
//
//   static void fields(auto&& field) { field("figures", &Unit::figures, Range{0, 999}); }
//
// Saving, loading, a step's change and the checks on loaded values all come from that list.

// The values that a loaded number may take; for a Distance, in whole units. On a list or table, it bounds each item.
struct Range {
  int low = 0;
  int high = 100'000;
};

// Entries under names of their own, so that a player's file can add one or change one and leave the rest.
template <class T>
using Named = std::map<std::string, T, std::less<>>;

// A large value that rarely changes, so that copies of a game state can share it.
template <class T>
class Shared {
 public:
  Shared() : Shared(T{}) {}
  explicit Shared(T value) : value_(std::make_shared<const T>(std::move(value))) {}

  const T& operator*() const { return *value_; }
  const T* operator->() const { return value_.get(); }
  bool operator==(const Shared& other) const { return value_ == other.value_ || *value_ == *other.value_; }

 private:
  std::shared_ptr<const T> value_;
};

}  // namespace vedette
