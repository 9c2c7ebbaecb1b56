#include "lamplighter/evaluator.h"

#include "steps.h"

namespace lamplighter {

Evaluator::Evaluator(const Scene& scene) : index(std::make_unique<SceneIndex>(scene)) {}

Evaluator::~Evaluator() = default;

Result Evaluator::evaluate(const Rule& rule, const State& state) const {
  Context context(*index, rule, state);
  if (validateRule(context)) {
    evaluateSelections(context);
    Addresses addresses{Grouping(context), {}, {}, {}};
    numberBuildings(context, addresses);
    numberEntrances(context, addresses);
    DataLayer data = evaluateData(context, addresses);
    CreatedObjects objects = evaluateObjects(context, data);
    evaluateChannels(context, objects, data);
  }
  return std::move(context.result);
}

}  // namespace lamplighter
