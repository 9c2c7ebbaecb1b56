#include <algorithm>
#include <iterator>

#include "draw.h"
#include "steps.h"
#include "text.h"

namespace lamplighter {
namespace {

template <class Test>
Rows keepRows(const Rows& rows, Test keeps) {
  Rows kept(rows.size());
  std::size_t count = 0;
  for (const Row row : rows) {
    kept[count] = row;  // with no branch on the outcome, which the processor would guess wrong
    count += keeps(row) ? 1 : 0;
  }
  kept.resize(count);
  return kept;
}

template <class Item>
std::vector<Item> unionOf(const std::vector<Item>& a, const std::vector<Item>& b) {
  std::vector<Item> both;
  std::set_union(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(both));
  return both;
}

bool hasRow(const Rows& rows, Row row) { return std::binary_search(rows.begin(), rows.end(), row); }

bool keysAreSound(Context& context, const IndexedSource& indexed, const std::string& id) {
  const Source& source = *indexed.source;
  const std::string name = inQuotes(source.name);
  if (source.instanceCount && *source.instanceCount != indexed.end - indexed.start) {
    context.error("stale-metadata", id, name + " has more or fewer keys than instances. Publish the scene again.");
  } else if (!indexed.byKey.empty() && context.index.key(indexed.byKey[0]).empty()) {
    context.error("empty-key", id, "An instance of " + name + " has no key. Give it one, or use instance order.");
  } else if (indexed.repeatedKey) {
    const std::string key = inQuotes(context.index.key(*indexed.repeatedKey));
    context.error("duplicate-key", id, "Instances of " + name + " share the key " + key + ". Give each its own.");
  } else {
    return true;
  }
  return false;
}

Selection selectSource(Context& context, const SelectionEntry& entry) {
  Selection selection{{}, entry.mode, context.requireSources(entry.source, entry.id), false};
  selection.skipped = selection.sources.empty();
  for (const IndexedSource* source : selection.sources) {
    if (entry.mode == Mode::StableKey && !keysAreSound(context, *source, entry.id)) selection.skipped = true;
  }
  if (!selection.skipped) selection.rows = rowsOfSources(selection.sources);
  return selection;
}

Rows filterRows(const SceneIndex& index, Rows rows, const std::vector<Condition>& where) {
  for (const Condition& condition : where) {
    const bool ranged = condition.min || condition.max;
    if (condition.values.empty() && !ranged) continue;
    const std::set<std::string> listed(condition.values.begin(), condition.values.end());
    const Column& column = index.field(condition.field);
    std::vector<char> passes;
    for (const auto& [text, number] : column.values) {
      const bool inRange =
          number && *number >= condition.min.value_or(*number) && *number <= condition.max.value_or(*number);
      passes.push_back((listed.empty() || listed.count(text) > 0) && (!ranged || inRange));
    }
    rows = keepRows(rows, [&](Row row) {
      const Column::Value* value = column.at(row);
      return value && passes[static_cast<std::size_t>(value - column.values.data())];
    });
  }
  return rows;
}

Rows firstInDrawOrder(const Rows& rows, std::size_t limit, const Drawer& drawer) {
  if (limit >= rows.size()) return rows;
  std::vector<DrawnRow> drawn = drawer.drawAll(rows);
  std::nth_element(drawn.data(), drawn.data() + limit, drawn.data() + drawn.size(),
                   [&](const DrawnRow& a, const DrawnRow& b) { return drawer.inDrawOrder(a, b); });
  Rows first(limit);
  for (std::size_t i = 0; i < limit; i++) first[i] = drawn[i].row;
  std::sort(first.begin(), first.end());
  return first;
}

Rows capRows(const SceneIndex& index, const Selection& input, const SelectionEntry& entry) {
  const std::size_t limit = std::min<std::size_t>(static_cast<std::size_t>(*entry.limit), input.rows.size());
  if (input.mode == Mode::InstanceOrder) return {input.rows.data(), input.rows.data() + limit};
  return firstInDrawOrder(input.rows, limit, Drawer(index, input.mode, Purpose::Priority, entry.seed));
}

Rows nearRows(const SceneIndex& index, const Selection& input, const SelectionEntry& entry) {
  const auto distance = [&](Row row) {
    const Vector& at = index.placement(row).transform.location;
    const double x = at.x - entry.location.x, y = at.y - entry.location.y, z = at.z - entry.location.z;
    return roundedDistance(std::sqrt(x * x + y * y + z * z));
  };
  Rows within =
      keepRows(input.rows, [&](Row row) { return !entry.radius || distance(row) <= roundedDistance(*entry.radius); });
  const std::size_t limit = entry.limit ? static_cast<std::size_t>(*entry.limit) : within.size();
  if (limit >= within.size()) return within;

  std::vector<double> distances;
  for (const Row row : within) distances.push_back(distance(row));
  std::nth_element(distances.data(), distances.data() + limit, distances.data() + distances.size());
  const double edge = distances[limit];
  const Rows nearer = keepRows(within, [&](Row row) { return distance(row) < edge; });
  const Rows tied = keepRows(within, [&](Row row) { return distance(row) == edge; });
  return unionOf(nearer,
                 firstInDrawOrder(tied, limit - nearer.size(), Drawer(index, input.mode, Purpose::Priority, 0)));
}

Rows pickRows(Context& context, const Selection& input, const SelectionEntry& entry) {
  std::set<Row> picked;
  for (const std::string& key : entry.keys) {
    const std::optional<Row> row = context.resolve(input.sources, key, entry.id, Severity::Warning);
    if (row && hasRow(input.rows, *row)) picked.insert(*row);
  }
  return {picked.begin(), picked.end()};
}

Rows patternRows(const SceneIndex& index, const Rows& rows, const SelectionEntry& entry) {
  std::set<std::pair<double, double>> marked;
  double up = static_cast<double>(entry.rows.size());
  for (const std::string& line : entry.rows) {
    up--;
    double along = -1;
    for (const char byte : line) {
      if ((byte & 0xc0) != 0x80) along++;  // not the continuation of a character
      if (byte == '#') marked.emplace(up, along);
    }
  }
  const Column &floors = index.field("floor"), &columns = index.field("column");
  return keepRows(rows, [&](Row row) {
    const std::optional<double> floor = floors.numberAt(row), column = columns.numberAt(row);
    return floor && column && marked.count({*floor - entry.floor, *column - entry.column}) > 0;
  });
}

Rows keptRows(Context& context, const SelectionEntry& entry, const Selection& input, const Selection& other) {
  const SceneIndex& index = context.index;
  switch (entry.op) {
    case SelectionOp::Filter: return filterRows(index, input.rows, entry.where);
    case SelectionOp::Probability: {
      const Drawer drawer(index, input.mode, Purpose::Probability, entry.seed);
      return keepRows(input.rows, [&](Row row) { return drawer.unit(row) < entry.probability; });
    }
    case SelectionOp::Cap: return capRows(index, input, entry);
    case SelectionOp::Near: return nearRows(index, input, entry);
    case SelectionOp::Pick: return pickRows(context, input, entry);
    case SelectionOp::Pattern: return patternRows(index, input.rows, entry);
    case SelectionOp::Union: return unionOf(input.rows, other.rows);
    case SelectionOp::Subtract: return keepRows(input.rows, [&](Row row) { return !hasRow(other.rows, row); });
    case SelectionOp::Source: break;
  }
  return {};
}

Selection selectFromInput(Context& context, const SelectionEntry& entry) {
  const bool unites = entry.op == SelectionOp::Union;
  const Selection& input = context.selections[entry.input];
  const Selection& other = unites || entry.op == SelectionOp::Subtract ? context.selections[entry.other] : input;
  const bool skipped = input.skipped || other.skipped;
  return {skipped ? Rows() : keptRows(context, entry, input, other), input.mode,
          unites ? unionOf(input.sources, other.sources) : input.sources, skipped};
}

}  // namespace

void evaluateSelections(Context& context) {
  for (const SelectionEntry& entry : context.rule.selections) {
    Selection selection =
        entry.op == SelectionOp::Source ? selectSource(context, entry) : selectFromInput(context, entry);
    for (const IndexedSource* source : selection.sources) {
      Rows indices = rowsWithin(selection.rows, *source);
      for (Row& row : indices) row -= source->start;
      context.result.selections.push_back({entry.id, source->source->name, selection.skipped, std::move(indices)});
    }
    context.selections[entry.id] = std::move(selection);
  }
}

}  // namespace lamplighter
