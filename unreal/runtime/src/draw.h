// The draw `fnv1a64-splitmix64`.
#pragma once

#include "lamplighter/rule.h"
#include "scene-index.h"

namespace lamplighter {

// Each use of chance has its own purpose, so that uses with one seed are independent.
enum class Purpose : std::uint8_t { Probability, Priority, Chance, Value, Jitter, Flicker };

struct DrawnRow {
  std::uint64_t hash;
  Row row;
};

class Drawer {
 public:
  Drawer(const SceneIndex& scene, Mode selectionMode, Purpose purpose, std::int32_t seed);

  std::uint64_t hash(Row row) const;
  double unit(Row row) const { return static_cast<double>(hash(row) >> 11) * 0x1p-53; }
  std::vector<DrawnRow> drawAll(const Rows& rows) const;
  bool inDrawOrder(const DrawnRow& a, const DrawnRow& b) const;

 private:
  std::string keyOf(Row row) const;

  const SceneIndex& index;
  Mode mode;
  std::vector<std::uint64_t> prefixes;  // the hash up to the key, for each domain
};

}  // namespace lamplighter
