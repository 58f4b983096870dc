#include "ui/views/camera_panel.hpp"

#include "core/text.hpp"

namespace facespace::ui {
namespace {

constexpr std::array kPoses{"Lower your chin a little", "Smile", "Turn a little the other way",
                            "Turn a little to one side", "Look at the camera"};

std::string name_on(const Workspace& work, const Track& track) {
  const Person* person = work.project.person(track.person);
  if (person != nullptr) return person->name;
  return track.strengths.empty() && !work.snapshot()->training.faces.empty() ? "…" : "unknown";
}

/// Mirrored, as people expect of their own picture.
void live_picture(Surface& ui, const Workspace& work, const Camera& camera) {
  const Bitmap& frame = camera.frame;
  const ImRect space = ui.row(std::min(0.75F * ui.width(), 380.0F));
  if (frame.pixels.empty()) return ui.fill(space, ui.theme.well, 5);
  const Placed placed{fit_inside(space, frame.width, frame.height), frame.width, frame.height};
  ui.bitmap(placed.box, camera.frame_number, true, [&] { return frame; }, true);
  ui.discard(camera.frame_number);
  ui.publish({"image", "The camera's picture"}, placed.box);
  ui.list->PushClipRect(placed.box.Min, placed.box.Max, true);
  for (const Track& track : camera.tracks) {
    Box box = face_box(track.points);
    box.x = static_cast<float>(frame.width - 1) - box.x - box.width;
    const ImRect area = placed.on_screen(box);
    const ImU32 colour = track.person != 0 ? kMark : kPaper;
    ui.outline(area, colour, 6, 2.5F);
    tag(ui, {area.GetCenter().x, std::min(area.Max.y + 3, placed.box.Max.y - 24)}, name_on(work, track), colour, kInk);
  }
  tag(ui, placed.box.Min + ImVec2(52, 8), "• Camera on", rgb(0xC4162A), kPaper);
  ui.list->PopClipRect();
}

void enrolment(Surface& ui, const Workspace& work, Camera& camera) {
  std::vector<std::string> names;
  names.reserve(camera.tracks.size());
  for (const Track& track : camera.tracks) names.push_back(name_on(work, track));
  paragraph(ui, names.empty() ? "No face in view" : "In view: " + join(names, ", "), {Font::title, 0, "status"});
  caption(ui, "To add the nearest person, type their name and take a burst of five shots.");
  camera.name = field(ui, ui.row(ui.control), "Name for the camera's photos", camera.name).value_or(camera.name);
  if (camera.shots_left() > 0) {
    paragraph(ui, kPoses[camera.shots_left() - 1], {Font::strong, ui.theme.accent, "status"});
    if (button(ui, "Stop", {.key = "burst"})) camera.shoot(0);
  } else {
    if (button(ui, "Take a burst", {.icon = icon::kCamera, .look = ButtonStyle::Look::primary, .key = "burst"}))
      camera.shoot(count(kPoses));
    if (button(ui, "Take one")) camera.shoot(1);
  }
}

}  // namespace

void camera_panel(Surface& ui, Workspace& work, Camera& camera) {
  if (camera.state == Camera::State::on) {
    const Draw picture = [&] { live_picture(ui, work, camera); };
    const Draw controls = [&] { enrolment(ui, work, camera); };
    if (ui.width() > 560) return ui.beside({1.5F, 1}, {picture, controls}, 20);
    picture();
    return controls();
  }
  if (camera.state == Camera::State::starting)
    return paragraph(ui, "Waiting for the camera. Your browser may be asking for permission.", {.role = "status"});
  paragraph(ui, camera.problem + " You can add photos instead; on a phone, that offers to take one.",
            {.role = "alert"});
  picker(ui, "Choose or take a photo", "add", {icon::kAddPhotos, ButtonStyle::Look::primary});
  if (button(ui, "Close")) camera.stop();
}

}  // namespace facespace::ui
