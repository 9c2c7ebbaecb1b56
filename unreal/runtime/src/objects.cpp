#include <algorithm>

#include "steps.h"
#include "text.h"

namespace lamplighter {
namespace {

bool assetIsValid(const Scene& scene, const ObjectEntry& entry) {
  if (entry.type != ObjectType::Blueprint && entry.type != ObjectType::Niagara) return true;
  if (entry.asset.empty() || entry.asset[0] != '/') return false;
  return !scene.assets || std::find(scene.assets->begin(), scene.assets->end(), entry.asset) != scene.assets->end();
}

std::optional<Transform> socketOf(const Source& source, const ObjectEntry& entry) {
  if (!entry.socket) return Transform();
  for (const Socket& socket : source.sockets) {
    if (socket.name == *entry.socket) return socket.transform;
  }
  return std::nullopt;
}

Transform withUnitScale(Transform transform) {
  Vector& scale = transform.scale;
  for (double* part : {&scale.x, &scale.y, &scale.z}) *part = *part < 0 ? -1 : 1;
  return transform;
}

Rows createObjects(Context& context, const ObjectEntry& entry, const Selection& input, DataLayer& data) {
  if (!assetIsValid(context.index.scene, entry)) {
    context.error("invalid-asset", entry.id,
                  inQuotes(entry.asset) + " is not the path of an asset. Choose one that is.");
    return {};
  }
  Rows created;
  for (const IndexedSource* indexed : input.sources) {
    const Source& source = *indexed->source;
    const std::optional<Transform> socket = socketOf(source, entry);
    if (!socket) {
      const std::string problem = inQuotes(source.name) + " has no socket " + inQuotes(*entry.socket);
      context.error("missing-socket", entry.id, problem + ". Add it to the mesh, or use an offset.");
      continue;
    }
    const Transform onMesh = compose(entry.offset, *socket);
    for (const Row row : rowsWithin(input.rows, *indexed)) {
      const Placement& placement = source.placements[row - indexed->start];
      const Transform instance = entry.inheritSourceScale ? placement.transform : withUnitScale(placement.transform);
      ObjectResult object{entry.id, source.name, row - indexed->start, placement.key, compose(onMesh, instance), {}};
      for (const auto& [name, key] : entry.parameters) object.parameters.push_back({name, data[key][row]});
      context.result.objects.push_back(std::move(object));
      created.push_back(row);
    }
  }
  return created;
}

}  // namespace

CreatedObjects evaluateObjects(Context& context, DataLayer& data) {
  CreatedObjects objects;
  for (const ObjectEntry& entry : context.rule.objects) {
    const Selection& input = context.selections[entry.input];
    objects[entry.id].sources = input.sources;
    if (!input.skipped) objects[entry.id].rows = createObjects(context, entry, input, data);
  }
  return objects;
}

}  // namespace lamplighter
