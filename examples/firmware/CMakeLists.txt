cmake_minimum_required(VERSION 3.21)
project(console C)

set(script "${PROJECT_SOURCE_DIR}/microbit.ld")
add_executable(console main.c board.c startup.c)
set_target_properties(console PROPERTIES SUFFIX .elf LINK_DEPENDS "${script}")
target_compile_options(console PRIVATE -Os -g -Wall -Wextra -ffunction-sections -fdata-sections)
target_link_options(console PRIVATE -T "${script}" --specs=nano.specs LINKER:--gc-sections)

add_custom_command(TARGET console POST_BUILD BYPRODUCTS console.hex
  COMMAND "${CMAKE_OBJCOPY}" -O ihex console.elf console.hex VERBATIM)
