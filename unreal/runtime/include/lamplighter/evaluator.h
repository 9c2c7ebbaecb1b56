#pragma once

#include <memory>

#include "result.h"
#include "rule.h"
#include "scene.h"
#include "state.h"

namespace lamplighter {

class SceneIndex;

// Evaluates rules on one scene. Making it indexes the scene, so keep it until the next rebuild.
// The scene must outlive it, unchanged. `evaluate` may be called from several threads at once.
class Evaluator {
 public:
  explicit Evaluator(const Scene& scene);
  explicit Evaluator(Scene&&) = delete;
  ~Evaluator();

  // A rule that a reader should have refused, such as one with an unknown `input`, gives only the error `invalid-rule`.
  Result evaluate(const Rule& rule, const State& state = {}) const;

 private:
  std::unique_ptr<const SceneIndex> index;
};

}  // namespace lamplighter
