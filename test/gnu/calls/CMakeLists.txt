# Calls between ferry's code and GCC's. README.md describes them.

add_executable(generate-signatures generate.cpp)
ferry_own_code(generate-signatures)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS abis.txt)
file(STRINGS abis.txt rows REGEX "^[a-z]")
foreach(row IN LISTS rows)
  string(REGEX MATCH "^[^|]+" abi "${row}")
  ferry_test(compare.sh NAME few/${abi} ARGS $<TARGET_FILE:generate-signatures> ${abi} 80 40)
  ferry_test(classes.sh NAME classes/${abi} ARGS ${abi})
  ferry_test(compare.sh NAME many/${abi} ARGS $<TARGET_FILE:generate-signatures> ${abi} 1000 2100
    TIMEOUT 1800 CONFORMANCE)
endforeach()
