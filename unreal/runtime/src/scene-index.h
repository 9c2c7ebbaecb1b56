#pragma once

#include <cmath>
#include <string_view>
#include <unordered_map>

#include "lamplighter/scene.h"

namespace lamplighter {

// Placements are numbered right through the scene, with sources in the order of their names.
// So wherever the contract breaks a tie by source name and then index, it is enough to compare rows.
using Row = std::uint32_t;
using Rows = std::vector<Row>;  // rising, where it is a set

// Distances are compared in hundredths of a centimetre.
inline double roundedDistance(double centimetres) { return std::round(centimetres * 100); }

struct IndexedSource {
  const Source* source = nullptr;
  Row start = 0, end = 0;
  Rows byKey;  // its rows, by the bytes of their keys
  std::optional<Row> repeatedKey;
};

// Pointers into `SceneIndex::sources`, rising.
using Sources = std::vector<const IndexedSource*>;

// One field of every placement. Each different value is held once.
class Column {
 public:
  struct Value {
    std::string text;
    std::optional<double> number;
  };

  const Value* at(Row row) const { return row < codes.size() && codes[row] ? &values[codes[row] - 1] : nullptr; }
  std::optional<double> numberAt(Row row) const { return at(row) ? at(row)->number : std::nullopt; }
  void set(Row row, const Field& field);

  std::vector<Value> values;

 private:
  std::vector<std::uint32_t> codes;  // a place in `values` plus one, or 0 where the field is absent
  std::unordered_map<std::variant<double, std::string>, std::uint32_t> codeOfValue;
};

class SceneIndex {
 public:
  explicit SceneIndex(const Scene& indexed);

  std::string_view key(Row row) const {
    return {keyBytes.data() + keyStarts[row], keyStarts[row + 1] - keyStarts[row]};
  }
  const IndexedSource& sourceOf(Row row) const;
  std::uint32_t indexOf(Row row) const { return row - sourceOf(row).start; }
  const Placement& placement(Row row) const { return sourceOf(row).source->placements[indexOf(row)]; }
  // A field that no placement has is an empty column.
  const Column& field(const std::string& name) const;

  Sources sourcesNamed(std::string_view pattern) const;
  Rows rowsOfKey(const Sources& among, std::string_view wanted) const;
  bool inKeyOrder(Row a, Row b) const;

  const Scene& scene;
  std::vector<IndexedSource> sources;
  std::vector<std::string_view> domains;
  std::vector<std::uint32_t> domainOfRow;  // a place in `domains`

 private:
  void sortKeys(IndexedSource& indexed) const;

  std::string keyBytes;  // end to end, so that drawing reads memory in order
  std::vector<std::size_t> keyStarts{0};
  std::unordered_map<std::string_view, Column> columns;
  Column emptyColumn;
};

Rows rowsOfSources(const Sources& sources);
Rows rowsWithin(const Rows& rows, const IndexedSource& source);

}  // namespace lamplighter
