// Entrances, and the apartments behind them.
#include <algorithm>

#include "addresses.h"
#include "text.h"

namespace lamplighter {
namespace {

using Count = std::optional<std::int64_t>;

Count asCount(std::optional<double> number) {
  if (!number || *number < 0 || *number > 0x1p53 || *number != std::floor(*number)) return std::nullopt;
  return static_cast<std::int64_t>(*number);
}

// Unknown is not zero: a preset with no door entry, or with a bad one, gives nothing.
Count presetCount(const Variant& variant, const std::string& doorSource) {
  Count sum;
  for (const InstanceCount& entry : variant.instanceCounts) {
    if (!matchesWildcard(doorSource, entry.source)) continue;
    const Count count = asCount(entry.count);
    if (!count) return std::nullopt;
    sum = sum.value_or(0) + *count;
  }
  return sum;
}

class ApartmentCounter {
 public:
  explicit ApartmentCounter(Context& shared) : context(shared) {
    for (const Visit& visit : context.state.visits) {
      if (const std::optional<Row> row = context.resolve(visit.handle, stateId)) visits[*row] = visit.apartmentCount;
    }
    if (!context.rule.apartments) return;
    for (const Variant& variant : context.index.scene.variants) {
      presets[variant.name] = presetCount(variant, context.rule.apartments->doorSource);
    }
  }

  Count countAt(Row row) {
    if (!context.rule.apartments) return std::nullopt;
    Count expected = asCount(context.index.field("apartments").numberAt(row));
    const Column::Value* variant = context.index.field("variant").at(row);
    if (!expected && variant) expected = presets[variant->text];
    const Count visited = visits[row];
    const std::string key = inQuotes(context.index.key(row));
    if (visited && expected && visited != expected) {
      context.warn("count-mismatch", stateId,
                   "The visit to " + key + " found another count than the scene gives. The visit wins.");
    } else if (!visited && !expected) {
      context.warn("unknown-count", context.rule.apartments->id,
                   "The apartments of " + key + " are unknown. Visit it, or give it a preset.");
    }
    return visited ? visited : expected;
  }

 private:
  Context& context;
  std::map<Row, Count> visits;
  std::map<std::string, Count> presets;
};

// Sorts one building's entrances, which come in key order. False if they cannot be numbered.
bool orderEntrances(Context& context, const std::string& group, Rows& rows) {
  const EntrancesEntry& entry = *context.rule.entrances;
  const Column& orders = context.index.field(entry.orderField);
  if (std::any_of(rows.begin(), rows.end(), [&](Row row) { return !orders.numberAt(row); })) {
    context.error("missing-order", entry.id,
                  "An entrance of " + inQuotes(group) + " needs a number in " + inQuotes(entry.orderField) + ".");
    return false;
  }
  std::stable_sort(rows.begin(), rows.end(), [&](Row a, Row b) { return orders.numberAt(a) < orders.numberAt(b); });
  const auto tied = [&](Row a, Row b) { return orders.numberAt(a) == orders.numberAt(b); };
  if (entry.ties == Ties::Key || std::adjacent_find(rows.begin(), rows.end(), tied) == rows.end()) return true;
  context.error("order-tie", entry.id,
                "Entrances of " + inQuotes(group) + " tie. Give each its own order, or break ties by key.");
  return false;
}

}  // namespace

void numberEntrances(Context& context, Addresses& addresses) {
  ApartmentCounter counter(context);
  if (!context.rule.entrances) return;
  for (auto& [group, rows] : addresses.grouping.membersOf(context.selections[context.rule.entrances->input].rows)) {
    const bool ordered = orderEntrances(context, group, rows);
    Count number = ordered ? Count(1) : std::nullopt;
    Count base = ordered && context.rule.apartments ? Count(0) : std::nullopt;
    for (const Row row : rows) {
      const Count count = counter.countAt(row);
      const std::string& source = context.index.sourceOf(row).source->name;
      context.result.entrances.push_back({source, std::string(context.index.key(row)), group, number, base, count});
      addresses.entranceNumbers[row] = number;
      if (number) ++*number;
      base = base && count ? Count(*base + *count) : std::nullopt;
    }
  }
}

}  // namespace lamplighter
