// Structs need not come from a checked file, so this refuses all that could crash, hang or quietly select nothing.
#include "steps.h"
#include "text.h"

namespace lamplighter {

bool validateRule(Context& context) {
  const Rule& rule = context.rule;
  const auto demand = [&](bool holds, const std::string& id, const std::string& otherwise) {
    if (!holds) context.error("invalid-rule", id, otherwise + " Export the rule again.");
  };
  std::set<std::string> selections, objects;
  const auto demandSelection = [&](const std::string& id, const std::string& input) {
    demand(selections.count(input) > 0, id, "No earlier selection has the id " + inQuotes(input) + ".");
  };

  for (const SelectionEntry& entry : rule.selections) {
    if (entry.op != SelectionOp::Source) demandSelection(entry.id, entry.input);
    if (entry.op == SelectionOp::Union || entry.op == SelectionOp::Subtract) demandSelection(entry.id, entry.other);
    demand(entry.op != SelectionOp::Cap || entry.limit.has_value(), entry.id, "A cap needs a limit.");
    demand(entry.limit.value_or(0) >= 0, entry.id, "The limit is negative.");
    demand(selections.insert(entry.id).second, entry.id, "The id is used twice.");
  }
  for (const ObjectEntry& entry : rule.objects) {
    demandSelection(entry.id, entry.input);
    demand(objects.insert(entry.id).second, entry.id, "The id is used twice.");
  }
  for (const MaskEntry& entry : rule.masks) {
    for (const std::string& id : entry.objects) {
      demand(objects.count(id) > 0, entry.id, "No object has the id " + inQuotes(id) + ".");
    }
  }
  for (const ValueEntry& entry : rule.values) {
    demandSelection(entry.id, entry.input);
    demand(entry.op != ValueOp::Random || entry.count >= 1, entry.id, "The count is under 1.");
    demand(entry.op != ValueOp::Curve || !entry.points.empty(), entry.id, "The curve has no points.");
  }
  for (const SequenceEntry& entry : rule.sequences) {
    demandSelection(entry.id, entry.input);
    demand(entry.step != 0, entry.id, "The step is 0.");
    demand(entry.digits >= 0, entry.id, "The number of digits is negative.");
  }
  if (rule.entrances) demandSelection(rule.entrances->id, rule.entrances->input);
  return context.result.diagnostics.empty();
}

}  // namespace lamplighter
