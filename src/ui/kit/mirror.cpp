#include "ui/kit/mirror.hpp"

#include <nlohmann/json.hpp>

namespace facespace::ui {

std::string describe(const std::vector<PlacedNode>& nodes, float zoom) {
  const auto edges = [zoom](const ImRect& box) {
    return nlohmann::json{std::lround(box.Min.x * zoom), std::lround(box.Min.y * zoom), std::lround(box.Max.x * zoom),
                          std::lround(box.Max.y * zoom)};
  };
  nlohmann::json list = nlohmann::json::array();
  for (const auto& [node, id, region, box, clip] : nodes) {
    nlohmann::json entry{{"id", id}, {"region", region}, {"role", node.role}, {"name", node.name}, {"box", edges(box)}};
    if (node.role == "field" || node.role == "files" || node.role == "folder") entry["clip"] = edges(clip);
    if (!node.value.empty()) entry["value"] = node.value;
    if (node.pressed) entry["pressed"] = *node.pressed;
    if (node.disabled) entry["disabled"] = true;
    if (node.role == "slider" || node.role == "progress") entry["range"] = node.range;
    if (!node.cells.empty()) entry["cells"] = node.cells;
    list.push_back(std::move(entry));
  }
  return list.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace facespace::ui
