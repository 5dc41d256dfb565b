# Fetches pinned Debian packages into the cache while CMake configures. Each function sets
#   NAME_DIR   the unpacked files, shared between builds and so never written to
#   NAME_KEY   a hash of all that went into them
# and the global property FERRY_ORIGIN_NAME, from which packaging/identify.sh tells the package.

# Sets OUT to the newest file that matches PATTERN among the local tarballs, or else the downloads.
function(_ferry_find_file out pattern)
  foreach(folder IN ITEMS ${FERRY_TARBALLS} "${FERRY_CACHE}/downloads")
    file(GLOB found "${folder}/${pattern}")
    if(found)
      list(SORT found COMPARE NATURAL)
      list(GET found -1 found)
      break()
    endif()
  endforeach()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

function(_ferry_try_to_obtain out kind suite package pattern)
  _ferry_find_file(file "${pattern}")
  if(NOT file)
    message(STATUS "Downloading ${package}")
    execute_process(
      COMMAND "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/download.sh"
              "${FERRY_CACHE}" ${kind} ${suite} ${package}
      COMMAND_ERROR_IS_FATAL ANY)
    _ferry_find_file(file "${pattern}")
  endif()
  set(${out} "${file}" PARENT_SCOPE)
endfunction()

function(_ferry_obtain out kind suite package pattern)
  _ferry_try_to_obtain(file ${kind} ${suite} ${package} "${pattern}")
  if(NOT file)
    message(FATAL_ERROR "Debian's ${suite} no longer has ${pattern}. Put that file in a folder "
                        "and name it in FERRY_TARBALLS, or update the pin.")
  endif()
  set(${out} "${file}" PARENT_SCOPE)
endfunction()

function(_ferry_verify file expected)
  file(SHA256 "${file}" actual)
  if(NOT actual STREQUAL expected)
    message(FATAL_ERROR "${file} has SHA-256 ${actual}, not the pinned ${expected}")
  endif()
endfunction()

