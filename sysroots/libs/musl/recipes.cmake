ferry_recipe(musl/headers SOURCES musl=MUSL)
ferry_recipe(musl/include-dir TARGETS ${musl_rows} NEEDS linux/headers musl/headers
  SOURCES musl=MUSL linux=LINUX_<linuxHeaders> FIELDS loader)
ferry_recipe(musl/static TARGETS ${musl_rows} USES compiler SOURCES upstream=MUSL
  FIELDS backend llvmTriple PATCHES patches)
ferry_recipe(musl/shared TARGETS ${musl_rows} USES linker NEEDS musl/static compiler-rt/builtins
  FIELDS llvmTriple loader)
ferry_recipe(musl/gcc-names TARGETS ${musl_rows} FIELDS llvmTriple)
