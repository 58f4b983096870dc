# Third-party code, from the cache that build.sh fills.
set(src ${FACESPACE_CACHE}/src)
set(headers ${FACESPACE_CACHE}/env/headers/include)
if(EMSCRIPTEN)
  set(built ${FACESPACE_CACHE}/lib/wasm)
else()
  set(built ${FACESPACE_CACHE}/lib/native)
endif()
if(NOT EXISTS ${built}/lib/libzip.a)
  message(FATAL_ERROR "The dependencies are not in ${FACESPACE_CACHE}. Run ./build.sh, which fetches them.")
endif()

# Eigen, Spectra, Highway, nlohmann/json, cereal, xxHash, CLI11 and doctest.
add_library(header_libraries INTERFACE)
target_include_directories(header_libraries SYSTEM INTERFACE ${headers} ${headers}/eigen3 ${src}/spectra/include)
target_compile_definitions(header_libraries INTERFACE HWY_COMPILE_ONLY_STATIC HWY_IS_DEBUG_BUILD=0)

add_library(codecs INTERFACE)
target_include_directories(codecs SYSTEM INTERFACE ${built}/include)
target_link_libraries(codecs INTERFACE ${built}/lib/libjpeg.a ${built}/lib/libpng16.a ${built}/lib/libzip.a ${built}/lib/libz.a)

function(third_party name include)
  add_library(${name} STATIC ${ARGN})
  target_include_directories(${name} SYSTEM PUBLIC ${include})
  target_compile_options(${name} PRIVATE -w $<$<BOOL:${FACESPACE_SANITIZE}>:-fno-sanitize=undefined>)
endfunction()

set(generated ${CMAKE_BINARY_DIR}/generated)

file(GLOB_RECURSE exif_sources ${src}/exif/libexif/*.c)
file(CONFIGURE OUTPUT ${generated}/exif/config.h CONTENT "#define GETTEXT_PACKAGE \"libexif\"\n")
file(CONFIGURE OUTPUT ${generated}/exif/libexif/_stdint.h CONTENT "#include <stdint.h>\n")
third_party(exif "${src}/exif;${generated}/exif" ${exif_sources})
target_compile_definitions(exif PRIVATE NO_VERBOSE_TAG_STRINGS NO_VERBOSE_TAG_DATA)

file(CONFIGURE OUTPUT ${generated}/stb_image.c CONTENT "#define STB_IMAGE_IMPLEMENTATION\n#include <stb_image.h>\n")
third_party(stb ${src}/stb ${generated}/stb_image.c)
target_compile_definitions(stb PRIVATE STBI_ONLY_GIF STBI_ONLY_BMP STBI_NO_STDIO STBI_NO_SIMD STBI_FAILURE_USERMSG)

third_party(utf8proc ${src}/utf8proc ${src}/utf8proc/utf8proc.c)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)

third_party(dlib ${src}/dlib ${src}/dlib/dlib/base64/base64_kernel_1.cpp
  ${src}/dlib/dlib/entropy_decoder/entropy_decoder_kernel_2.cpp ${src}/dlib/dlib/test_for_odr_violations.cpp)
target_compile_definitions(dlib PUBLIC DLIB_NO_GUI_SUPPORT)

set(imgui ${src}/imgui)
third_party(imgui "${imgui};${src}/stb" ${imgui}/imgui.cpp ${imgui}/imgui_draw.cpp ${imgui}/imgui_tables.cpp ${imgui}/imgui_widgets.cpp)
target_compile_definitions(imgui PUBLIC IMGUI_DEFINE_MATH_OPERATORS IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS "ImDrawIdx=unsigned int")

if(EMSCRIPTEN)
  third_party(imgui_sdl "${imgui}/backends;${built}/include/SDL2" ${imgui}/backends/imgui_impl_sdl2.cpp)
  target_link_libraries(imgui_sdl PUBLIC imgui ${built}/lib/libSDL2.a)
endif()
