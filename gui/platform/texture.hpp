// A picture loaded into OpenGL, so that Dear ImGui can draw it.
#pragma once

#include <imgui.h>

#include "engine/files/picture.hpp"

namespace vedette::gui {

class Texture {
 public:
  explicit Texture(const Image& image);
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;
  ~Texture();

  [[nodiscard]] ImTextureID id() const;
  // Width over height.
  [[nodiscard]] float aspect() const { return aspect_; }

 private:
  unsigned name_ = 0;
  float aspect_;
};

}  // namespace vedette::gui
