// Which buildings each sequence has, and in what order.
#include <algorithm>
#include <tuple>

#include "addresses.h"
#include "streets.h"
#include "text.h"

namespace lamplighter {
namespace {

using OptionalText = std::optional<std::string>;

struct Candidate {
  std::string group;
  Rows rows;
  std::optional<Frontage> frontage;
};

using CandidatesByStreet = std::map<OptionalText, std::vector<Candidate>>;

// A building and what it is sorted by before its name.
struct Ranked {
  BuildingResult* building;
  std::pair<bool, double> place;
};

using RankedRuns = std::map<std::pair<OptionalText, OptionalText>, std::vector<Ranked>>;

// A building's field is that of its first placement that has one.
const Column::Value* buildingField(const SceneIndex& index, const Rows& rows, const std::string& name) {
  const Column& column = index.field(name);
  for (const Row row : rows) {
    if (column.at(row)) return column.at(row);
  }
  return nullptr;
}

Point centreOf(const SceneIndex& index, const Rows& rows) {
  Point sum;
  for (const Row row : rows) {
    sum.x += index.placement(row).transform.location.x;
    sum.y += index.placement(row).transform.location.y;
  }
  return {sum.x / static_cast<double>(rows.size()), sum.y / static_cast<double>(rows.size())};
}

CandidatesByStreet locateBuildings(const SceneIndex& index, std::map<std::string, Rows> members,
                                   const StreetMap* streets) {
  CandidatesByStreet byStreet;
  for (auto& [group, rows] : members) {
    const Column::Value* field = buildingField(index, rows, "street");
    const OptionalText street = field ? OptionalText(field->text) : std::nullopt;
    std::optional<Frontage> frontage;
    if (streets) frontage = streets->locate(centreOf(index, rows), street);
    byStreet[frontage ? frontage->street : street].push_back({group, std::move(rows), frontage});
  }
  return byStreet;
}

std::optional<std::pair<bool, double>> placeInRun(const SceneIndex& index, const SequenceEntry& sequence,
                                                  const Candidate& candidate) {
  if (sequence.order == Order::Natural) return {{false, 0}};
  if (sequence.order == Order::Field) {
    const Column::Value* order = buildingField(index, candidate.rows, sequence.orderField);
    if (!order || !order->number) return std::nullopt;
    return {{false, *order->number}};
  }
  // A horseshoe comes back down the left side after all of the right.
  const bool returning = sequence.side == Side::Horseshoe && candidate.frontage->side == Side::Left;
  return {{returning, returning ? -candidate.frontage->along : candidate.frontage->along}};
}

void takeBuildings(Context& context, Addresses& addresses, const SequenceEntry& sequence,
                   const CandidatesByStreet::value_type& onStreet, RankedRuns& runs) {
  const bool oneSide = sequence.order == Order::Street && (sequence.side == Side::Left || sequence.side == Side::Right);
  for (const Candidate& candidate : onStreet.second) {
    if (oneSide && candidate.frontage->side != sequence.side) continue;
    const std::string name = inQuotes(candidate.group);
    if (addresses.buildings.count(candidate.group) > 0) {
      context.error("sequence-conflict", sequence.id,
                    "An earlier sequence numbers " + name + ". Narrow one of the two.");
      continue;
    }
    BuildingResult& building = addresses.buildings[candidate.group];
    building = {candidate.group, sequence.id, {}, onStreet.first, {}, {}};
    if (sequence.districtField) {
      const Column::Value* district = buildingField(context.index, candidate.rows, *sequence.districtField);
      building.district = district ? district->text : "";
    }
    if (const auto place = placeInRun(context.index, sequence, candidate)) {
      runs[{building.district, building.street}].push_back({&building, *place});
    } else {
      context.error("missing-order", sequence.id,
                    name + " needs a number in the field " + inQuotes(sequence.orderField) + ".");
    }
  }
}

Run orderRun(Context& context, const SequenceEntry& sequence, std::vector<Ranked>& ranked) {
  std::sort(ranked.begin(), ranked.end(), [](const Ranked& a, const Ranked& b) {
    return a.place != b.place ? a.place < b.place : compareNatural(a.building->group, b.building->group) < 0;
  });
  Run run;
  for (std::size_t i = 0; i < ranked.size(); i++) {
    run.push_back(ranked[i].building);
    if (sequence.order != Order::Field || i == 0 || ranked[i].place != ranked[i - 1].place) continue;
    context.warn("order-tie", sequence.id,
                 inQuotes(run[i]->group) + " ties with another building. Give each its own order.");
  }
  if (sequence.reverse) std::reverse(run.begin(), run.end());
  return run;
}

void numberSequence(Context& context, Addresses& addresses, const SequenceEntry& sequence,
                    const CandidatesByStreet& all) {
  RankedRuns ranked;
  const auto [first, last] = sequence.street ? all.equal_range(sequence.street) : std::pair(all.begin(), all.end());
  for (auto onStreet = first; onStreet != last; ++onStreet)
    takeBuildings(context, addresses, sequence, *onStreet, ranked);
  std::vector<Run> runs;
  for (auto& [address, buildings] : ranked) runs.push_back(orderRun(context, sequence, buildings));
  countRuns(context, addresses, sequence, runs);
}

void reportDuplicates(Context& context, const Addresses& addresses) {
  std::map<std::tuple<OptionalText, OptionalText, std::string_view>, const BuildingResult*> firstAt;
  for (const auto& [group, building] : addresses.buildings) {
    if (!building.code) continue;
    const auto [first, isNew] =
        firstAt.try_emplace({building.district, building.street, withoutLeadingZeros(*building.code)}, &building);
    if (isNew) continue;
    const std::string message = inQuotes(first->second->group) + " and " + inQuotes(group) + " share the number " +
                                inQuotes(*building.code) + ". Check the anchors and steps.";
    context.error("duplicate-address", first->second->sequence, message);
    context.error("duplicate-address", building.sequence, message);
  }
}

}  // namespace

void numberBuildings(Context& context, Addresses& addresses) {
  if (context.rule.sequences.empty()) return;
  for (const BookEntry& entry : context.rule.addressBook) addresses.book[entry.id] = &entry;
  const StreetMap streets(context);
  // A city has a sequence for each street, all on one input, so its buildings are located only once.
  std::map<std::pair<std::string, bool>, CandidatesByStreet> located;
  for (const SequenceEntry& sequence : context.rule.sequences) {
    const bool alongStreets = sequence.order == Order::Street;
    if (alongStreets && (streets.isEmpty() || (sequence.street && !streets.has(*sequence.street)))) {
      context.error("missing-street", sequence.id, "The street to order along is missing. Draw it, or choose another.");
      continue;
    }
    const auto [entry, isNew] = located.try_emplace({sequence.input, alongStreets});
    if (isNew) {
      const Rows& rows = context.selections[sequence.input].rows;
      entry->second =
          locateBuildings(context.index, addresses.grouping.membersOf(rows), alongStreets ? &streets : nullptr);
    }
    numberSequence(context, addresses, sequence, entry->second);
  }
  reportDuplicates(context, addresses);
  for (const auto& [group, building] : addresses.buildings) context.result.buildings.push_back(building);
}

}  // namespace lamplighter
