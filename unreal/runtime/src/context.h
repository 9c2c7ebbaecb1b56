#pragma once

#include <map>
#include <set>

#include "lamplighter/result.h"
#include "lamplighter/rule.h"
#include "lamplighter/state.h"
#include "scene-index.h"

namespace lamplighter {

// The id of diagnostics that concern the state.
inline constexpr const char* stateId = "state";

struct Selection {
  Rows rows;
  Mode mode = Mode::StableKey;
  Sources sources;  // those that it spans
  bool skipped = false;
};

// What the steps of one evaluation share.
class Context {
 public:
  Context(const SceneIndex& scene, const Rule& evaluated, const State& now)
      : index(scene), rule(evaluated), state(now) {}

  void report(Severity severity, const char* code, const std::string& id, const std::string& message);
  void error(const char* code, const std::string& id, const std::string& message);
  void warn(const char* code, const std::string& id, const std::string& message);

  // The sources that a name covers; if there are none, an error too.
  Sources requireSources(const std::string& pattern, const std::string& id);
  // The one row that has a key; otherwise a diagnostic, and nothing.
  std::optional<Row> resolve(const Sources& among, const std::string& key, const std::string& id, Severity severity);
  std::optional<Row> resolve(const Handle& handle, const std::string& id, Severity severity = Severity::Warning);

  const SceneIndex& index;
  const Rule& rule;
  const State& state;
  std::map<std::string, Selection> selections;
  Result result;

 private:
  std::set<std::string> reported;
};

}  // namespace lamplighter
