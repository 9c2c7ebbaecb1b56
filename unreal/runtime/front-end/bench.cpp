// The baseline's workload and method (the best of five runs), through the run-time core.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>

#include "lamplighter/evaluator.h"

using namespace lamplighter;

static Scene windows(std::size_t count) {
  Scene scene;
  Source& source = scene.sources.emplace_back();
  source.name = "HISM_Window";
  source.placements.resize(count);
  for (std::size_t i = 0; i < count; i++) {
    const std::size_t floor = i / 40 % 10;
    Placement& window = source.placements[i];
    window.key =
        "wall_island:" + std::to_string(i / 400) + "/f" + std::to_string(floor) + "/w" + std::to_string(i % 40);
    window.fields = {{"floor", static_cast<double>(floor)}};
  }
  return scene;
}

static Rule eveningRule(std::size_t count) {
  Rule rule;
  const auto add = [&](const char* id, SelectionOp op, const char* input) -> SelectionEntry& {
    SelectionEntry& entry = rule.selections.emplace_back();
    entry.id = id;
    entry.op = op;
    entry.input = input;
    entry.seed = 7;
    return entry;
  };
  add("windows", SelectionOp::Source, "").source = "HISM_Window";
  add("upstairs", SelectionOp::Filter, "windows").where = {{"floor", {}, 1, 9}};
  add("awake", SelectionOp::Probability, "upstairs").probability = 0.35;
  add("lit", SelectionOp::Cap, "awake").limit = count / 100;
  return rule;
}

template <class Work>
static double bestMs(Work work) {
  double best = 1e300;
  for (int run = 0; run < 5; run++) {
    const auto start = std::chrono::steady_clock::now();
    work();
    best = std::min(best, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  }
  return best;
}

int main(int argc, char** argv) {
  const std::size_t count = argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 1000000;
  const Scene scene = windows(count);
  const Rule rule = eveningRule(count);
  std::optional<Evaluator> evaluator;
  const double indexMs = bestMs([&] { evaluator.emplace(scene); });
  unsigned long long checksum = 0;
  const double selectMs = bestMs([&] {
    const Result result = evaluator->evaluate(rule);
    checksum = 0;
    for (const std::uint32_t index : result.selections.back().indices) checksum += index;
  });
  std::printf("{\"indexMs\":%.2f,\"selectMs\":%.2f,\"checksum\":%llu}\n", indexMs, selectMs, checksum);
}
