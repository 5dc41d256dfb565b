set(Boost_USE_STATIC_LIBS ON)
find_package(Boost REQUIRED CONFIG COMPONENTS program_options)

ferry_library(ferry-driver EXCEPT main.cpp startup)
target_link_libraries(ferry-driver PUBLIC ferry-frontend PRIVATE Boost::program_options)

# All that makes an executable of ferry; packaging/tuning links further ones.
add_library(ferry-main OBJECT main.cpp startup/allocator.cpp startup/hot_code.cpp)
ferry_own_code(ferry-main)
target_link_libraries(ferry-main PUBLIC ferry-driver PRIVATE mimalloc)
target_sources(ferry-main INTERFACE $<TARGET_OBJECTS:mimalloc>)
target_link_options(ferry-main INTERFACE LINKER:--gc-sections)

add_executable(ferry)
target_link_options(ferry PRIVATE -static)
target_link_libraries(ferry PRIVATE ferry-main)
set_target_properties(ferry PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${FERRY_STAGE}/bin")
ferry_check_link_map(ferry)

configure_file(completion.bash "${FERRY_STAGE}/share/bash-completion/completions/ferry" COPYONLY)
file(MAKE_DIRECTORY "${FERRY_STAGE}/share/man/man1")
add_custom_command(TARGET ferry POST_BUILD
  COMMAND ferry --man-page > "${FERRY_STAGE}/share/man/man1/ferry.1" VERBATIM)

file(MAKE_DIRECTORY "${FERRY_STAGE}/lib/ferry/bin")
add_custom_command(TARGET ferry POST_BUILD
  COMMAND ferry --tool-links | xargs -I{} ln -sf ../../../bin/ferry {}
  WORKING_DIRECTORY "${FERRY_STAGE}/lib/ferry/bin" VERBATIM)
