#include "ui/page.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/text.hpp"
#include "ui/state/link.hpp"
#include "ui/views/camera_panel.hpp"
#include "ui/views/parts.hpp"

namespace facespace::ui {
namespace {

constexpr float kNarrow = 800;
/// From this width the ranking has a column of its own, and from the next the header is one line.
constexpr float kThreeColumns = 1060;
constexpr float kOneLineHeader = 1260;
constexpr float kSide = 276;
constexpr const char* kCredit = "Sample faces: Olivetti Research Laboratory (ORL)";

}  // namespace

Page::Page(Surface& ui, Workspace& work, Importer& importer, Camera& camera, LessonPanel& lessons, Dialogs& dialogs)
    : ui_(ui), work_(work), importer_(importer), camera_(camera), lessons_(lessons), dialogs_(dialogs) {
  std::array<std::unique_ptr<View>, kViews.size()> views{
      people_view(ui, work, importer), eigenfaces_view(ui, work), image_pca_view(ui, work), fields_view(ui, work),
      recognise_view(ui, work),        compare_view(ui, work),    stress_view(ui, work)};
  for (std::size_t i = 0; i < views.size(); ++i) views_[kViews[i]] = std::move(views[i]);
}

void Page::brand() {
  const ImRect box = ui_.place({ui_.width() < 150 ? 30 : 132.0F, ui_.control});
  const ImRect mark = sized({box.Min.x, box.GetCenter().y - 15}, {30, 30});
  ui_.fill(mark, ui_.theme.accent, 8);
  ui_.text(mark, icon::kFace, Font::title, ui_.theme.on_accent, 0.5F);
  if (box.GetWidth() > 30)
    ui_.text({mark.Max.x + 8, box.Min.y, box.Max.x, box.Max.y}, "FaceSpace", Font::title, ui_.theme.text);
  ui_.publish({"title", "FaceSpace"}, box);
}

void Page::tab(const std::string& id, const ImRect& box) {
  const std::string title = views_.at(id)->title();
  const bool here = work_.view == id;
  const Touch touch = ui_.interact({.role = "button", .name = title, .pressed = here, .key = "tab " + id}, box);
  if (here || touch.hovered) ui_.fill(grown(box, 2, ui_.narrow ? -2 : 0), here ? ui_.theme.tint : ui_.theme.well, 8);
  ui_.text(box, title, here ? Font::strong : Font::body, here ? ui_.theme.accent : ui_.theme.muted, 0.5F);
  if (!touch.pressed || here) return;
  work_.view = id;
  std::erase_if(work_.notices, [](const Notice& notice) { return !notice.problem; });
}

void Page::tabs() {
  const auto width_of = [&](const char* id) { return ui_.width_of(views_.at(id)->title(), Font::body) + 18; };
  if (!ui_.narrow) {
    for (const char* id : kViews) tab(id, ui_.place({width_of(id), ui_.control}));
    return;
  }
  // Two full rows, with the spare room shared out.
  for (const auto ids :
       {std::span<const char* const>(kViews).first(4), std::span<const char* const>(kViews).subspan(4)}) {
    ImRect box = ui_.row(ui_.control);
    const float stretch = box.GetWidth() / std::transform_reduce(ids.begin(), ids.end(), 0.0F, std::plus(), width_of);
    for (const char* id : ids) {
      box.Max.x = box.Min.x + stretch * width_of(id);
      tab(id, box);
      box.Min.x = box.Max.x;
    }
    ui_.gap(-Surface::kGap);
  }
  ui_.gap(Surface::kGap);
}

void Page::actions() {
  const std::optional<std::string> shown = ui_.narrow ? std::optional("") : std::nullopt;
  picker(ui_, "Add photos", "add", {.icon = icon::kAddPhotos, .look = ButtonStyle::Look::primary, .shown = shown});
  const bool live = camera_.state == Camera::State::on || camera_.state == Camera::State::starting;
  if (button(ui_, "Camera", {.icon = live ? icon::kCameraOff : icon::kCamera, .selected = live, .shown = shown})) {
    live ? camera_.stop() : camera_.start();
    camera_just_opened_ = !live;
  }
  if (button(ui_, "Lessons", {.icon = icon::kLessons, .shown = shown})) dialogs_.showing = Dialogs::Kind::lessons;
  if (button(ui_, "Menu", {.icon = icon::kMenu, .shown = ""})) dialogs_.showing = Dialogs::Kind::menu;
}

void Page::header(float width) {
  ui_.region = "banner";
  float buttons = 4 * ui_.control + 3 * Surface::kGap;
  if (!ui_.narrow) {
    buttons = ui_.control + button_size(ui_, "Add photos", {icon::kAddPhotos, ButtonStyle::Look::primary}).x +
              button_size(ui_, "Camera", {icon::kCamera}).x + button_size(ui_, "Lessons", {icon::kLessons}).x +
              3 * Surface::kGap + 2;
  }
  const bool one_line = width >= kOneLineHeader;
  const Draw left = [&] {
    brand();
    if (one_line) tabs();
  };
  ui_.beside({ui_.width() - buttons, buttons}, {left, [&] { actions(); }}, 0);
  if (ui_.narrow) ui_.gap(-4);
  if (!one_line) tabs();
}

void Page::notices() {
  for (int i = 0; i < count(work_.notices); ++i) {
    const Notice notice = work_.notices[i];
    const float buttons = ui_.control + (notice.action.empty() ? 0 : button_size(ui_, notice.action).x + Surface::kGap);
    const Font font = ui_.narrow ? Font::small : Font::body;
    bool acted = false;
    bool dismissed = false;
    const Draw words = [&] {
      const float lines = static_cast<float>(ui_.wrap(notice.text, ui_.width(), font).size());
      ui_.gap(std::max(0.0F, (ui_.control - lines * Painter::line_height(font)) / 2));
      paragraph(ui_, notice.text,
                {font, notice.problem ? ui_.theme.warning : ui_.theme.text, notice.problem ? "alert" : "status"});
    };
    const Draw controls = [&] {
      acted = !notice.action.empty() && button(ui_, notice.action);
      dismissed = button(ui_, "Dismiss", icon_only(icon::kClose));
    };
    ui_.scope("notice", [&] { ui_.beside({ui_.width() - buttons - 8, buttons}, {words, controls}, 8); });
    ui_.gap(-6);
    if (acted || dismissed) work_.notices.erase(work_.notices.begin() + i--);
    if (acted) notice.act();
  }
}

void Page::status_bar(const ImRect& bar) {
  ui_.fill(bar, ui_.theme.card);
  ui_.fill(sized(bar.Min, {bar.GetWidth(), 1}), ui_.theme.line);
  ImRect rest = grown(bar, -16, 0);
  const auto say = [&](const std::string& text, const std::string& icon, float align) {
    const float width = std::min(ui_.width_of(icon + text, Font::small), rest.GetWidth());
    const ImRect box = sized({ImLerp(rest.Min.x, rest.Max.x - width, align), rest.Min.y}, {width, rest.GetHeight()});
    ui_.text(box, icon + text, Font::small, ui_.theme.muted);
    ui_.publish({"text", text}, box);
    (align == 0 ? rest.Min.x : rest.Max.x) += (width + 16) * (1 - 2 * align);
  };
  std::optional<float> progress = work_.workers.progress(Lane::front);
  std::string doing = progress || work_.retraining() ? "Training" : "Testing";
  if (!progress) progress = work_.workers.progress(Lane::back);
  if (work_.importing) {
    progress = static_cast<float>(importer_.done()) / static_cast<float>(std::max(importer_.total(), 1));
    doing = importer_.total() == 0 ? "Looking for photos"
                                   : "Reading " + grouped(importer_.done()) + " of " + grouped(importer_.total());
  }
  const bool working = progress || work_.paused;
  if (!working || !ui_.narrow) {
    const auto photos =
        std::ranges::count_if(work_.project.faces, [](const SharedFace& face) { return face->role != Role::question; });
    say(counted(count(work_.project.people), "person", "people") + ", " + counted(photos, "photo"), "", 0);
    say("Photos stay on this device", icon::kLock + std::string(" "), 1);
  }
  if (!working) {
    if (rest.GetWidth() > ui_.width_of(kCredit, Font::small) && std::ranges::any_of(work_.project.faces, &Face::sample))
      say(kCredit, "", 1);
    return;
  }
  say(progress ? doing : "Cancelled", "", 0);
  if (progress) {
    const ImRect track =
        sized({rest.Min.x, rest.GetCenter().y - 3}, {std::clamp(rest.GetWidth() - 96, 20.0F, 180.0F), 6});
    meter(ui_, track, *progress, ui_.theme.accent);
    ui_.publish({.role = "progress", .name = doing, .range = {std::round(100 * *progress), 0, 100, 1}, .key = "work"},
                track);
    rest.Min.x = track.Max.x + 12;
  }
  const float inset = ui_.narrow ? 0 : 4;
  if (!button_at(ui_, {rest.Min.x, bar.Min.y + inset, rest.Min.x + 80, bar.Max.y - inset},
                 progress ? "Cancel" : "Resume", {.key = "cancel"}) ||
      !progress)
    return;
  if (work_.importing) return importer_.cancel();
  work_.workers.cancel(Lane::front);
  work_.workers.cancel(Lane::back);
  work_.paused = true;
  ui_.used = false;
  ui_.again = true;
}

void Page::face(const View& view) {
  ui_.region = "controls";
  if (!view.follows_face() || !work_.face()) return;
  chosen_face_panel(ui_, work_);
  ui_.gap(ui_.narrow ? 2 : 12);
}

void Page::controls(View& view) {
  ui_.region = "controls";
  view.controls();
}

void Page::aside(View& view) {
  ui_.region = "aside";
  ui_.scope("aside", [&] { view.aside(); });
}

void Page::main_column(View& view, const Draw& after_lead) {
  ui_.region = "main";
  paragraph(ui_, view.lead(), {ui_.narrow ? Font::body : Font::title});
  ui_.gap(6);
  if (camera_.state != Camera::State::off) {
    const ImRect top = ui_.row(-Surface::kGap);
    if (std::exchange(camera_just_opened_, false)) ui_.bring_into_view(sized(top.Min, {1, 380}));
    ui_.card([&] { camera_panel(ui_, work_, camera_); });
  }
  after_lead();
  ui_.region = "main";
  view.content();
}

void Page::columns(View& view, const ImRect& body) {
  const bool three = body.GetWidth() >= kThreeColumns;
  const ImRect left = sized(body.Min, {kSide, body.GetHeight()});
  const ImRect right{{three ? body.Max.x - kSide : body.Max.x, body.Min.y}, body.Max};
  const ImRect middle{left.Max.x, body.Min.y, right.Min.x, body.Max.y};
  ui_.fill(left, ui_.theme.card);
  ui_.fill(right, ui_.theme.card);
  ui_.fill(sized({left.Max.x, body.Min.y}, {1, body.GetHeight()}), ui_.theme.line);
  ui_.fill(sized(right.Min, {1, body.GetHeight()}), ui_.theme.line);
  const std::string name = view.title();
  ui_.region = "controls";
  ui_.scroll("controls " + name, left, {18, 18}, [&] {
    face(view);
    controls(view);
    ui_.gap(12);
    if (!three) aside(view);
  });
  ui_.region = "main";
  ui_.scroll("main " + name, middle, {std::max(20.0F, (middle.GetWidth() - 1100) / 2), 18},
             [&] { main_column(view, [] {}); });
  ui_.region = "aside";
  if (three) ui_.scroll("aside " + name, right, {18, 18}, [&] { aside(view); });
}

void Page::one_column(View& view, const ImRect& body) {
  ui_.region = "main";
  ui_.scroll("page " + view.title(), body, {12, 10}, [&] {
    header(body.GetWidth());
    ui_.gap(4);
    main_column(view, [&] {
      // The ranking comes before the controls, so that those lie next to the first figure.
      ui_.card([&] {
        face(view);
        if (view.aside_leads()) aside(view);
        controls(view);
      });
    });

    if (std::ranges::any_of(work_.project.faces, &Face::sample)) caption(ui_, kCredit);
  });
}

void Page::draw() {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  View& shown = view();
  ui_.narrow = screen.x < kNarrow;
  ui_.control = ui_.narrow ? 44 : 36;
  ui_.inert = dialogs_.showing != Dialogs::Kind::none;
  const bool covered = ui_.inert;
  ui_.fill({{0, 0}, screen}, ui_.theme.page);
  const ImRect bar{0, screen.y - (ui_.narrow ? 44 : 36), screen.x, screen.y};
  const ImRect band{0, bar.Min.y - std::min(band_height_, 0.45F * screen.y), screen.x, bar.Min.y};
  if (ui_.narrow) {
    one_column(shown, {0, 0, screen.x, band.Min.y});
  } else {
    const float height = screen.x >= kOneLineHeader ? 56 : 100;
    ui_.fill({0, 0, screen.x, height}, ui_.theme.card);
    ui_.column({16, 10}, screen.x - 32, [&] { header(screen.x); });
    columns(shown, {0, height, screen.x, band.Min.y});
    ui_.fill({0, height - 1, screen.x, height}, ui_.theme.line);
  }

  ui_.region = "notices";
  float height = 0;
  if (lessons_.open() || !work_.notices.empty()) {
    ui_.fill(band, ui_.theme.tint);
    height = ui_.scroll("notices", band, {16, lessons_.open() ? 12.0F : 6.0F}, [&] {
      if (lessons_.open()) lessons_.draw();
      notices();
      if (!work_.notices.empty()) ui_.gap(6);
    });
  }
  ui_.again |= std::exchange(band_height_, height) != height;
  ui_.region = "status";
  status_bar(bar);
  ui_.inert = false;
  ui_.region = "dialog";
  if (covered) dialogs_.draw();
}

}  // namespace facespace::ui
