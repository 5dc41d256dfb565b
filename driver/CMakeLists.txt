set(Boost_USE_STATIC_LIBS ON)
find_package(Boost REQUIRED CONFIG COMPONENTS program_options)

add_library(mimalloc OBJECT "${MIMALLOC_DIR}/src/static.c")
target_include_directories(mimalloc SYSTEM PUBLIC "${MIMALLOC_DIR}/include")
target_compile_definitions(mimalloc PRIVATE NDEBUG MI_MALLOC_OVERRIDE MI_NO_GETENV)
target_compile_options(mimalloc PRIVATE -O3 -fno-builtin-malloc -ftls-model=local-exec -w)
set_target_properties(mimalloc PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

ferry_library(ferry-driver EXCEPT allocator.cpp hot_code.cpp main.cpp)
target_link_libraries(ferry-driver PUBLIC ferry-frontend PRIVATE Boost::program_options)

# All that makes an executable of ferry; packaging/tuning links further ones.
add_library(ferry-main OBJECT main.cpp allocator.cpp hot_code.cpp)
ferry_own_code(ferry-main)
target_link_libraries(ferry-main PUBLIC ferry-driver PRIVATE mimalloc)
target_sources(ferry-main INTERFACE $<TARGET_OBJECTS:mimalloc>)
target_link_options(ferry-main INTERFACE LINKER:--gc-sections)

add_executable(ferry)
target_link_options(ferry PRIVATE -static)
target_link_libraries(ferry PRIVATE ferry-main)
set_target_properties(ferry PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${FERRY_STAGE}/bin")

configure_file(completion.bash "${FERRY_STAGE}/share/bash-completion/completions/ferry" COPYONLY)
file(MAKE_DIRECTORY "${FERRY_STAGE}/share/man/man1")
add_custom_command(TARGET ferry POST_BUILD
  COMMAND ferry --man-page > "${FERRY_STAGE}/share/man/man1/ferry.1" VERBATIM)
