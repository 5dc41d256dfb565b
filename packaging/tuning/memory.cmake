# ferry_require_memory(STEP MEGABYTES SWITCH): stops now, rather than half an hour into the build,
# if the machine or the container has too little memory for STEP.
function(ferry_require_memory step needed switch)
  cmake_host_system_information(RESULT memory QUERY TOTAL_PHYSICAL_MEMORY)
  if(EXISTS /sys/fs/cgroup/memory.max)
    file(STRINGS /sys/fs/cgroup/memory.max limit REGEX "^[0-9]+$")
  endif()
  if(limit)
    math(EXPR limit "${limit} >> 20")
    if(limit LESS memory)
      set(memory ${limit})
    endif()
  endif()
  if(memory LESS needed)
    message(FATAL_ERROR "${step} needs ${needed} MB of memory, and there are ${memory}. "
                        "Set ${switch} to leave that step out.")
  endif()
endfunction()
