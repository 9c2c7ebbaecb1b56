#pragma once

#include "context.h"

namespace lamplighter {

// Where a building meets its street.
struct Frontage {
  std::string street;
  double along = 0;  // a rounded distance
  Side side = Side::Left;
};

// The rule's streets and then the scene's, in a tree of boxes, so that no building looks at every street.
class StreetMap {
 public:
  explicit StreetMap(const Context& context);

  bool isEmpty() const { return stretches.empty(); }
  bool has(const std::string& name) const { return named.count(name) > 0; }
  // The nearest point of the street so named; if there is none, of any street. There must be at least one.
  Frontage locate(Point centre, const std::optional<std::string>& name) const;

 private:
  struct Stretch {
    const Street* street;
    Point from, to;
    double length, startsAt;
  };
  struct Node {
    Point low, high;
    std::size_t stretch;      // of a leaf
    std::size_t left, right;  // both 0 in a leaf
  };
  struct Nearest {
    double distance;
    std::size_t stretch;
  };

  void add(const Street& street);
  std::size_t buildTree(std::size_t first, std::size_t last);
  std::size_t buildNode(std::size_t* first, std::size_t* last);
  void search(const Node& node, Point centre, Nearest& nearest) const;

  std::vector<Stretch> stretches;
  std::vector<Node> nodes;
  std::map<std::string, std::size_t> named;  // each street's own tree
  std::size_t whole = 0;
};

}  // namespace lamplighter
