#include "scene-index.h"

#include <algorithm>

#include "text.h"

namespace lamplighter {

void Column::set(Row row, const Field& field) {
  const auto [entry, isNew] = codeOfValue.try_emplace(field.value, static_cast<std::uint32_t>(values.size() + 1));
  if (isNew) {
    const double* number = std::get_if<double>(&field.value);
    values.push_back(number ? Value{numberText(*number), *number} : Value{*std::get_if<std::string>(&field.value), {}});
  }
  codes.resize(row + 1);
  codes[row] = entry->second;
}

SceneIndex::SceneIndex(const Scene& indexed) : scene(indexed) {
  for (const Source& source : scene.sources) sources.emplace_back().source = &source;
  std::sort(sources.begin(), sources.end(), [](auto& a, auto& b) { return a.source->name < b.source->name; });

  std::unordered_map<std::string_view, std::uint32_t> placeOfDomain;
  Row row = 0;
  for (IndexedSource& each : sources) {
    each.start = row;
    for (const Placement& item : each.source->placements) {
      const std::string& domain = item.domain ? *item.domain : each.source->domain;
      const auto [place, isNew] = placeOfDomain.try_emplace(domain, static_cast<std::uint32_t>(domains.size()));
      if (isNew) domains.push_back(domain);
      domainOfRow.push_back(place->second);
      keyStarts.push_back((keyBytes += item.key).size());
      for (const Field& own : item.fields) columns[own.name].set(row, own);
      row++;
    }
    each.end = row;
    sortKeys(each);
  }
}

void SceneIndex::sortKeys(IndexedSource& indexed) const {
  Rows& rows = indexed.byKey = rowsOfSources({&indexed});
  std::stable_sort(rows.begin(), rows.end(), [this](Row a, Row b) { return key(a) < key(b); });
  const auto repeat = std::adjacent_find(rows.begin(), rows.end(), [this](Row a, Row b) { return key(a) == key(b); });
  if (repeat != rows.end()) indexed.repeatedKey = *repeat;
}

const IndexedSource& SceneIndex::sourceOf(Row row) const {
  return *std::partition_point(sources.begin(), sources.end(), [row](auto& source) { return source.end <= row; });
}

const Column& SceneIndex::field(const std::string& name) const {
  const auto found = columns.find(name);
  return found == columns.end() ? emptyColumn : found->second;
}

Sources SceneIndex::sourcesNamed(std::string_view pattern) const {
  Sources named;
  for (const IndexedSource& each : sources) {
    if (matchesWildcard(pattern, each.source->name)) named.push_back(&each);
  }
  return named;
}

Rows SceneIndex::rowsOfKey(const Sources& among, std::string_view wanted) const {
  Rows rows;
  for (const IndexedSource* source : among) {
    const Rows& sorted = source->byKey;
    auto at = std::partition_point(sorted.begin(), sorted.end(), [&](Row row) { return key(row) < wanted; });
    for (; at != sorted.end() && key(*at) == wanted; ++at) rows.push_back(*at);
  }
  return rows;
}

bool SceneIndex::inKeyOrder(Row a, Row b) const {
  const int order = compareNatural(key(a), key(b));
  return order != 0 ? order < 0 : a < b;
}

Rows rowsOfSources(const Sources& sources) {
  std::size_t count = 0;
  for (const IndexedSource* source : sources) count += source->end - source->start;
  Rows rows;
  rows.reserve(count);
  for (const IndexedSource* source : sources) {
    for (Row row = source->start; row < source->end; row++) rows.push_back(row);
  }
  return rows;
}

Rows rowsWithin(const Rows& rows, const IndexedSource& source) {
  return {std::lower_bound(rows.begin(), rows.end(), source.start),
          std::lower_bound(rows.begin(), rows.end(), source.end)};
}

}  // namespace lamplighter
