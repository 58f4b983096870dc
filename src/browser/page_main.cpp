// The interface on the page: SDL2 for the canvas and the pointer, WebGL 2 for drawing.
#include <GLES3/gl3.h>
#include <SDL.h>
#include <emscripten/html5.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl2.h>

#include <algorithm>

#include "browser/bridge.hpp"
#include "core/text.hpp"
#include "ui/app.hpp"

namespace facespace::browser {
namespace {

using ui::Bitmap;

GLuint name_of(ImTextureID texture) { return static_cast<GLuint>(reinterpret_cast<std::uintptr_t>(texture)); }

class WebPlatform final : public ui::Platform {
 public:
  ImTextureID make_texture(const Bitmap& bitmap, bool smooth) override {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, bitmap.width, bitmap.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 bitmap.pixels.empty() ? nullptr : bitmap.pixels.data());
    // Faces are drawn much smaller than they are stored. Fonts and camera frames, which are larger, never are.
    const bool shrinks = smooth && std::max(bitmap.width, bitmap.height) <= 256;
    if (shrinks) glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrinks ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return reinterpret_cast<ImTextureID>(static_cast<std::uintptr_t>(texture));  // NOLINT(performance-no-int-to-ptr)
  }

  void free_texture(ImTextureID texture) override {
    const GLuint name = name_of(texture);
    glDeleteTextures(1, &name);
  }

  Bitmap draw_text(const std::string& text, float height, bool bold) override {
    const Blob answer =
        host("draw-text", compact(height) + (bold ? " 600 " : " 400 ") + text).value_or(Blob{1, 0, 0, 0, 0, 0, 0, 0});
    const int width = leading_width(answer);
    return {width, (count(answer) - 4) / 4 / width, Blob(answer.begin() + 4, answer.end())};
  }

  ColourImage capture(ImDrawData& drawing) override {
    const ImVec2 size = drawing.DisplaySize * drawing.FramebufferScale;
    ColourImage image{static_cast<int>(size.x), static_cast<int>(size.y), {}};
    ImTextureID sheet = make_texture({image.width, image.height, {}}, false);
    GLuint target = 0;
    glGenFramebuffers(1, &target);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, name_of(sheet), 0);
    glBindTexture(GL_TEXTURE_2D, 0);
    ImGui_ImplOpenGL3_RenderDrawData(&drawing);
    Blob rgba(std::size_t{4} * image.width * image.height);
    glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDeleteFramebuffers(1, &target);
    free_texture(sheet);
    image.pixels.resize(rgba.size() / 4 * 3);
    std::uint8_t* out = image.pixels.data();
    for (std::size_t y = image.height; y-- > 0;) {
      for (int x = 0; x < image.width; ++x) out = std::copy_n(&rgba[4 * (y * image.width + x)], 3, out);
    }
    return image;
  }

  void emit(const std::string& kind, const std::string& text, BlobView bytes) override { host(kind, text, bytes); }
  double now() override { return emscripten_get_now(); }
};

class Window {
 public:
  Window() {
    // Keys belong to the page's real elements.
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_ASYNCIFY, "0");
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_Window* window =
        SDL_CreateWindow("FaceSpace", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    SDL_GLContext context = SDL_GL_CreateContext(window);
    ImGui::CreateContext();
    ImGui_ImplSDL2_InitForOpenGL(window, context);
    start_renderer();
    const auto font = [](const char* name) { return host("font", name).value_or(Blob()); };
    app = std::make_unique<ui::App>(platform_, ui::FontFiles{font("regular"), font("bold"), font("icons")});
  }

  /// The old context's objects went with it, so the renderer starts afresh.
  void restore() const {
    ImGui::GetIO().BackendRendererUserData = nullptr;
    start_renderer();
    app->forget_textures();
  }

  int frame(ImVec2 size, float pixel_ratio, bool draw) const {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (event.type == SDL_MOUSEMOTION) {
        event.motion.x = static_cast<int>(static_cast<float>(event.motion.x) / app->zoom());
        event.motion.y = static_cast<int>(static_cast<float>(event.motion.y) / app->zoom());
      }
      ImGui_ImplSDL2_ProcessEvent(&event);
    }
    ImGui_ImplSDL2_NewFrame();
    const std::optional<int> wait = app->frame(size, pixel_ratio, ImGui::GetIO().DeltaTime);
    if (draw) ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    return wait.value_or(-1);
  }

  std::unique_ptr<ui::App> app;

 private:
  static void start_renderer() {
    ImGui_ImplOpenGL3_Init("#version 300 es");
    ImGui_ImplOpenGL3_CreateDeviceObjects();
  }

  WebPlatform platform_;
};

Window& window() {
  static Window only;
  return only;
}

}  // namespace

/// `message` is the kind, a line break and the text, and is followed in memory by `size` bytes.
extern "C" EMSCRIPTEN_KEEPALIVE void receive(const char* message, std::size_t length, std::size_t size) {
  const std::string_view head(message, length);
  const std::string kind(head.substr(0, head.find('\n')));
  if (kind == "context-restored") return window().restore();
  window().app->event(kind, std::string(head.substr(kind.size() + 1)),
                      {reinterpret_cast<const std::uint8_t*>(message) + length, size});
}

/// Gives the milliseconds until the next frame is wanted, or -1 for none.
extern "C" EMSCRIPTEN_KEEPALIVE int frame(float width, float height, float pixel_ratio, bool draw) {
  return window().frame({width, height}, pixel_ratio, draw);
}

}  // namespace facespace::browser
