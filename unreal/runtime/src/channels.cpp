#include "steps.h"
#include "text.h"

namespace lamplighter {
namespace {

using Claims = std::map<std::pair<const IndexedSource*, int>, std::vector<ChannelResult>>;

void claim(Claims& claims, const IndexedSource* source, int channel, const std::string& writer,
           std::vector<double> values) {
  claims[{source, channel}].push_back({source->source->name, channel, writer, std::move(values)});
}

void claimForMask(Claims& claims, const MaskEntry& mask, CreatedObjects& objects) {
  std::map<const IndexedSource*, std::vector<double>> masks;
  for (const std::string& id : mask.objects) {
    for (const IndexedSource* source : objects[id].sources) {
      std::vector<double>& values = masks[source];
      values.resize(source->end - source->start);
      for (const Row row : rowsWithin(objects[id].rows, *source)) values[row - source->start] = 1;
    }
  }
  for (auto& [source, values] : masks) claim(claims, source, mask.channel, mask.id, std::move(values));
}

}  // namespace

void evaluateChannels(Context& context, CreatedObjects& objects, DataLayer& data) {
  Claims claims;
  for (const MaskEntry& mask : context.rule.masks) claimForMask(claims, mask, objects);
  for (const BindingEntry& binding : context.rule.bindings) {
    const double* values = data[binding.key].data();
    for (const IndexedSource* source : context.requireSources(binding.source, binding.id)) {
      claim(claims, source, binding.channel, binding.id, {values + source->start, values + source->end});
    }
  }
  for (auto& [slot, rivals] : claims) {
    if (rivals.size() == 1) {
      context.result.customData.push_back(std::move(rivals[0]));
      continue;
    }
    const std::string channel = "Channel " + std::to_string(slot.second) + " of " + inQuotes(rivals[0].source);
    for (const ChannelResult& rival : rivals) {
      context.error("channel-conflict", rival.writer, channel + " has several writers. Give each its own channel.");
    }
  }
}

}  // namespace lamplighter
