#pragma once

#include "context.h"

namespace lamplighter {

// Which building a placement belongs to.
class Grouping {
 public:
  explicit Grouping(const Context& context);

  const std::string* buildingOf(Row row) const;
  // Each building's rows, in key order.
  std::map<std::string, Rows> membersOf(const Rows& rows) const;

 private:
  const SceneIndex& index;
  const Column& groups;
  std::map<std::string, std::string> mergedInto;
};

struct Addresses {
  Grouping grouping;
  std::map<std::string, const BookEntry*> book;
  std::map<std::string, BuildingResult> buildings;
  std::map<Row, std::optional<std::int64_t>> entranceNumbers;
};

// The buildings of one district and street, in the order in which they are numbered.
using Run = std::vector<BuildingResult*>;

void numberBuildings(Context& context, Addresses& addresses);
void countRuns(Context& context, const Addresses& addresses, const SequenceEntry& sequence,
               const std::vector<Run>& runs);
void numberEntrances(Context& context, Addresses& addresses);

}  // namespace lamplighter
