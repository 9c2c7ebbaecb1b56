#include "context.h"

#include "text.h"

namespace lamplighter {

void Context::report(Severity severity, const char* code, const std::string& id, const std::string& message) {
  const std::string identity = (severity == Severity::Error ? "error " : "warning ") + (code + (" " + id));
  if (reported.insert(identity).second) result.diagnostics.push_back({severity, code, id, message});
}

void Context::error(const char* code, const std::string& id, const std::string& message) {
  report(Severity::Error, code, id, message);
}

void Context::warn(const char* code, const std::string& id, const std::string& message) {
  report(Severity::Warning, code, id, message);
}

Sources Context::requireSources(const std::string& pattern, const std::string& id) {
  Sources sources = index.sourcesNamed(pattern);
  if (sources.empty())
    error("missing-source", id, "The scene has no source " + inQuotes(pattern) + ". Choose another.");
  return sources;
}

std::optional<Row> Context::resolve(const Sources& among, const std::string& key, const std::string& id,
                                    Severity severity) {
  const Rows rows = index.rowsOfKey(among, key);
  if (rows.size() == 1) return rows[0];
  if (rows.empty()) {
    report(severity, "orphan-handle", id,
           "No placement has the key " + inQuotes(key) + ". Bind it again, or remove it.");
  } else {
    report(severity, "ambiguous-handle", id, "Several placements have the key " + inQuotes(key) + ". Name one source.");
  }
  return std::nullopt;
}

std::optional<Row> Context::resolve(const Handle& handle, const std::string& id, Severity severity) {
  return resolve(index.sourcesNamed(handle.source), handle.placement, id, severity);
}

}  // namespace lamplighter
