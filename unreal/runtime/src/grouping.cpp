#include <algorithm>

#include "addresses.h"

namespace lamplighter {

Grouping::Grouping(const Context& context) : index(context.index), groups(index.field(context.rule.groupField)) {
  // Disjoint sets over the groups as they are first listed. The earliest of a set is its root, and so its name.
  std::map<std::string, std::size_t> placeOf;
  std::vector<const std::string*> names;
  std::vector<std::size_t> parents;
  const auto rootOf = [&](const std::string& group) {
    std::size_t place = placeOf.try_emplace(group, names.size()).first->second;
    if (place == names.size()) {
      names.push_back(&group);
      parents.push_back(place);
    }
    while (parents[place] != place) place = parents[place] = parents[parents[place]];
    return place;
  };
  for (const MergeEntry& merge : context.rule.merges) {
    for (const std::string& group : merge.groups) {
      const std::size_t first = rootOf(merge.groups[0]), own = rootOf(group);
      parents[std::max(first, own)] = std::min(first, own);
    }
  }
  for (const std::string* group : names) mergedInto[*group] = *names[rootOf(*group)];
}

const std::string* Grouping::buildingOf(Row row) const {
  const Column::Value* group = groups.at(row);
  if (!group || group->text.empty()) return nullptr;
  const auto merged = mergedInto.find(group->text);
  return merged == mergedInto.end() ? &group->text : &merged->second;
}

std::map<std::string, Rows> Grouping::membersOf(const Rows& rows) const {
  std::map<std::string, Rows> members;
  for (const Row row : rows) {
    if (const std::string* building = buildingOf(row)) members[*building].push_back(row);
  }
  for (auto& [building, own] : members) {
    std::sort(own.begin(), own.end(), [this](Row a, Row b) { return index.inKeyOrder(a, b); });
  }
  return members;
}

}  // namespace lamplighter
