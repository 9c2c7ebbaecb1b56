// The steps of an evaluation, in their order.
#pragma once

#include "addresses.h"
#include "context.h"

namespace lamplighter {

// Whether the rule holds together; if not, it reports why, and no other step may run.
bool validateRule(Context& context);

void evaluateSelections(Context& context);

// What an entry of `values` gives, in step with its input's rows.
using Values = std::vector<std::optional<double>>;
Values valuesOf(Context& context, const Addresses& addresses, const ValueEntry& entry);
Values plateValues(Context& context, const Addresses& addresses, const ValueEntry& entry);

// For each data key that an object or a binding reads, its value on every row.
using DataLayer = std::map<std::string, std::vector<double>>;
DataLayer evaluateData(Context& context, const Addresses& addresses);

// For each entry of `objects`, the placements that got one, and the sources that its input spans.
using CreatedObjects = std::map<std::string, Selection>;
CreatedObjects evaluateObjects(Context& context, DataLayer& data);

void evaluateChannels(Context& context, CreatedObjects& objects, DataLayer& data);

}  // namespace lamplighter