# Unpacks TARBALL into DIR: the folders that follow, or else everything.
function(_ferry_unpack_upstream tarball sha256 dir)
  cmake_path(GET tarball FILENAME name)
  message(STATUS "Unpacking ${name}")
  _ferry_verify("${tarball}" ${sha256})
  list(TRANSFORM ARGN PREPEND "*/" OUTPUT_VARIABLE members)
  execute_process(
    COMMAND tar -xf "${tarball}" --no-same-owner --strip-components=1
            --wildcards --no-wildcards-match-slash ${members}
    WORKING_DIRECTORY "${dir}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Applies Debian's patch series in DIR, leaving out changes to files outside FOLDERS (if any).
function(_ferry_apply_debian_patches dir folders)
  if(NOT EXISTS "${dir}/debian/patches/series")
    return()
  endif()
  list(TRANSFORM folders REPLACE "(.+)" "--include=\\1/*" OUTPUT_VARIABLE filters)
  file(STRINGS "${dir}/debian/patches/series" series REGEX "^[^# ]")
  foreach(patch IN LISTS series)
    string(STRIP "${patch}" patch)
    execute_process(COMMAND filterdiff -p1 ${filters} "debian/patches/${patch}"
                    COMMAND patch -p1 --silent --no-backup-if-mismatch
                    WORKING_DIRECTORY "${dir}" COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
endfunction()

# Names the folder for KEY, takes the cache's lock, and leaves an empty `work` folder if the
# caller has yet to unpack.
macro(_ferry_claim_folder name key)
  string(SHA256 short_key "${key}")
  string(SUBSTRING ${short_key} 0 12 short_key)
  string(TOLOWER "${name}-${short_key}" dir)
  set(dir "${FERRY_CACHE}/sources/${dir}")
  set(work "${dir}.partial")
  set(${name}_DIR "${dir}" PARENT_SCOPE)
  set(${name}_KEY ${short_key} PARENT_SCOPE)
  if(NOT EXISTS "${dir}")
    file(REMOVE_RECURSE "${work}")
    file(MAKE_DIRECTORY "${work}")
  endif()
endmacro()

# ferry_fetch_source(NAME SUITE s PACKAGE p TARBALL p_1.0.orig.tar.gz SHA256 h [REVISION r]
#                    [FOLDERS f...])
# A source package with Debian's patches applied. Only upstream's tarball is pinned, since a
# security update replaces the Debian revision; apt checks that one's signature. REVISION is the one
# to take while Debian or the cache has it.
function(ferry_fetch_source name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "SUITE;PACKAGE;TARBALL;SHA256;REVISION" "FOLDERS")
  file(LOCK "${FERRY_CACHE}/fetch.lock" GUARD FUNCTION)
  string(REGEX REPLACE "\\.orig\\..*" "" stem "${arg_TARBALL}")
  _ferry_obtain(upstream source ${arg_SUITE} ${arg_PACKAGE} "${arg_TARBALL}")
  set(debian "")
  if(arg_REVISION)
    _ferry_try_to_obtain(debian source ${arg_SUITE} ${arg_PACKAGE}
      "${stem}-${arg_REVISION}.debian.tar.*")
  endif()
  if(NOT debian)
    _ferry_obtain(debian source ${arg_SUITE} ${arg_PACKAGE} "${stem}-*.debian.tar.*")
  endif()
  file(SHA256 "${debian}" debian_hash)
  _ferry_claim_folder(${name} "${arg_SHA256} ${debian_hash} ${arg_FOLDERS}")
  set_property(GLOBAL PROPERTY FERRY_ORIGIN_${name} "${dir}/debian/changelog")
  if(EXISTS "${dir}")
    return()
  endif()
  _ferry_unpack_upstream("${upstream}" ${arg_SHA256} "${work}" ${arg_FOLDERS})
  execute_process(COMMAND tar -xf "${debian}" --no-same-owner
                  WORKING_DIRECTORY "${work}" COMMAND_ERROR_IS_FATAL ANY)
  _ferry_apply_debian_patches("${work}" "${arg_FOLDERS}")
  file(RENAME "${work}" "${dir}")
endfunction()

# ferry_fetch_tarball(NAME SUITE s PACKAGE p TARBALL p_1.0.orig.tar.gz SHA256 h LICENSE_FILE f)
# Upstream's tarball alone, for a suite whose Debian revisions come and go. LICENSE_FILE is in it.
function(ferry_fetch_tarball name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "SUITE;PACKAGE;TARBALL;SHA256;LICENSE_FILE" "")
  file(LOCK "${FERRY_CACHE}/fetch.lock" GUARD FUNCTION)
  _ferry_obtain(upstream tarball ${arg_SUITE} ${arg_PACKAGE} "${arg_TARBALL}")
  _ferry_claim_folder(${name} "${arg_SHA256}")
  set_property(GLOBAL PROPERTY FERRY_ORIGIN_${name} "${upstream}" "${dir}/${arg_LICENSE_FILE}")
  if(NOT EXISTS "${dir}")
    _ferry_unpack_upstream("${upstream}" ${arg_SHA256} "${work}")
    file(RENAME "${work}" "${dir}")
  endif()
endfunction()

# ferry_fetch_binary(NAME SUITE s PACKAGE p VERSION 1.0 [SHA256 h])
# A binary package, unpacked and never installed. VERSION is a prefix of the package's version.
# SHA256 suits a package that gets no updates; without it, apt's signature check stands alone.
function(ferry_fetch_binary name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "SUITE;PACKAGE;VERSION;SHA256" "")
  file(LOCK "${FERRY_CACHE}/fetch.lock" GUARD FUNCTION)
  _ferry_obtain(deb binary ${arg_SUITE} ${arg_PACKAGE} "${arg_PACKAGE}_${arg_VERSION}*.deb")
  if(arg_SHA256)
    _ferry_verify("${deb}" ${arg_SHA256})
  endif()
  file(SHA256 "${deb}" deb_hash)
  _ferry_claim_folder(${name} "${deb_hash}")
  set_property(GLOBAL PROPERTY FERRY_ORIGIN_${name} "${deb}" "${dir}")
  if(NOT EXISTS "${dir}")
    execute_process(COMMAND dpkg-deb --extract "${deb}" "${work}" COMMAND_ERROR_IS_FATAL ANY)
    file(RENAME "${work}" "${dir}")
  endif()
endfunction()
