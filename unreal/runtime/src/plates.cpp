// The value `address`: the number that a plate shows.
#include <algorithm>

#include "steps.h"
#include "text.h"

namespace lamplighter {
namespace {

using NumbersByRow = std::map<Row, std::optional<std::int64_t>>;

NumbersByRow doorNumbers(const Context& context) {
  if (!context.state.apartmentBase) return {};
  const SceneIndex& index = context.index;
  Rows doors = rowsOfSources(index.sourcesNamed(context.rule.apartments.value_or(ApartmentsEntry()).doorSource));
  const Column& orders = index.field("order");
  std::sort(doors.begin(), doors.end(), [&](Row a, Row b) {
    const std::optional<double> first = orders.numberAt(a), second = orders.numberAt(b);
    if (first == second) return index.inKeyOrder(a, b);
    return first && (!second || *first < *second);
  });
  NumbersByRow numbers;
  std::int64_t number = *context.state.apartmentBase;
  for (const Row door : doors) numbers[door] = ++number;
  return numbers;
}

// Each plate takes the number of the one target whose key is in its field, or without that field, its own.
Values targetNumbers(const SceneIndex& index, const Rows& plates, const std::string& field, NumbersByRow byRow) {
  std::map<std::string_view, std::optional<std::int64_t>> byKey;
  for (const auto& [row, number] : byRow) {
    const auto [entry, isNew] = byKey.try_emplace(index.key(row), number);
    if (!isNew) entry->second.reset();
  }
  const Column& targets = index.field(field);
  Values values;
  for (const Row plate : plates) {
    const std::optional<std::int64_t> number = targets.at(plate) ? byKey[targets.at(plate)->text] : byRow[plate];
    values.push_back(number ? std::optional(static_cast<double>(*number)) : std::nullopt);
  }
  return values;
}

Values buildingNumbers(Context& context, const Addresses& addresses, const Rows& plates, const std::string& id) {
  Values values;
  for (const Row plate : plates) {
    const std::string* group = addresses.grouping.buildingOf(plate);
    const auto found = group ? addresses.buildings.find(*group) : addresses.buildings.end();
    const BuildingResult* building = found == addresses.buildings.end() ? nullptr : &found->second;
    values.push_back(building ? building->number : std::nullopt);
    if (!building || !building->code || isAllDigits(*building->code)) continue;
    context.warn("plate-suffix", id,
                 inQuotes(*building->code) + " is not all digits, and a plate shows only its number.");
  }
  return values;
}

}  // namespace

Values plateValues(Context& context, const Addresses& addresses, const ValueEntry& entry) {
  const SceneIndex& index = context.index;
  const Rows& plates = context.selections[entry.input].rows;
  Values values;
  switch (entry.segment) {
    case PlateSegment::Building: values = buildingNumbers(context, addresses, plates, entry.id); break;
    case PlateSegment::Entrance: values = targetNumbers(index, plates, "entrance", addresses.entranceNumbers); break;
    case PlateSegment::Apartment: values = targetNumbers(index, plates, "door", doorNumbers(context)); break;
  }
  for (std::size_t i = 0; i < values.size(); i++) {
    if (values[i] && *values[i] < std::pow(10.0, entry.digits)) continue;
    const std::string key = inQuotes(index.key(plates[i]));
    if (values[i]) {
      context.warn("plate-overflow", entry.id, "The number on " + key + " has too many digits. Use a wider plate.");
    } else {
      context.warn("plate-unresolved", entry.id,
                   "No number reaches " + key + ". Check what numbers its building, entrance or door.");
    }
  }
  return values;
}

}  // namespace lamplighter
