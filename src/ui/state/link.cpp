#include "ui/state/link.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "project/names.hpp"

namespace facespace::ui {
namespace {

void choose_sample_face(Workspace& work, const std::string& value) {
  const double number = parse_number(value).value_or(0);
  if (number < 1 || number > count(work.sample.faces))
    throw UsageError("face must be from 1 to " + std::to_string(work.sample.faces.size()) + ".");
  const auto found =
      std::ranges::find(work.project.faces, work.sample.faces[static_cast<int>(number) - 1]->photo, &Face::photo);
  if (found != work.project.faces.end()) work.chosen = (*found)->id;
}

void apply(Workspace& work, const std::string& key, const std::string& value) {
  if (key == "view") {
    if (std::ranges::count(kViews, value) == 0) throw UsageError("There is no such view.");
    work.view = value;
  } else if (key == "face") {
    choose_sample_face(work, value);
  } else if (key == "framing") {
    work.project.framing = parse_framing(value);
  } else if (key == "method") {
    work.project.method = work.info(value).id;
  } else if (const std::size_t dot = key.find('.'); dot != std::string::npos) {
    const MethodInfo& method = work.info(key.substr(0, dot));
    assign(method, work.project.settings[method.id], key.substr(dot + 1), value);
  } else {
    assign(page_settings(), work.page_values, key, value);
  }
}

}  // namespace

std::string write_link(const Workspace& work) {
  std::string link = "view=" + work.view;
  if (const SharedFace face = work.project.face(work.chosen); face && face->sample) {
    const auto found = std::ranges::find(work.sample.faces, face->photo, &Face::photo);
    if (found != work.sample.faces.end()) link += "&face=" + std::to_string(found - work.sample.faces.begin() + 1);
  }
  if (work.project.framing != work.sample.framing) link += "&framing=" + framing_name(work.project.framing);
  if (work.project.method != kDefaultMethod) link += "&method=" + work.project.method;
  const auto add = [&](const std::string& prefix, const Settings& settings) {
    for (const auto& [key, value] : settings)
      link.append("&").append(prefix).append(key).append("=").append(trim(value));
  };
  for (const auto& [method, settings] : work.project.settings) add(method + ".", settings);
  add("", work.page_values);
  return link;
}

void follow_link(Workspace& work, std::string_view link) {
  constexpr std::size_t kLongestPart = 60;
  work.view = "eigenfaces";
  work.page_values.clear();
  work.project.settings.clear();
  work.project.method = kDefaultMethod;
  // The user's own photos keep the framing that suits them, whatever a link says.
  const std::optional<Framing> own =
      work.has_own_faces() || work.project.faces.empty() ? std::optional(work.project.framing) : std::nullopt;
  work.project.framing = work.sample.framing;
  for (const std::string& whole : split(link, '&')) {
    const std::string part = tidy_name(whole.substr(0, kLongestPart));
    const std::size_t equals = std::min(part.find('='), part.size());
    try {
      if (!part.empty()) apply(work, part.substr(0, equals), part.substr(std::min(equals + 1, part.size())));
    } catch (const UsageError& error) {
      work.say({"The link's \"" + part + "\" was left out. " + error.what(), true});
    }
  }
  work.project.framing = own.value_or(work.project.framing);
}

}  // namespace facespace::ui
