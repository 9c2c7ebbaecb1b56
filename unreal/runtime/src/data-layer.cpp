#include "steps.h"
#include "text.h"

namespace lamplighter {
namespace {

// One data key. Values are offered from the strongest layer down, and a row keeps the first that it gets.
class KeyColumn {
 public:
  void offer(Row row, double value) {
    if (row >= values.size() || settled[row]) return;
    values[row] = value;
    settled[row] = true;
  }

  void offer(const IndexedSource& source, double value) {
    for (Row row = source.start; row < source.end; row++) offer(row, value);
  }

  // Until then it takes no memory, and ignores what it is offered.
  void markAsRead(std::size_t rowCount) {
    values.resize(rowCount);
    settled.resize(rowCount);
  }

  std::vector<double> values;

 private:
  std::vector<bool> settled;
};

using KeyColumns = std::map<std::string, KeyColumn>;

void offerOverrides(Context& context, KeyColumns& columns) {
  for (const Override& entry : context.state.overrides) {
    if (!entry.placement) continue;
    const std::optional<Row> row = context.resolve({entry.source, *entry.placement}, stateId);
    if (row) columns[entry.key].offer(*row, entry.value);
  }
  for (const Override& entry : context.state.overrides) {
    if (entry.placement) continue;
    const Sources sources = context.index.sourcesNamed(entry.source);
    for (const IndexedSource* source : sources) columns[entry.key].offer(*source, entry.value);
    if (!sources.empty()) continue;
    context.warn("orphan-handle", stateId,
                 "An override names the source " + inQuotes(entry.source) + ", which the scene lacks.");
  }
}

}  // namespace

DataLayer evaluateData(Context& context, const Addresses& addresses) {
  const Rule& rule = context.rule;
  const std::size_t rowCount = context.index.domainOfRow.size();
  KeyColumns columns;
  for (const BindingEntry& binding : rule.bindings) columns[binding.key].markAsRead(rowCount);
  for (const ObjectEntry& object : rule.objects) {
    for (const ParameterEntry& parameter : object.parameters) columns[parameter.key].markAsRead(rowCount);
  }

  offerOverrides(context, columns);
  for (const AuthoredEntry& entry : rule.authored) {
    if (const std::optional<Row> row = context.resolve(entry.handle, entry.id))
      columns[entry.key].offer(*row, entry.value);
  }
  for (const ValueEntry& entry : rule.values) {
    const Rows& rows = context.selections[entry.input].rows;
    const Values values = valuesOf(context, addresses, entry);
    KeyColumn& column = columns[entry.key];
    for (std::size_t i = 0; i < rows.size(); i++) {
      if (values[i]) column.offer(rows[i], *values[i]);
    }
  }
  for (const DefaultEntry& entry : rule.defaults) {
    for (const IndexedSource& source : context.index.sources) columns[entry.key].offer(source, entry.value);
  }

  DataLayer data;
  for (auto& [key, column] : columns) data[key] = std::move(column.values);
  return data;
}

}  // namespace lamplighter
