# Has `cmake --install` run install-files.cmake.in, for this configuration's recipes.

get_property(recipe_stamps GLOBAL PROPERTY FERRY_RECIPE_STAMPS)
configure_file("${CMAKE_CURRENT_LIST_DIR}/install-files.cmake.in" install-files.cmake @ONLY)
install(SCRIPT "${CMAKE_CURRENT_BINARY_DIR}/install-files.cmake")
