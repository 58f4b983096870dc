add_library(test_support STATIC unit/support/synthetic.cpp)
target_include_directories(test_support PUBLIC unit)
target_link_libraries(test_support PUBLIC core)
target_compile_definitions(test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

# The core and the methods, on synthetic faces. These run as wasm too.
sources_in(core_test_sources tests/unit/core)
add_executable(core_tests unit/support/main.cpp ${core_test_sources})
target_link_libraries(core_tests PRIVATE test_support methods)
add_test(NAME core COMMAND core_tests)

add_executable(mask_bench EXCLUDE_FROM_ALL bench/masks.cpp)
target_link_libraries(mask_bench PRIVATE test_support)

if(EMSCRIPTEN)
  target_link_options(core_tests PRIVATE -sENVIRONMENT=node -sEXIT_RUNTIME)
  target_link_options(mask_bench PRIVATE -sENVIRONMENT=web -sSINGLE_FILE)
  return()
endif()

# Everything else, on the sample faces.
sources_in(product_test_sources tests/unit/product)
add_executable(product_tests ${product_test_sources} unit/support/main.cpp unit/support/files.cpp unit/support/browser.cpp)
target_link_libraries(product_tests PRIVATE test_support resources intake ui codecs)
target_compile_definitions(product_tests PRIVATE PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
add_test(NAME product COMMAND product_tests)

add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL fuzz/parsers.cpp)
target_link_libraries(fuzz_targets PUBLIC intake methods ui)
if(FACESPACE_SANITIZE)
  add_executable(fuzz_parsers EXCLUDE_FROM_ALL)
  target_link_libraries(fuzz_parsers PRIVATE fuzz_targets)
  target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
endif()
