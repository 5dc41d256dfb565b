# CPack runs this to make the .tar.zst of the tree that it has staged.

set(archive "${CPACK_TOPLEVEL_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME}.tar.zst")

# With hard links, unlike symbolic ones, a target's files outlive the deletion of another's.
execute_process(COMMAND hardlink --quiet --ignore-time "${CPACK_TEMPORARY_DIRECTORY}"
                COMMAND_ERROR_IS_FATAL ANY)
# A window of 2^27 bytes is the largest that zstd unpacks without being asked to.
execute_process(
  COMMAND tar --create --directory "${CPACK_TEMPORARY_DIRECTORY}" --sort=name
          --owner=0 --group=0 --numeric-owner "--transform=s,^\\.,${CPACK_PACKAGE_FILE_NAME},S" .
  COMMAND zstd --quiet --force -${CPACK_FERRY_ZSTD_LEVEL} --long=27 -o "${archive}"
  COMMAND_ERROR_IS_FATAL ANY)
set(CPACK_EXTERNAL_BUILT_PACKAGES "${archive}")
